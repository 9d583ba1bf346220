import asyncio
from datetime import datetime, timedelta
from uuid import uuid4

import pytest

from lorelog_workers.purge import purge
from tests.support.agents import Refused, ids

HOURS_48 = 48 * 3600


async def start(agent, description="Migrate the billing database"):
    return (await agent.start_session(description=description))["session_id"]


async def cache_keys(stack, agent):
    return [key async for key in stack.core.redis.scan_iter(f"lorelog:*:{agent.tenant}:session:*")]


async def test_sessions_are_numbered_in_each_space_even_when_started_at_once(agent):
    numbers = await asyncio.gather(*(start(agent) for _ in range(5)))
    assert sorted(numbers) == ["s001", "s002", "s003", "s004", "s005"]
    assert await start(agent.but(space="other")) == "s001"


async def test_a_description_is_kept_verbatim_and_cannot_be_blank(agent):
    session_id = await start(agent, "  Two\nlines ")
    assert (await agent.resume_session(session_id=session_id))["description"] == "  Two\nlines "
    with pytest.raises(Refused, match="`description` must not be blank"):
        await start(agent, " \n")


async def test_progress_and_tasks_are_kept(agent):
    session_id = await start(agent)
    await agent.update_session(session_id=session_id, progress="Begun", add_tasks=["Dump", "Load", "Verify"])
    await agent.update_session(session_id=session_id, progress="Half-way", add_tasks=["verify"])
    updated = await agent.update_session(session_id=session_id, complete_tasks=[" dump", "2"])

    for session in (updated, await agent.resume_session(session_id=session_id)):
        assert session["progress"] == "Half-way"
        assert [(t["text"], t["done"]) for t in session["tasks"]] == [
            ("Dump", True),
            ("Load", True),
            ("Verify", False),
        ]


async def test_completing_an_unknown_task_changes_nothing_and_names_the_open_ones(agent):
    session_id = await start(agent)
    await agent.update_session(session_id=session_id, add_tasks=["Dump"])
    with pytest.raises(Refused, match=r"`complete_tasks\[0\]`.*1\. Dump"):
        await agent.update_session(session_id=session_id, progress="Lost", complete_tasks=["Nap"])
    assert (await agent.resume_session(session_id=session_id))["progress"] is None


async def test_resuming_brings_notes_memories_checkpoints_and_insights(agent):
    session_id = await start(agent)
    await agent.save_note(name="plan", content="Dump, then load.", session_id=session_id)
    await agent.save_note(name="unattached", content="Billing database notes.")
    made, relevant, checkpoint, *_ = await agent.store_all(
        {"content": "Coffee machine is broken.", "session_id": session_id},
        "The billing database has 40 million rows to migrate.",
        {"content": "Stopped at step four.", "kind": "task", "importance": "high"},
        {"content": "Water the plants.", "kind": "task"},
        "Her daughter is allergic to peanuts.",
    )
    insight = await agent.record_insight(
        pattern="Database migrations time out", cause="Locks", solution="Batch them"
    )

    resumed = await agent.resume_session(session_id=session_id)

    assert resumed["status"] == "active" and resumed["created_at"] <= resumed["updated_at"]
    assert [(note["name"], note["content"]) for note in resumed["notes"]] == [("plan", "Dump, then load.")]
    assert sorted(ids(resumed, "memories")) == sorted([made, relevant, checkpoint])
    assert ids(resumed, "insights") == [insight["id"]]


async def test_only_active_sessions_are_listed_latest_activity_first(agent):
    first, second, third, ended = [await start(agent) for _ in range(4)]
    await agent.update_session(session_id=second, progress="Moved on")
    await agent.save_note(name="n", content="c", session_id=first)
    await agent.end_session(session_id=ended)

    listed = (await agent.my_sessions())["results"]

    assert [(s["session_id"], s["status"]) for s in listed] == [(s, "active") for s in (first, second, third)]


async def test_promotion_is_all_or_none(agent):
    session_id = await start(agent)
    for takeaways, cause in (([], "must not be empty"), (["Fine.", " "], r"key_takeaways\[1\]")):
        with pytest.raises(Refused, match=cause):
            await agent.promote_session(session_id=session_id, key_takeaways=takeaways)
    assert await agent.listed() == []

    reply = await agent.promote_session(
        session_id=session_id, key_takeaways=["Dumps take an hour.", "Lock first."]
    )

    assert reply["promoted"] == 2 and await agent.listed() == reply["ids"][::-1]
    assert (await agent.get_memory(memory_id=reply["ids"][0]))["session_id"] == session_id


