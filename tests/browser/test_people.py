"""Seeing and correcting what is known of a person: on a phone, and by keyboard alone."""

import io
import json
import zipfile

import pytest
from playwright.async_api import expect

from lorelog_api.console.pages import PAGES
from tests.browser.acting import button, click_twice, link, press, type_in
from tests.conversations.chats import say

OLD, NEW = "Rent is 850 a month.", "Rent is 1,420 a month."


@pytest.fixture(autouse=True)
async def phone(page):
    await page.set_viewport_size({"width": 360, "height": 700})


@pytest.fixture
async def rents(rest):
    return [
        await rest.store(text, occurred_at=day) for text, day in ((OLD, "2026-01-25"), (NEW, "2026-06-16"))
    ]


async def rent_recalled(rest):
    hits = (await rest.recall(query="how much is the rent"))["results"]
    return {hit["content"]: [each["content"] for each in hit.get("later", [])] for hit in hits}


async def test_no_page_is_wider_than_a_phone(console, page, rest, rents):
    long = "Pneumonoultramicroscopicsilicovolcanoconiosis" * 4
    turn, _ = await say(rest, f"I am allergic to {long}.", f"| a | b |\n|--|--|\n| {long} | c |", thread=long)
    await rest.store(f"Rent is 1,420 per month. {long}", tags=[long], agent=long)
    await rest.save_note(name="plan", content=long)
    queries = {"/thread": f"around={turn}", "/related": f"memory_id={rents[0]}", "/note": "name=plan"}

    for route in PAGES:
        if route.method == "GET" and not route.path.endswith(("stream", "export", "neighbours", "path}")):
            path = route.path.replace("{id:str}", turn if "messages" in route.path else rents[0])
            reply = await console(f"{path}?{queries.get(path, 'query=rent&prompt=rent')}")
            assert (reply.status, await page.evaluate("document.documentElement.scrollWidth")) == (
                200,
                360,
            ), path


async def test_a_profile_line_leads_to_its_turn_and_is_corrected(console, page, rest):
    await say(rest, *(f"Small talk {n}." for n in range(120)), thread="lunch")
    await say(rest, "I live in Lyon. I am allergic to figs.", thread="lunch")
    line = page.get_by_role("listitem").filter(has_text="allergic")

    await console("/profile")
    await press(page, link(line, "Said in lunch"))
    await expect(page.locator(".turn:target")).to_contain_text("allergic to figs")
    await expect(page.locator(".turn:target")).to_be_in_viewport()
    await expect(link(page, "Read from the start")).to_be_visible()

    await console("/profile")
    await press(page, link(line, "Correct"))
    await type_in(page, page.get_by_label("The whole turn"), "I live in Lyon. I am allergic to dates.")
    await press(page, button(page, "Correct"))

    await expect(page.locator(".said")).to_have_text(["I am allergic to dates.", "I live in Lyon."])
    assert "figs" not in (await rest.request("GET", "/v1/export")).text


async def test_a_saved_line_is_corrected_and_forgotten(console, page, rest):
    await rest.store("Always answer in metric.", kind="directive")
    await console("/profile")

    await press(page, link(page, "Correct"))
    await type_in(page, page.get_by_label("Content"), "Always answer in French.")
    await press(page, button(page, "Save"))
    await expect(page.locator(".said")).to_have_text(["Always answer in French."])

    await press(page, button(page, "Forget…"), leaves=False)
    await press(page, button(page, "Forget for good"))
    await expect(page.get_by_text("Nothing lasting is known yet")).to_be_visible()


