"""A second click on a slow link changes nothing more, and ends on the page that the first would have."""

import re

import pytest
from playwright.async_api import expect

from lorelog_api.console.pages import PAGES
from tests.browser.acting import button, click_twice, follow, link
from tests.conversations.chats import say

# For each form: its page, the button that opens its dialog if it has one, its own button, and what is then said.
FORMS = {
    "/memories/{id:str}/change": ("/memories/{memory}", None, "Archive", "Archived."),
    "/memories/{id:str}/forget": ("/memories/{memory}", "Forget…", "Forget for good", "Forgotten for good."),
    "/new": ("/new?supersedes={memory}", None, "Remember", "Remembered."),
    "/memories/{id:str}/edit": ("/memories/{memory}/edit", None, "Save", "Saved."),
    "/thread/forget": (
        "/thread?thread=lunch",
        "Forget the conversation…",
        "Forget it all",
        "forgotten for good",
    ),
    "/messages/{id:str}/correct": ("/messages/{turn}/correct", None, "Correct", "Corrected."),
    "/sessions/{id:str}/end": ("/sessions", "End…", "End it", "Ended."),
    "/arcs/{id:str}/dismiss": ("/arcs", None, "Dismiss", "Dismissed."),
    "/spaces/erase": ("/spaces", "Erase…", "Erase for good", "Erased, with 2 memories and messages."),
    "/keys": ("/keys", None, "Create key", "The key for “default”"),
    "/keys/{id:str}/rotate": ("/keys", "Rotate…", "Rotate", "The key for “Laptop”"),
    "/keys/{id:str}/revoke": ("/keys", "Revoke…", "Revoke", "Revoked."),
    "/webhooks": ("/webhooks", None, "Add webhook", "signing secret"),
    "/webhooks/{id:str}/ping": ("/webhooks", None, "Send a test", "Sending."),
    "/webhooks/{id:str}/delete": ("/webhooks", "Delete…", "Delete", "Deleted."),
}


@pytest.fixture
async def rest(stack, rest):
    async with stack.allowing_webhooks(rest) as agent:
        yield agent


async def done_so_far(rest):
    audit = await rest.list_audit()
    return (await rest.my_account())["head"]["position"], len(audit["results"])


def test_every_form_is_tried():
    assert {page.path for page in PAGES if page.method == "POST" and not page.uploads} == FORMS.keys()


@pytest.mark.parametrize("form", FORMS)
async def test_a_form_sent_twice_acts_once(console, page, rest, form):
    path, opener, name, said = FORMS[form]
    memory, [turn] = (
        await rest.store("Tea at four."),
        await say(rest, "I am allergic to figs.", thread="lunch"),
    )
    await rest.start_session(description="Work")
    for success in (False, True):
        await rest.report_command(command=f"make all {success}", success=success)
    await rest.create_key(name="Laptop", scopes=["read"])
    await rest.create_webhook(url=f"{rest.url}/hook", types=["note.saved"])
    await console(path.format(memory=memory, turn=turn))
    if opener:
        await button(page, opener).first.click()
    for field, text in {"content": "Tea at five.", "name": "default", "url": f"{rest.url}/other"}.items():
        for control in await page.locator(f"[name={field}]:visible").all():
            await control.fill(text)
    after_first = []

    await click_twice(page, button(page, name).first, between=lambda: note(after_first, rest))

    await expect(page.get_by_role("status").first).to_contain_text(said)
    assert [await done_so_far(rest)] == after_first
    if "The key" in said:
        assert await rest.but(key=await page.get_by_label("Secret").inner_text()).my_account()


async def note(seen, rest):
    seen.append(await done_so_far(rest))


async def test_keeping_is_one_access(console, page, rest, clock):
    clock.advance(days=-100)
    await rest.store("An old fact.")
    clock.advance(days=100)
    await console("/faded")

    await click_twice(page, button(page, "Keep"))

    assert (await rest.list_memories())["results"][0]["access_count"] == 1


async def test_the_same_form_on_a_new_page_acts_again(console, page):
    secrets = set()
    for _ in range(2):
        await console("/keys")
        await page.get_by_label("Name").fill("Twin")
        await follow(page, button(page, "Create key"))
        secrets.add(await page.get_by_label("Secret").inner_text())
    assert len(secrets) == 2


async def test_an_import_is_sent_once(console, page):
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request))
    await console("/transfer")
    await page.locator("[type=file]").set_input_files(
        {"name": "a.md", "mimeType": "text/plain", "buffer": b"- Use tabs."}
    )

    await button(page, "Import").evaluate("button => { button.click(); button.click(); }")

    await expect(page.locator("#results li").first).to_have_text("1 created")
    assert len(sent) == 1


@pytest.mark.parametrize("ending", ["twelve hours", "a new sign-in"])
async def test_a_form_outlives_its_sign_in(console, page, rest, clock, ending):
    text = 'First line\n\n"Second" & <third>'
    await console("/new?space=garden")
    await page.get_by_label("Content").fill(text)
    if ending == "twelve hours":
        clock.advance(hours=12)
    else:
        await page.request.post(f"{rest.url}/console/sign-in", form={"key": rest.key}, max_redirects=0)

    await follow(page, button(page, "Remember"))
    await expect(page.get_by_role("alert")).to_contain_text(re.compile("sign-in has ended|earlier sign-in"))
    for key in ("lore_mistyped", rest.key) if ending == "twelve hours" else ():
        await page.get_by_label("API key").fill(key)
        await follow(page, button(page, "Sign in"))
    assert await rest.but(space="garden").listed() == []
    await click_twice(page, button(page, "Send it"))

    await expect(link(page, "Edit")).to_be_visible()
    assert [each["content"] for each in (await rest.but(space="garden").list_memories())["results"]] == [text]