async def test_an_ended_or_unknown_session_takes_nothing_more(agent):
    session_id = await start(agent)
    ended = await agent.end_session(session_id=session_id, summary="Done.")
    assert (ended["status"], ended["summary"]) == ("completed", "Done.")

    attempts = {
        "end_session": {},
        "resume_session": {},
        "update_session": {"progress": "More"},
        "promote_session": {"key_takeaways": ["Late"]},
        "save_note": {"name": "n", "content": "c"},
    }
    for operation, arguments in attempts.items():
        with pytest.raises(Refused, match="already ended"):
            await agent.call(operation, session_id=session_id, **arguments)
        with pytest.raises(Refused, match="s404 was not found"):
            await agent.call(operation, session_id="s404", **arguments)


async def test_forgetting_a_session_says_to_end_it(agent):
    with pytest.raises(Refused, match=r"names a session\. End it"):
        await agent.forget(memory_id=await start(agent))


async def test_workers_cache_a_session_and_reads_are_served_from_there(stack, rest):
    session_id = await start(rest, "Original")
    await rest.settled()
    [key] = await cache_keys(stack, rest)
    redis = stack.core.redis
    assert HOURS_48 - 600 < await redis.ttl(key) <= HOURS_48

    await redis.set(key, (await redis.get(key)).replace(b"Original", b"From Redis"), ex=100)

    assert (await rest.resume_session(session_id=session_id))["description"] == "From Redis"
    assert await redis.ttl(key) > HOURS_48 - 600


async def test_a_cached_session_that_is_behind_is_not_used(stack, rest):
    session_id = await start(rest)
    await rest.settled()
    async with stack.workers_stopped(), stack.impatient(rest) as reader:
        await rest.update_session(session_id=session_id, progress="Newer")
        assert (await reader.resume_session(session_id=session_id))["progress"] == "Newer"


async def test_an_active_session_lasts_for_weeks_and_through_a_flushed_cache(stack, rest, clock):
    session_id = await start(rest)
    await rest.settled()
    clock.advance(weeks=6)
    await stack.core.redis.flushall()
    await purge(stack.worker)
    assert (await rest.resume_session(session_id=session_id))["status"] == "active"


async def test_48_hours_after_its_end_a_session_and_its_notes_are_erased(stack, agent, clock):
    marker = uuid4().hex
    session_id = await start(agent, marker)
    await agent.update_session(session_id=session_id, progress=marker, add_tasks=[marker])
    await agent.save_note(name=marker, content=marker, session_id=session_id)
    linked = await agent.store("Linked.", session_id=session_id)
    [promoted] = (await agent.promote_session(session_id=session_id, key_takeaways=["Kept."]))["ids"]
    await agent.rest.end_session(session_id=session_id, summary=marker, headers={"Idempotency-Key": "k"})
    await agent.settled()

    clock.advance(hours=47, minutes=50)
    await purge(stack.worker)
    assert (await agent.get_note(name=marker, session_id=session_id))["content"] == marker
    assert {"redis", "sessions", "payloads"} < await stack.places_holding(marker)

    clock.advance(minutes=11)
    await purge(stack.worker)
    stats = await agent.settled()

    assert await stack.places_holding(marker) == set()
    assert len(await stack.points(agent)) == 2
    assert (stats["sessions"], stats["notes"]) == ({"active": 0, "completed": 0}, 0)
    assert await agent.listed() == [promoted, linked]
    assert await start(agent) == "s002"


async def test_reads_keep_the_deadline_with_the_workers_stopped(stack, agent, clock):
    session_id = await start(agent)
    await agent.save_note(name="plan", content="The secret marmalade plan.", session_id=session_id)
    await agent.settled()
    async with stack.workers_stopped(), stack.impatient(agent) as reader:
        await agent.end_session(session_id=session_id)
        assert len(await reader.recalled("marmalade")) == 1

        clock.advance(hours=48, seconds=1)

        assert await reader.recalled("marmalade") == await reader.recalled(sort_by="recency") == []
        assert (await reader.my_memory_stats())["notes"] == 0
        for operation, arguments in (
            ("get_note", {"name": "plan"}),
            ("my_notes", {}),
            ("resume_session", {}),
        ):
            with pytest.raises(Refused, match="not found"):
                await reader.call(operation, session_id=session_id, **arguments)


async def test_neither_a_rebuild_nor_a_flushed_cache_moves_the_deadline(stack, rest, clock):
    ended = await rest.end_session(session_id=await start(rest))
    lifetime = datetime.fromisoformat(ended["expires_at"]) - datetime.fromisoformat(ended["ended_at"])
    assert lifetime == timedelta(hours=48)
    await rest.settled()

    clock.advance(hours=40)
    await stack.core.redis.flushall()
    await stack.rebuild(rest)

    [key] = await cache_keys(stack, rest)
    assert 7.5 * 3600 < await stack.core.redis.ttl(key) <= 8 * 3600
    clock.advance(hours=8)
    await purge(stack.worker)
    assert await stack.sql("SELECT FROM payloads WHERE tenant = $1", rest.tenant) == []
