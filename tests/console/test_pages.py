"""What the pages do with awkward input."""

import re

import msgspec
import pytest

from lorelog_api.console.differences import difference, steps
from lorelog_api.console.markdown import markdown
from lorelog_client.wire.memories import History


async def edit(console, memory_id, opened, **changes):
    form = {"category": "general", "kind": "finding", "importance": "normal", **changes}
    return await console.post(
        f"/memories/{memory_id}/edit", version=opened["version"], position=opened["position"], **form
    )


async def test_looking_at_a_memory_is_not_an_access_but_keeping_it_is(console, rest, clock):
    memory_id = await rest.store("An old fact.")
    for path in (f"/memories/{memory_id}", f"/memories/{memory_id}/edit"):
        assert "An old fact." in (await console.get(path)).text
    assert (await rest.list_memories())["results"][0]["access_count"] == 0

    kept = await console.post(f"/memories/{memory_id}/change", change="keep", back="/console/faded")

    assert kept.headers["location"] == "/console/faded"
    assert (await rest.list_memories())["results"][0]["access_count"] == 1


async def test_an_edit_that_meets_another_keeps_both(console, rest):
    memory_id = await rest.store("Tea at four.")
    opened = await rest.get_memory(memory_id=memory_id)
    await rest.update_memory(memory_id=memory_id, tags=["theirs"])

    refused = await edit(console, memory_id, opened, content="Tea at five.")
    assert refused.status_code == 409 and "Tea at five.</textarea>" in refused.text
    version = re.search(r'name="version" value="(\d+)"', refused.text)[1]
    await edit(console, memory_id, opened | {"version": version}, content="Tea at five.")

    saved = await rest.get_memory(memory_id=memory_id)
    assert (saved["content"], saved["tags"]) == ("Tea at five.", ["theirs"])


async def test_a_review_covers_only_the_version_that_was_seen(console, rest):
    memory_id = await rest.store("Seen.")
    await rest.update_memory(memory_id=memory_id, content="Unseen.")

    assert (
        await console.post(f"/memories/{memory_id}/change", change="review", version=1)
    ).status_code == 409
    assert (await rest.get_memory(memory_id=memory_id))["provenance"] == "agent"


async def test_a_refused_form_comes_back_as_it_was_filled_in(console, rest):
    form = {"content": "Worth keeping.", "category": "fact", "kind": "gotcha", "importance": "high"}

    refused = await console.post("/new", **form, title="x" * 201)

    assert refused.status_code == 400 and "the limit is 200" in refused.text
    assert "Worth keeping.</textarea>" in refused.text and 'value="gotcha" selected' in refused.text
    assert await rest.listed() == []


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("/memories?as_of=soon", 400, "must be a time"),
        ("/memories?cursor=x", 400, "not one from this list"),
        ("/memories?query=%00", 400, "NUL"),
        ("/memories?query=%ff&cursor=x", 400, "surrogate"),
        ("/faded?cursor=%ff", 400, "surrogate"),
        ("/memories?space=%00", 400, "printable"),
        ("/memories/mem_none", 404, "was not found"),
        ("/note", 400, "is required"),
        ("/no/such/page", 404, "no such page"),
    ],
)
async def test_a_bad_address_gets_a_page_that_names_the_cause(console, path, status, cause):
    reply = await console.get(path)
    assert (reply.status_code, cause in reply.text) == (status, True)


async def test_stray_fields_in_an_address_do_no_harm_to_its_links(console, rest):
    await rest.store_all(*(f"Line {n}" for n in range(21)))

    [link] = re.findall(
        r'rel="next" href="/console([^"]*)', (await console.get("/memories?self=1&x=%ff")).text
    )

    assert "Line 0" in (await console.get(link.replace("&amp;", "&"))).text


async def test_a_change_deep_in_a_long_text_can_be_compared(console, rest):
    start = "A long preamble. " * 300
    memory_id = await rest.store(start + "Tea at four.")
    await rest.update_memory(memory_id=memory_id, content=start + "Tea at five.")

    [link] = re.findall(
        r'href="/console([^"]*compare=yes)', (await console.get(f"/memories/{memory_id}")).text
    )

    assert "<del>four.</del><ins>five.</ins>" in (await console.get(link.replace("&amp;", "&"))).text


async def test_a_space_is_erased_only_when_its_name_is_typed(console, rest):
    space = rest.but(space="a/b & c")
    memory_id, path = await space.store("Here."), "/spaces/erase?space=a%2Fb+%26+c"

    assert (await console.post(path, name="a/b")).status_code == 400
    assert await space.listed() == [memory_id]
    assert (await console.post(path, name=space.space)).status_code == 303
    assert await space.listed() == []


async def test_sessions_arcs_and_keys_can_be_ended(console, rest):
    await rest.start_session(description="Work")
    arc = [await rest.report_command(command=f"make all {each}", success=each) for each in (False, True)][1][
        "arc"
    ]
    old = await rest.create_key(name="Laptop", scopes=["read"])

    await console.post("/sessions/s001/end", summary="")
    await console.post(f"/arcs/{arc}/dismiss")
    [new] = set(re.findall(r"lore_\w{48}", (await console.post(f"/keys/{old['id']}/rotate")).text))
    await console.post(f"/keys/{old['id']}/revoke")

    assert ">in 48 hours</time>" in (await console.get("/sessions")).text
    assert (await rest.my_arcs())["total"] == 0
    statuses = [
        (await rest.but(key=key).request("GET", "/v1/stats")).status_code for key in (old["key"], new)
    ]
    assert statuses == [401, 200]


