"""One tenant's trouble doesn't stall another. Each test asserts an order of events, never a time."""

import asyncpg
import msgspec
import pytest

from lorelog.domain.limits import Limits
from lorelog_workers import purge as purging
from lorelog_workers.projections import PROJECTIONS
from lorelog_workers.repair.refill import refill_redis
from tests.repair.repairing import CAT, CAT_BY_MEANING, tamper
from tests.support.stack import until

# Enough tenants to take up all of a worker's turns at once.
CROWD = max(projection.concurrency for projection in PROJECTIONS.values())


async def assert_served(stack):
    """A new tenant's write goes through every projection."""
    neighbour = await stack.new_agent()
    memory_id = await neighbour.store(CAT)
    assert (await neighbour.settled())["paused"] == {}
    assert await neighbour.recalled(CAT_BY_MEANING) == [memory_id]


async def is_behind(stack, agent, projection):
    behind = "SELECT reachable(tenant, $2) < position FROM heads WHERE tenant = $1"
    return (await stack.sql(behind, agent.tenant, projection))[0][0]


async def is_being_embedded(stack, agent):
    return await stack.sql("SELECT FROM embeddings WHERE tenant = $1 LIMIT 1", agent.tenant)


async def test_a_poison_event_pauses_only_its_tenant_and_can_be_forgotten(stack):
    poisoned = [await stack.new_agent() for _ in range(CROWD)]
    async with stack.workers_stopped():
        stored = [await agent.store_all("Poison.", "Sound.") for agent in poisoned]
        for agent in poisoned:
            await tamper(stack, agent, "UPDATE payloads SET body = 'not JSON' WHERE {mine} AND position = 1")
    for agent in poisoned:
        failing = f"SELECT FROM checkpoints WHERE tenant = {agent.tenant} AND failures > 0"
        await until(lambda failing=failing: stack.sql(failing))

    await assert_served(stack)

    for agent, (poison, sound) in zip(poisoned, stored, strict=True):
        assert list((await agent.my_memory_stats())["paused"]) == ["text"]
        await agent.forget(memory_id=poison)
        await agent.settled()
        assert await agent.listed() == [sound]


async def test_a_neighbour_is_served_before_a_flood_is_through(stack):
    flooders = [await stack.new_agent() for _ in range(CROWD)]
    lines = [f"Crate {n} of the autumn shipment is in the cellar. " * 8 for n in range(1000)]
    async with stack.workers_stopped():
        for agent in flooders:
            await agent.store_all(*lines)
    for agent in flooders:
        await until(lambda agent=agent: is_being_embedded(stack, agent))

    await assert_served(stack)

    assert all([await is_behind(stack, agent, "vectors") for agent in flooders])
    for agent in flooders:
        await agent.erase_space(name="default")


async def test_a_neighbour_is_served_while_the_largest_note_is_indexed_and_embedded(stack, rest):
    size = Limits().note_bytes
    content = "".join(f"Crate {n} is in the cellar. ".ljust(1022, "-") + "\n\n" for n in range(size // 1024))
    waiting = "SELECT FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND usename = 'test_worker'"
    async with stack.connection() as holder, holder.transaction():
        async with stack.workers_stopped():
            note = await rest.save_note(name="inventory", content=content)
            # The note's rows refer to this one, so its batch stays open for as long as the test likes.
            await holder.execute("SELECT FROM payloads WHERE tenant = $1 FOR UPDATE", rest.tenant)
        await until(lambda: stack.sql(waiting))

        await assert_served(stack)

        assert note["bytes"] == size and await is_behind(stack, rest, "text")
    await until(lambda: is_being_embedded(stack, rest))

    await assert_served(stack)

    assert await is_behind(stack, rest, "vectors")
    await rest.forget(memory_id=note["id"])


async def end_sessions(agent, count):
    for number in range(1, count + 1):
        await agent.start_session(description="Brief", headers={"Idempotency-Key": str(number)})
        await agent.end_session(session_id=f"s{number:03}")


async def erasures(stack, agent):
    erased = "SELECT at FROM events WHERE tenant = $1 AND type = 'session.erased' ORDER BY position"
    return [at for (at,) in await stack.sql(erased, agent.tenant)]


async def test_a_purge_that_fails_for_one_tenant_goes_on_for_the_others(stack, rest, clock, monkeypatch):
    monkeypatch.setattr(purging, "AT_A_TIME", 2)
    neighbour = await stack.new_agent()
    async with stack.workers_stopped():
        await end_sessions(rest, 3)
        await end_sessions(neighbour, 1)
        # Its next event would take a position that is in use.
        await tamper(stack, rest, "UPDATE heads SET position = position - 1 WHERE {mine}")
        clock.advance(hours=49)
        try:
            with pytest.raises(asyncpg.UniqueViolationError):
                await purging.purge(stack.worker)
        finally:
            await tamper(stack, rest, "UPDATE heads SET position = position + 1 WHERE {mine}")

        assert (len(await erasures(stack, rest)), len(await erasures(stack, neighbour))) == (0, 1)
        assert await stack.sql("SELECT FROM receipts WHERE tenant = $1", neighbour.tenant) == []
        await purging.purge(stack.worker)
        assert len(await erasures(stack, rest)) == 3


async def test_a_purge_takes_tenants_in_turn(stack, rest, clock, monkeypatch):
    monkeypatch.setattr(purging, "AT_A_TIME", 2)
    neighbour = await stack.new_agent()
    async with stack.workers_stopped():
        await end_sessions(rest, 3)
        await end_sessions(neighbour, 1)
        clock.advance(hours=49)

        await purging.purge(stack.worker)

    (*_, last), [neighbours] = await erasures(stack, rest), await erasures(stack, neighbour)
    assert neighbours < last


async def test_a_session_that_cannot_be_read_does_not_keep_others_out_of_an_emptied_redis(stack, rest):
    neighbour = await stack.new_agent()
    for agent in (rest, neighbour):
        await agent.start_session(description="Brief")
        await agent.settled()
    async with stack.workers_stopped():
        await tamper(stack, rest, "UPDATE payloads SET body = 'not JSON' WHERE {mine}")
        await stack.core.redis.flushall()
        try:
            with pytest.raises(msgspec.DecodeError):
                await refill_redis(stack.worker)
        finally:
            await rest.erase_space(name="default")

        assert await stack.core.redis.keys(f"lorelog:*:{neighbour.tenant}:session:*")
