import asyncio
from uuid import uuid4

import pytest

from tests.support.agents import Refused


def marked_everywhere(marker):
    labels = ("content", "title", "agent", "branch", "conversation", "thread", "user_quote")
    return dict.fromkeys(labels, marker) | {
        "tags": [marker],
        "triggers": [marker, {"symbol": marker}],
        "anchors": [marker],
        "links": [{"to": marker, "relation": marker}],
        "metadata": {marker: marker},
    }


async def test_forgotten_text_is_in_no_table_and_not_in_its_history(stack, agent):
    first, second = uuid4().hex, uuid4().hex
    memory_id = await agent.store(**marked_everywhere(first))
    await agent.rest.update_memory(
        memory_id=memory_id, headers={"Idempotency-Key": second}, **marked_everywhere(second)
    )
    await agent.get_memory(memory_id=memory_id)
    await agent.settled()
    assert await stack.places_holding(second) == {"payloads", "entries", "passages", "edges", "receipts"}
    assert first not in str(await stack.points(agent)) != "[]"

    assert (await agent.forget(memory_id=memory_id))["id"] == memory_id

    assert await stack.places_holding(first) == await stack.places_holding(second) == set()
    for table in ("postings", "embeddings", "past_versions", "cues", "accesses"):
        assert await stack.sql(f"SELECT FROM {table} WHERE tenant = $1", agent.tenant) == []
    assert (
        await stack.sql("SELECT FROM subjects WHERE tenant = $1 AND fingerprint IS NOT NULL", agent.tenant)
        == []
    )
    history = await agent.memory_history(memory_id=memory_id)
    assert [(c["type"], c["values"], c["agent"]) for c in history["results"]] == [
        ("memory.stored", {}, None),
        ("memory.updated", {}, None),
        ("memory.forgotten", {}, None),
    ]
    assert history["forgotten"] and all(c["key_id"] and c["at"] for c in history["results"])
    await agent.settled()
    assert await stack.points(agent) == []


async def test_no_read_returns_it_even_with_the_workers_stopped(stack, agent):
    stored = await agent.remember(content="The vault code is zebra-4471.", pin=True, triggers=["vault code"])
    await agent.settled()

    async with stack.workers_stopped(), stack.impatient(agent) as reader:
        await agent.forget(memory_id=stored["id"])

        assert len(await stack.points(agent)) == 2
        replies = [
            await reader.recall(query="what is the vault code?"),
            await reader.recall(sort_by="recency"),
            await reader.search_memories(query="zebra"),
            await reader.list_memories(status="all"),
            await reader.list_memories(as_of=stored["position"]),
            await reader.memory_history(memory_id=stored["id"]),
        ]
        assert "zebra" not in str(replies)
        assert (await reader.my_memory_stats())["total"] == 0
        for as_of in (None, stored["position"]):
            with pytest.raises(Refused, match="forgotten"):
                await reader.get_memory(memory_id=stored["id"], as_of=as_of)


async def test_a_worker_that_arrives_late_does_not_put_it_back(stack, rest):
    marker = uuid4().hex
    async with stack.workers_stopped():
        await rest.forget(memory_id=await rest.store(marker))
    await rest.settled()
    assert await stack.places_holding(marker) == set()
    assert await stack.points(rest) == []


async def test_forgets_that_race_the_workers_leave_nothing(stack, rest):
    marker = uuid4().hex

    async def store_and_forget(writer):
        for turn in range(8):
            memory_id = await rest.store(
                f"{marker} {writer} {turn}. " + "A sentence to fill passages. " * 20 * turn
            )
            if turn % 2:
                await rest.list_memories(limit=1)
            await rest.forget(memory_id=memory_id)

    await asyncio.gather(*map(store_and_forget, range(6)))

    assert (await rest.settled())["paused"] == {}
    assert await stack.places_holding(marker) == set()
    assert await stack.points(rest) == []
    [sizes] = await stack.sql(
        "SELECT sum(passages), sum(length) FROM space_sizes WHERE tenant = $1", rest.tenant
    )
    assert tuple(sizes) == (0, 0)
    assert await stack.sql("SELECT FROM postings WHERE tenant = $1", rest.tenant) == []


async def test_the_next_best_takes_the_place_of_a_forgotten_top_hit(stack, agent):
    both = await agent.store_all(
        "Access tokens expire after 15 minutes.", "Refresh tokens expire after 30 days."
    )
    [top] = await agent.recalled("when do tokens expire?", limit=1)

    async with stack.workers_stopped(), stack.impatient(agent) as reader:
        await agent.forget(memory_id=top)
        assert {top, *await reader.recalled("when do tokens expire?", limit=1)} == set(both)


async def test_forgotten_text_can_be_stored_again_under_a_new_id(agent):
    first = await agent.store("Gone and back.")
    await agent.forget(memory_id=first)

    again = await agent.remember(content="Gone and back.")

    assert again["id"] != first and not again["duplicate"]
    assert await agent.recalled("gone and back") == [again["id"]]


async def test_an_unknown_or_forgotten_id_is_an_error_everywhere(agent):
    memory_id = await agent.store("x")
    await agent.forget(memory_id=memory_id)
    for operation in ("forget", "get_memory", "pin_memory", "reinstate_memory"):
        with pytest.raises(Refused, match="already been forgotten"):
            await agent.call(operation, memory_id=memory_id)
        with pytest.raises(Refused, match="mem_none was not found"):
            await agent.call(operation, memory_id="mem_none")


async def test_notes_and_insights_are_forgotten_by_their_id_with_every_version(stack, agent):
    marker = uuid4().hex
    for version in ("one", "two"):
        note = await agent.save_note(name=marker, content=f"{marker} {version}")
        insight = await agent.record_insight(pattern=marker, cause=marker, solution=f"{marker} {version}")
    await agent.settled()

    await agent.forget(memory_id=note["id"])
    await agent.forget(memory_id=insight["id"])

    assert await stack.places_holding(marker) == set()
    with pytest.raises(Refused, match="No note"):
        await agent.get_note(name=marker)
    assert (await agent.record_insight(pattern=marker, cause=marker, solution="x"))["observations"] == 1