async def test_a_webhook_is_added_and_deleted(stack, console_of, rest):
    async with stack.replica(allow_private_urls=True) as (_, url):
        console = await console_of(rest.but(url=url))
        refused = await console.post("/webhooks", url=f"{url}/hook", types="memory.stired")
        added = await console.post("/webhooks", url=f"{url}/hook", types="memory.stored, note.saved")
        [webhook] = (await rest.list_webhooks())["results"]
        await console.post(f"/webhooks/{webhook['id']}/delete")

    assert refused.status_code == 400 and 'value="memory.stired"' in refused.text
    assert "signing secret" in added.text and sorted(webhook["types"]) == ["memory.stored", "note.saved"]
    assert (await rest.list_webhooks())["results"] == []


@pytest.mark.parametrize(
    "text",
    [
        "<img src=x onerror=alert(1)>",
        "[a](javascript:alert(1)) [b](JaVa&#115;cript:x) <data:text/html,x> [c](/console/export) [d](//example.org)",
        "![a](https://example.org/a.png)",
        '```"><script>\nx\n```',
        "| a |\n|--:|\n| b |",
    ],
)
def test_markdown_makes_nothing_that_runs_or_loads(text):
    assert not re.search(r"<(img|script|a)\b|style=", markdown(text))


def test_markdown_keeps_web_links():
    assert '<a href="https://example.org/?a=1&amp;b" rel=' in markdown("[a](https://example.org/?a=1&b)")


def test_a_difference_too_large_to_match_is_shown_as_replaced():
    before, after = (" ".join(f"{letter}{n}" for n in range(50_000)) for letter in "ab")
    assert difference(f"Same {before}", f"Same {after}") == [
        ("kept", "Same "),
        ("removed", before),
        ("added", after),
    ]


@pytest.mark.parametrize("length", [1, 300])
async def test_a_quote_of_the_whole_text_is_not_shown_as_a_second_change(rest, length):
    memory_id, text = await rest.store("Tea at four."), "Tea at five. " * length
    await rest.update_memory(memory_id=memory_id, content=text, user_quote=text)
    history = msgspec.convert(await rest.memory_history(memory_id=memory_id), History)
    assert [name for name, *_ in list(steps(None, history.results))[-1].fields] == ["provenance"]


async def test_a_memory_that_was_imported_at_a_later_version_has_a_page(console, rest):
    elsewhere = rest.but(space="elsewhere")
    memory_id = await elsewhere.store("Tea at four.")
    await elsewhere.update_memory(memory_id=memory_id, content="Tea at five.")
    exported = (await elsewhere.request("GET", "/v1/export")).content
    await rest.request("POST", "/v1/import", exported, params={"one_space": "true"})

    for query in ({}, {"compare": "yes"}):
        page = await console.get(f"/memories/{memory_id}", **query)
        assert page.status_code == 200 and "Tea at five." in page.text


@pytest.mark.parametrize("link", ["supersedes", "contradicts"])
async def test_a_forgotten_memorys_page_links_to_what_replaced_it(console, rest, link):
    old = await rest.store("Tea at four.")
    new = await rest.store("Tea at five.", **{link: old})
    await rest.forget(memory_id=old)

    page = (await console.get(f"/memories/{old}")).text

    assert f"/console/memories/{new}" in page and "four" not in page


async def test_what_is_not_indexed_yet_is_not_called_erased(stack, console_of, rest):
    await rest.store("Indexed.")
    await rest.settled()
    async with stack.workers_stopped(), stack.impatient(rest) as hasty:
        await rest.store("Fresh.")
        activity = await hasty.recent_activity()
        page = await (await console_of(hasty)).get("/activity")

    assert [event["label"] for event in activity["results"]] == ["Indexed."] and activity["degraded"]
    assert "has been erased" not in page.text


@pytest.mark.parametrize("link", ["supersedes", "contradicts"])
async def test_a_replacement_is_delivered_as_the_old_memory_was(console, rest, link):
    anchors = [{"path": "auth.py", "hash": "0a"}]
    old = await rest.store("Mind the gap.", kind="gotcha", tags=["auth"], anchors=anchors, triggers=["login"])

    form = (await console.get("/new", **{link: old})).text

    assert 'value="gotcha" selected' in form and 'value="auth"' in form and "Mind the gap." not in form
    assert "\nlogin</textarea>" in form and "\nauth.py</textarea>" in form


async def test_rules_can_be_imported_as_directives(console, rest):
    assert '<select name="kind">' in (await console.get("/transfer")).text

    await console.http.post(
        "/console/import?kind=directive",
        content=b"- Always run the tests.\n",
        headers={"lorelog-csrf": console.csrf},
    )

    assert [memory["kind"] for memory in (await rest.list_memories())["results"]] == ["directive"]


async def test_a_key_is_not_offered_the_rotation_of_a_wider_one(console_of, rest):
    narrow = await rest.create_key(name="narrow", scopes=["read", "admin"])

    page = (await (await console_of(rest.but(key=narrow["key"]))).get("/keys")).text

    assert set(re.findall(r"/keys/(\w+)/rotate", page)) == {narrow["id"]}


async def test_a_recall_shows_a_later_statement_as_text(console, admin):
    await admin.store("Rent is 850 a month.", occurred_at="2026-01-01")
    await admin.store("Rent is <b>900</b> a month.", occurred_at="2026-06-01")
    page = await console.get("/memories", query="rent")
    assert "Later, 2026-06-01" in page.text and "<b>900" not in page.text
