"""The console, used as a person would."""

import json
from datetime import timedelta
from pathlib import Path
from urllib.parse import quote

from playwright.async_api import expect

from tests.browser.acting import button, follow

TITLES = "#results h3"


async def test_signing_in_by_keyboard_and_out_again(page, rest):
    await page.goto(f"{rest.url}/console?space=garden")
    for key in ("lore_half", rest.key):
        await expect(page.get_by_label("API key")).to_be_focused()
        await page.keyboard.insert_text(key)
        async with page.expect_navigation():
            await page.keyboard.press("Enter")
        if key != rest.key:
            await expect(page.get_by_role("alert")).to_contain_text("not a whole Lorelog API key")

    await expect(page.get_by_label("MCP address")).to_have_text(f"{rest.url}/mcp?space=garden")
    assert await page.evaluate("document.cookie") == ""
    await follow(page, button(page, "Sign out"))
    await page.goto(f"{rest.url}/console")
    await expect(page.get_by_label("API key")).to_be_visible()


async def test_recall_as_you_type_says_why_and_filters_narrow(console, page, rest):
    cat, invoices = "Our cat is called Miso.", "Invoices are numbered by calendar year."
    await rest.store_all(cat, {"content": invoices, "kind": "gotcha"})
    await console("/memories")

    await page.keyboard.press("/")
    await page.keyboard.type("what is the pet's name")
    await expect(page.locator(TITLES)).to_have_text([cat])
    await expect(page.get_by_label("Why it ranked")).to_contain_text("Close in meaning")

    await page.get_by_role("searchbox").clear()
    await page.locator("[name=kind]").select_option("gotcha")
    await expect(page.locator(TITLES)).to_have_text([invoices])
    await page.reload()
    await expect(page.locator(TITLES)).to_have_text([invoices])


async def test_writing_editing_and_reviewing_leave_a_history(console, page, rest):
    await console("/new")
    await page.get_by_label("Content").fill("Deploys go out on Tuesdays.")
    await follow(page, button(page, "Remember"))
    await follow(page, page.get_by_role("link", name="Edit"))
    await page.get_by_label("Content").fill("Deploys go out on Thursdays.")
    for name in ("Save", "Pin", "Archive", "Reinstate", "Mark as human-reviewed"):
        await follow(page, button(page, name))

    await expect(page.locator(".history strong")).to_have_text(
        ["Edited", "Reinstated", "Archived", "Edited", "Edited", "Remembered"]
    )
    await expect(page.locator(".history del")).to_have_text(["user-stated", "no", "Tuesdays."])
    await expect(page.locator(".history ins")).to_have_text(["human", "yes", "Thursdays."])
    [memory] = (await rest.list_memories())["results"]
    assert (memory["pinned"], memory["provenance"], memory["version"]) == (True, "human", 6)


async def test_an_edit_changes_only_what_was_touched(console, page, rest):
    fields = {
        "content": "\n  One\r\ntwo\rthree \n",
        "weight": 0.71,
        "tags": ["a, b", '"c"'],
        "provenance": "human",
    }
    memory_id = await rest.store(**fields)
    await console(f"/memories/{memory_id}/edit")

    await page.get_by_label("Tags").press("End")
    await page.keyboard.type(", d")
    await follow(page, button(page, "Save"))

    saved = await rest.get_memory(memory_id=memory_id)
    assert {name: saved[name] for name in fields} == fields | {"tags": ["a, b", '"c"', "d"]}


async def test_the_date_shows_the_list_as_it_stood(console, page, rest, clock):
    clock.offset = timedelta(days=-5)
    old = await rest.store("We use Redis for seat holds.")
    clock.offset = timedelta()
    await rest.store("We use Postgres for seat holds.", supersedes=old)
    await console("/memories")

    await page.get_by_label("As it stood on").fill(str((clock() - timedelta(days=3)).date()))
    await expect(page.locator(TITLES)).to_have_text(["We use Redis for seat holds."])
    await follow(page, page.locator(f"{TITLES} a"))
    await follow(page, page.get_by_role("link", name="See it as it is now"))
    await expect(page.locator(".notice")).to_have_text("Superseded by We use Postgres for seat holds.")


async def test_forgetting_asks_first(console, page, rest):
    memory_id = await rest.store("A thing to forget.")
    await console(f"/memories/{memory_id}")

    await button(page, "Forget…").press("Enter")
    await expect(button(page, "Cancel")).to_be_focused()
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("dialog")).to_be_hidden()
    assert await rest.listed() == [memory_id]
    await button(page, "Forget…").click()
    await follow(page, button(page, "Forget for good"))

    assert await rest.listed(status="all") == []
    await console(f"/memories/{memory_id}")
    await expect(page.locator(".history strong")).to_have_text(["Forgotten", "Remembered"])
    assert "A thing to forget" not in await page.content()


async def test_a_new_key_is_shown_once(console, page, rest):
    await console("/keys")
    await page.get_by_label("Name").fill("Dashboard")
    await page.get_by_label("Write").uncheck()
    await page.get_by_label("Only for the space").fill("support")
    await follow(page, button(page, "Create key"))

    secret = await page.get_by_label("Secret").inner_text()
    key = (await rest.but(key=secret).my_account())["key"]
    assert (key["name"], key["scopes"], key["space"]) == ("Dashboard", ["read"], "support")
    await page.reload()
    await expect(page.get_by_label("Secret")).to_have_count(0)
    assert len((await rest.list_keys())["results"]) == 2


