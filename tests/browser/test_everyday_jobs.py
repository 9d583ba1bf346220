"""Tidying, exploring and administering: what is shown is true, and a list that is cut leads to the rest."""

import os
from datetime import timedelta

from playwright.async_api import expect

from lorelog.accounts.issuing import issue_grant
from lorelog.auth.credentials import authenticate
from lorelog.stores.postgres import Role
from tests.browser.acting import button, follow, link
from tests.support.receiver import receiving


async def test_tidying_spares_text_that_was_not_seen_and_can_be_undone(console, page, rest, clock):
    clock.offset = timedelta(days=-100)
    seen, changed = await rest.store("Tea at four."), await rest.store("The van is blue.")
    clock.offset = timedelta()
    await console("/faded")
    await rest.update_memory(memory_id=changed, content="The van is red.")

    await follow(page, button(page.get_by_role("listitem").filter(has_text="van"), "Archive"))
    await expect(page.get_by_role("alert")).to_contain_text("has changed since the page was shown")
    await follow(page, link(page, "Go back"))
    await follow(page, button(page, "Archive"))
    assert await rest.listed() == [changed]
    await follow(page, button(page, "Undo"))
    assert await rest.listed() == [changed, seen]


async def test_long_twins_show_their_difference_and_can_be_told_apart(console, page, rest):
    start = "The release checklist covers builds, tests, notes and tags. " * 40
    await rest.store_all(start + "Ship on Tuesday.", start + "Ship on Friday.")
    await console("/near-duplicates")

    await expect(page.locator(".twins del, .twins ins")).to_have_text(["Tuesday.", "Friday."])
    await follow(page, button(page, "Not duplicates"))
    await expect(page.get_by_text("Nothing said twice")).to_be_visible()
    await follow(page, button(page, "Undo"))
    await expect(page.locator(".twins")).to_have_count(1)


async def test_a_person_in_the_graph_is_found_by_first_name_and_listed_whole(console, page, rest):
    await rest.store_all(*(f"We asked Alice Chen about item {n}." for n in range(16)))
    wrong = await rest.store("We think Alice Chen has left.")
    await rest.store("We know Alice Chen has stayed.", contradicts=wrong)
    await console("/graph")

    await page.get_by_label("Find a name").fill("Alice")
    await page.keyboard.press("Enter")
    await follow(page, link(page.locator("#chosen"), "Alice Chen"))
    await expect(page.locator("#chosen li").filter(has_text="has left")).to_contain_text("Shown to be wrong")
    await follow(page, link(page, "More than these 12"))
    await expect(page.locator(".related li")).to_have_count(18)

    await console("/graph")
    await button(page, "Alice Chen").press("Enter")
    await follow(page, page.locator("#chosen li a").first)
    await page.go_back()
    await expect(page.locator("#chosen h2")).to_have_text("Alice Chen")


async def test_a_full_recall_leads_to_every_match(console, page, rest):
    await rest.store_all(*(f"Invoice {n} went to the {n}th customer." for n in range(25)))
    await console("/memories?query=invoice customer")

    await follow(page, link(page, "See all with these words"))
    await follow(page, link(page, "Next page"))

    await expect(page.locator("#results h3")).to_have_count(5)


async def test_a_reinstated_memory_is_no_longer_said_to_be_superseded(console, page, rest):
    old = await rest.store("Tea at four.")
    new = await rest.store("Tea at five.", supersedes=old)
    await console(f"/memories/{new}")
    await follow(page, link(page.locator(".notice"), "Tea at four."))

    await follow(page, button(page, "Reinstate"))

    await console(f"/memories/{new}")
    await expect(page.locator(".notice")).to_have_count(0)


async def test_history_opens_on_the_newest_change(console, page, rest):
    memory_id = await rest.store("Draft 1")
    for n in range(2, 106):
        await rest.update_memory(memory_id=memory_id, content=f"Draft {n}")
    await console(f"/memories/{memory_id}")

    await expect(page.locator(".history li").first).to_contain_text("version 105")
    await follow(page, link(page, "55 earlier changes"))
    await follow(page, link(page, "5 earlier changes"))
    await expect(page.locator(".history ins")).to_have_text(["5", "4", "3", "2"])


