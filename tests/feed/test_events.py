import asyncio
import json
from contextlib import asynccontextmanager

import pytest

from tests.support.agents import Refused


@asynccontextmanager
async def following(agent, last_id=None, **params):
    """Yields the stream's blocks, each as its fields."""

    async def blocks(response):
        fields = {}
        async for line in response.aiter_lines():
            if line:
                fields.update([line.split(": ", 1)])
            else:
                yield fields
                fields = {}

    headers = {"Authorization": f"Bearer {agent.key}", "Accept": "text/event-stream"}
    headers |= {"Last-Event-ID": last_id} if last_id else {}
    async with agent.http.stream("GET", f"{agent.url}/v1/events", params=params, headers=headers) as response:
        assert response.headers["content-type"].startswith("text/event-stream")
        yield blocks(response)


async def test_pages_hold_each_event_once_and_no_forgotten_text(rest):
    gone, kept = await rest.store_all("Forget me", "Keep me")
    await rest.but(space="other").store("Elsewhere")
    await rest.forget(memory_id=gone)

    first = await rest.list_events(limit=2)
    second = await rest.list_events(cursor=first["next_cursor"])

    events = first["results"] + second["results"]
    assert [(e["type"], e["subject"], e["id"], e["payload"] and e["payload"]["content"]) for e in events] == [
        ("memory.stored", 1, None, None),
        ("memory.stored", 2, kept, "Keep me"),
        ("memory.forgotten", 1, None, None),
    ]
    assert (first["more"], second["more"]) == (True, False)
    assert (await rest.list_events(cursor=second["next_cursor"]))["results"] == []
    assert events[-1]["hash"] == (await rest.my_account())["head"]["hash"]
    spaces = [event["space"] for event in (await rest.list_events(all_spaces=True))["results"]]
    assert spaces == ["default", "default", "other", "default"]


async def test_a_page_of_large_events_is_cut_short_and_loses_none(stack, rest):
    async with stack.workers_stopped():
        for number in range(3):
            await rest.save_note(name=str(number), content=" " * 3_000_000 + "x")
        first = await rest.list_events()
        last = await rest.list_events(cursor=first["next_cursor"])
        await rest.erase_space(name="default")
    assert [[event["payload"]["name"] for event in page["results"]] for page in (first, last)] == [
        ["0", "1"],
        ["2"],
    ]


async def test_a_stream_cut_off_and_resumed_misses_and_repeats_nothing(rest):
    async def write():
        return [await rest.store(f"Line {n}\n\ndata: forged") for n in range(20)]

    await rest.store("Before")
    async with following(rest, cursor="now") as stream:
        last_id = (await anext(stream))["id"]
    writing, seen = asyncio.create_task(write()), []
    while len(seen) < 20:
        async with following(rest, last_id, cursor="now") as stream:
            async for block in stream:
                if "data" in block:
                    last_id = block["id"]
                    seen.append(json.loads(block["data"])["id"])
                    if len(seen) % 5 == 0:
                        break

    assert seen == await writing


async def test_a_stream_ends_with_its_key_and_streams_are_bounded(stack, rest):
    made = await rest.create_key(name="feed", scopes=["read"])
    async with stack.replica(streams_per_tenant=1) as (_, url):
        async with following(rest.but(key=made["key"], url=url)) as stream:
            await anext(stream)
            with pytest.raises(Refused, match="LORELOG_STREAMS_PER_TENANT"):
                await rest.but(url=url).stream_events()
            await rest.revoke_key(key_id=made["id"])
            await rest.store("After the revocation")
            assert [block async for block in stream if "data" in block] == []
        async with following(rest.but(url=url)) as stream:
            await anext(stream)


async def test_whoever_follows_a_space_learns_that_it_was_erased(rest):
    await rest.store("Old")
    cursor = (await rest.list_events())["next_cursor"]
    await rest.store("Never seen")
    await rest.erase_space(name="default")
    new = await rest.store("New")

    first = await rest.list_events(cursor=cursor)
    second = await rest.list_events(cursor=first["next_cursor"])

    assert [(e["type"], e["id"]) for e in first["results"] + second["results"]] == [
        ("space.erased", None),
        ("memory.stored", new),
    ]


async def test_a_cursor_works_only_in_its_own_feed(stack, rest):
    await rest.store("Ours")
    cursor = (await rest.list_events())["next_cursor"]
    bound = await stack.with_key(rest, space="ada")
    for agent, wrong in ((bound, cursor), (await stack.new_agent(), cursor), (rest, "7"), (rest, "a-1-1-b")):
        with pytest.raises(Refused, match="`cursor` is not from this feed"):
            await agent.list_events(cursor=wrong)
    with pytest.raises(Refused, match="not bound to a space"):
        await bound.list_events(all_spaces=True)


async def test_a_tenants_feed_tells_which_space_was_erased(rest):
    for space in ("ada", "bob"):
        await rest.but(space=space).store("Fact")
    ada, bob = (await rest.list_events(all_spaces=True))["results"]
    await rest.erase_space(name="bob")

    [erased] = (await rest.list_events(all_spaces=True, cursor=bob["cursor"]))["results"]

    assert erased["space_number"] == bob["space_number"] != ada["space_number"]


async def test_a_session_and_its_notes_leave_the_feed_at_the_deadline_with_workers_down(stack, rest, clock):
    session_id = (await rest.start_session(description="bilby"))["session_id"]
    await rest.save_note(name="n", content="bilby", session_id=session_id)
    await rest.end_session(session_id=session_id)
    async with stack.workers_stopped():
        assert str(await rest.list_events()).count("bilby") == 2
        clock.advance(hours=49)
        assert "bilby" not in str(await rest.list_events())