async def test_a_conversation_is_searched_read_and_forgotten(console, page, rest):
    await say(rest, "Where can I buy a theremin?", "Try **Moog**.", "Thanks.", thread="music")
    await say(rest, "Is it raining?", thread="weather")
    await console("/threads")

    await type_in(page, page.get_by_role("searchbox"), "moog")
    await press(page, page.get_by_role("searchbox"))
    await press(page, link(page, "Try **Moog**."))
    await expect(page.locator(".turn.assistant strong")).to_have_text("Moog")

    await press(page, button(page.locator(".turn:target"), "Forget…"), leaves=False)
    await press(page, button(page, "Forget for good"))
    await expect(page.locator(".turn .lines")).to_have_text(["Where can I buy a theremin?", "Thanks."])
    await expect(page.locator(".turn")).to_have_count(2)

    await press(page, button(page, "Forget the conversation…"), leaves=False)
    await press(page, button(page, "Forget it all"))
    await expect(page.locator(".rows h3")).to_have_text(["weather"])


@pytest.mark.parametrize(
    ("verdict", "badge", "recalled"),
    [("That replaces this", "Superseded", {NEW: []}), ("Both hold", "Still holds", {OLD: [], NEW: []})],
)
async def test_one_click_settles_a_change_and_another_undoes_it(
    console, page, rest, rents, verdict, badge, recalled
):
    await console(f"/memories/{rents[1]}")
    await press(page, link(page, "How it changed"))
    await expect(page.locator(".said")).to_have_text([OLD, NEW])

    await click_twice(page, button(page, verdict))
    await expect(page.locator(".timeline .badge")).to_have_text([badge])
    await expect(button(page, verdict)).to_have_count(0)
    assert await rent_recalled(rest) == recalled

    await press(page, button(page, "Undo"))
    assert await rent_recalled(rest) == {OLD: [NEW], NEW: []}
    await press(page, button(page, verdict))
    assert await rent_recalled(rest) == recalled


async def test_the_context_is_shown_exactly_with_its_size(console, page, rest, rents):
    await say(rest, "I am allergic to crème fraîche.")
    prompt = "How much is the rent?"
    await console("/context")

    await type_in(page, page.get_by_label("Prompt"), prompt)
    await press(page, button(page, "Show the context"))

    text = (await rest.deliver_context(event="chat-turn", prompt=prompt))["text"]
    assert NEW in text and await page.get_by_label("Context", exact=True).text_content() == text
    await expect(page.locator("#given h2")).to_contain_text(f"{len(text.encode())} bytes")

    await press(page, link(page, "A coding agent's prompt"))
    text = (await rest.deliver_context(event="prompt-submit", prompt=prompt))["text"]
    assert await page.get_by_label("Context", exact=True).text_content() == text


async def test_a_dropped_export_is_checked_and_then_imported(console, page, rest):
    turns = [
        {"uuid": f"m{n}", "sender": sender, "text": text, "created_at": f"2026-03-01T10:0{n}:00Z"}
        for n, (sender, text) in enumerate([("human", "I am allergic to figs."), ("assistant", "Noted.")])
    ]
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as export:
        export.writestr(
            "conversations.json", json.dumps([{"uuid": "c1", "name": "Lunch", "chat_messages": turns}])
        )
    await console("/transfer")
    await page.evaluate(
        """() => {
            const results = document.getElementById("results");
            new MutationObserver(() => (window.progressed ||= !!results.querySelector("progress")))
                .observe(results, { childList: true });
        }"""
    )
    dropped = await page.evaluate_handle(
        """bytes => {
            const dropped = new DataTransfer();
            dropped.items.add(new File([new Uint8Array(bytes)], "export.zip"));
            return dropped;
        }""",
        list(packed.getvalue()),
    )

    await page.get_by_role("heading", level=1).dispatch_event("drop", {"dataTransfer": dropped})
    await expect(page.locator("#results")).to_contain_text("2 rows, read as claude. An import would give")
    assert (await rest.list_threads())["results"] == []
    await press(page, button(page, "Import it"), leaves=False)
    await expect(page.locator("#results h2")).to_have_text("Imported")
    assert await page.evaluate("window.progressed")

    await press(page, link(page.locator("#results"), "profile"))
    await expect(page.locator(".said")).to_have_text(["I am allergic to figs."])