async def test_it_is_said_who_wrote_what_and_how_to_connect(console, page, rest):
    laptop = rest.but(key=(await rest.create_key(name="Laptop", scopes=["write"]))["key"])
    await laptop.store("The van is blue.", agent="Codex")
    await console("/new")
    await page.get_by_label("Content").fill("I take my tea black.")
    await follow(page, button(page, "Remember"))
    await expect(page.locator(".details")).to_contain_text("The user's own words")

    await follow(page, link(page, "Activity"))
    await expect(page.locator(".events li").last).to_contain_text("by Codex, with Laptop")
    await console()
    await follow(page, link(page, "Connect a client"))
    await expect(page.get_by_label("MCP address")).to_have_text(f"{rest.url}/mcp")


async def test_triggers_anchors_links_scope_and_metadata_are_edited(console, page, rest):
    hashed = {"path": "auth.py", "hash": "0a"}
    memory_id = await rest.store("Mind the gap.", anchors=[hashed], triggers=["{braced}", "two\nlines"])
    await console(f"/memories/{memory_id}/edit")

    for name, more in {
        "Triggers": '\nlogin\n{"event": "pre-run"}',
        "Anchors": "\nsrc/",
        "Links": "works at -> Acme\nBob",
        "Metadata": '{"floor": ',
    }.items():
        field = page.get_by_label(name, exact=True)
        await field.fill(await field.input_value() + more)
    await page.locator("[name=scope]").select_option("path-subtree")
    await follow(page, button(page, "Save"))
    await expect(page.get_by_role("alert")).to_contain_text("metadata can't be read")
    await page.get_by_label("Metadata", exact=True).fill('{"floor": 3}')
    await follow(page, button(page, "Save"))

    saved = await rest.get_memory(memory_id=memory_id)
    assert saved["triggers"] == ["{braced}", "two\nlines", "login", {"event": "pre-run"}]
    assert (saved["anchors"], saved["scope"], saved["metadata"]) == (
        [hashed, "src/"],
        "path-subtree",
        {"floor": 3},
    )
    assert [(each["to"], each.get("relation", "related")) for each in saved["links"]] == [
        ("Acme", "works at"),
        ("Bob", "related"),
    ]


async def test_a_long_description_can_be_read_whole(console, page, rest):
    await rest.start_session(description="Move the database. " * 50 + "Then go home.")
    await console("/sessions")

    await page.get_by_text("The whole description").click()

    await expect(page.get_by_text("Then go home.")).to_be_visible()


async def test_import_advice_names_its_controls_and_a_corrected_file_is_asked_for(console, page, tmp_path):
    file = tmp_path / "notes.csv"
    file.write_bytes("content,tags\nLe café ferme à midi,shop\n".encode("cp1252"))
    await console("/transfer")
    await page.locator("[type=file]").set_input_files(file)

    await button(page, "Check first").click()
    await expect(page.get_by_role("alert")).to_contain_text("“Encoding”")
    await expect(page.get_by_label("Encoding")).to_be_visible()

    file.write_text("content,tags\nLe café ferme à une heure,shop\n", "utf-8")
    os.utime(file, (0, 0))
    await button(page, "Import").click()
    await expect(page.get_by_role("alert")).to_contain_text("has changed since you chose it")
    await page.locator("[type=file]").set_input_files(file)
    await button(page, "Import").click()
    await expect(page.locator("#results li").first).to_have_text("1 created")


async def test_a_grant_shows_behind_a_hundred_newer_keys(console, page, rest, stack, clock):
    parent = await authenticate(stack.core.db, Role.QUERY, rest.key, clock(), None)
    async with stack.core.db.transaction(Role.WRITE, parent.tenant) as tx:
        await issue_grant(tx, parent, "An assistant", ["read"], None)
    for n in range(100):
        await rest.create_key(name=f"Key {n}", scopes=["read"])

    await console("/keys")

    await expect(page.get_by_role("heading", name="An assistant")).to_be_visible()
    await follow(page, link(page, "Older keys"))
    await expect(page.get_by_text("This key", exact=True)).to_be_visible()


async def test_a_webhook_is_tested_and_retried(console, page, admin, rest, stack):
    async with receiving() as receiver:
        receiver.status = 503
        hook = await admin.create_webhook(url=receiver.url)
        await console("/webhooks")
        await expect(page.locator("#results")).to_contain_text("No delivery on record")

        await follow(page, button(page, "Send a test"))
        await expect(page.locator("#results")).to_contain_text("The receiver answered 503.")
        async with stack.workers_stopped():
            await stack.sql(
                "UPDATE webhooks SET retry_at = now() + interval '1 hour' WHERE id = $1", hook["id"]
            )
        receiver.status = 204
        await follow(page, button(page, "Retry now"))

        await expect(page.locator("#results")).to_contain_text("Last delivered just now")