async def test_the_graph_is_explored_by_mouse_and_by_keyboard(console, page, rest):
    tagged = ["Fares are kept in pence.", "Refunds take three days."]
    await rest.store_all(*({"content": text, "tags": ["money"]} for text in tagged))
    await console("/graph")
    await rest.store("Invoices are numbered by year.", tags=["money"])

    await button(page, "money").locator("circle").last.click()
    await expect(page.locator("#chosen li")).to_have_count(3)
    await expect(button(page, "Invoices are numbered by year.")).to_be_visible()

    await button(page, "money").focus()
    for arrow in ("ArrowLeft", "ArrowRight"):
        await page.keyboard.press(arrow)
        if (label := await page.locator(".node:focus").get_attribute("aria-label")) != "money":
            break
    await page.keyboard.press("Enter")
    await expect(page.locator("#chosen h3")).to_have_text(label)


async def test_a_file_is_checked_imported_and_exported(console, page, rest):
    rules = {
        "name": "rules.md",
        "mimeType": "text/plain",
        "buffer": b"# Style\n\n- Use tabs.\n- Name things.\n",
    }
    await console("/transfer")
    await page.locator("[type=file]").set_input_files(rules | {"buffer": b'{"memories": ['})
    await button(page, "Import").click()
    await expect(page.get_by_role("alert")).to_contain_text("JSON")

    await page.locator("[type=file]").set_input_files(rules)
    await button(page, "Check first").click()
    await expect(page.locator("#results h2")).to_have_text("Checked, and nothing stored")
    assert await rest.listed() == []
    await button(page, "Import").click()
    await expect(page.locator("#results h2")).to_have_text("Imported")
    await expect(page.locator("#results li").first).to_have_text("2 created")

    async with page.expect_download() as download:
        await button(page, "Download").click()
    exported = Path(await (await download.value).path()).read_text("utf-8")
    assert json.loads(exported) and "Use tabs." in exported and "Name things." in exported


async def test_activity_is_live_in_the_space_switched_to(console, page, rest):
    garden = rest.but(space="the garden")
    await garden.store("Roses by the gate.")
    await console()
    await expect(page.locator(".notice")).to_contain_text("Other spaces have memories: the garden.")
    await page.locator("summary").click()
    await follow(page, page.get_by_role("banner").get_by_role("link", name="the garden"))
    await expect(page.locator("#growth canvas")).to_be_visible()
    async with page.expect_response(lambda response: "lorelog-part" in response.request.headers):
        await follow(page, page.get_by_role("link", name="Activity", exact=True))

    await garden.store("Mint by the shed.")

    await expect(page.locator("#results a")).to_have_text(["Mint by the shed.", "Roses by the gate."])


async def test_markup_in_every_field_stays_text(console, page, rest, clock):
    markup = """</textarea></title></script>'"><img src=x onerror=alert(1) id=planted>"""
    agent = rest.but(space=markup)
    labels = ("title", "agent", "branch", "conversation", "thread", "user_quote")
    everywhere = dict.fromkeys(labels, markup) | {name: [markup] for name in ("tags", "triggers", "anchors")}
    everywhere |= {"metadata": {markup: markup}, "links": [{"to": markup, "relation": markup}]}
    clock.offset = timedelta(days=-100)
    await agent.store_all(*({"content": f"{markup} {word}", **everywhere} for word in ("one", "one!")))
    clock.offset = timedelta()
    memory_id = await agent.store("Plain", supersedes=await agent.store(markup))
    await agent.update_memory(memory_id=memory_id, content=markup, **everywhere)
    await agent.start_session(description=markup)
    await agent.update_session(session_id="s001", progress=markup, add_tasks=[markup])
    await agent.end_session(session_id="s001", summary=markup)
    await agent.save_note(name=markup, content=f"**Bold** {markup} [a](javascript:x) ![b]({rest.url}/b.png)")
    await agent.record_insight(pattern=markup, cause=markup, solution=markup)
    for success in (False, True):
        await agent.report_command(command=f"echo {markup} {success}", error=markup, success=success)
    turns = [{"role": role, "content": f"I love {markup}", "name": markup} for role in ("user", "assistant")]
    turn, _ = (await agent.add_messages(thread=markup, messages=turns))["ids"]
    await rest.create_key(name=markup, scopes=["read"], space=markup)

    given = quote(markup, safe="")
    lists = (
        "faded",
        "near-duplicates",
        "sessions",
        "notes",
        "insights",
        "arcs",
        "activity",
        "spaces",
        "keys",
        "profile",
        "threads",
        "changes",
    )
    for path in (
        "?",
        f"/memories?query={given}&tags={given}&",
        f"/memories/{memory_id}?",
        f"/memories/{memory_id}/edit?",
        *(f"/{name}?" for name in lists),
        f"/threads?query={given}&",
        f"/thread?around={turn}&",
        f"/context?prompt={given}&",
        f"/related?memory_id={memory_id}&",
        f"/graph?memory_id={memory_id}&",
        f"/note?name={given}&",
    ):
        assert (await console(f"{path}space={given}")).status == 200, path
        await expect(page.locator("#chosen li" if "graph" in path else "main").first).to_contain_text(markup)
        assert await page.locator("#planted, main img, a[href^=javascript]").count() == 0, path
    await expect(page.locator(".prose strong")).to_have_text("Bold")
