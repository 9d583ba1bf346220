import asyncio
import hashlib
import struct
from datetime import UTC, datetime, timedelta

import asyncpg
import pytest

from tests.support.agents import Refused


def digest(*parts):
    """The encoding in docs/reference/log-format.md, written apart from the product's."""
    raw = [
        struct.pack(">q", p) if isinstance(p, int) else p.encode() if isinstance(p, str) else p for p in parts
    ]
    return hashlib.sha256(b"".join(struct.pack(">Q", len(part)) + part for part in raw)).digest()


async def verified_events(stack, agent):
    [(tenant_id, head)] = await stack.sql(
        "SELECT id, hash FROM tenants JOIN heads USING (tenant) WHERE tenant = $1", agent.tenant
    )
    events = await stack.sql(
        "SELECT * FROM events LEFT JOIN payloads USING (tenant, position) WHERE tenant = $1 ORDER BY position",
        agent.tenant,
    )
    previous = digest("lorelog.genesis.1", tenant_id)
    for e in events:
        at = (e["at"] - datetime(1970, 1, 1, tzinfo=UTC)) // timedelta(microseconds=1)
        envelope = (
            e["position"],
            e["space"],
            e["subject"],
            at,
            e["type"],
            e["version"],
            e["key"] or "",
            e["data"],
        )
        previous = digest("lorelog.event.1", previous, *envelope, e["payload_digest"] or b"")
        assert e["hash"] == previous
        assert e["body"] is None or e["payload_digest"] == digest("lorelog.payload.1", e["salt"], e["body"])
    assert previous == head
    return events


async def test_racing_appends_on_three_replicas_leave_no_gap(stack, rest):
    async def refused(writer):
        with pytest.raises(Refused):
            await writer.store_all("Rolled back.", {"content": "x", "supersedes": "mem_none"})

    async with stack.replica("write") as (_, second), stack.replica("write") as (_, third):
        writers = [rest, rest.but(url=second), rest.but(url=third, space="other")] * 20
        replies = await asyncio.gather(
            *(call for n, w in enumerate(writers) for call in (w.remember(content=f"Racer {n}"), refused(w)))
        )

    events = await verified_events(stack, rest)
    assert (
        sorted(reply["position"] for reply in replies[::2])
        == [e["position"] for e in events]
        == [*range(1, 61)]
    )
    assert [e["at"] for e in events] == sorted(e["at"] for e in events)


async def test_the_chain_still_verifies_after_an_erasure(stack, rest):
    memory_id, _ = await rest.store_all("Erased.", "Kept.")
    await rest.update_memory(memory_id=memory_id, tags=["x"])
    await rest.forget(memory_id=memory_id)

    events = await verified_events(stack, rest)

    assert [(e["type"], e["body"] is not None) for e in events] == [
        ("memory.stored", False),
        ("memory.stored", True),
        ("memory.updated", False),
        ("memory.forgotten", False),
    ]


@pytest.mark.parametrize("statement", ["UPDATE events SET key = ''", "DELETE FROM events", "TRUNCATE events"])
async def test_not_even_a_superuser_changes_an_event_by_accident(stack, statement):
    with pytest.raises(asyncpg.RaiseError, match="append-only"):
        await stack.sql(statement)


async def test_a_space_name_is_in_no_event_point_or_cache_key(stack, rest):
    agent = rest.but(space="grace@hidden.example")
    await agent.store("x")
    await agent.start_session(description="y")
    await agent.settled()
    assert await stack.places_holding("grace@hidden") == {"spaces"}
    assert "grace" not in str(await stack.points(agent)) != "[]"


async def test_a_tenant_whose_log_is_locked_neither_drains_the_pool_nor_blocks_its_reads(stack, rest):
    memory_id = await rest.store("Before.")
    async with stack.replica(database_pool_size=2, write_queue=5) as (_, url), stack.connection() as holder:
        blocked, other = rest.but(url=url), (await stack.new_agent()).but(url=url)
        async with holder.transaction():
            await holder.execute("SELECT FROM heads WHERE tenant = $1 FOR UPDATE", rest.tenant)
            writes = [asyncio.create_task(blocked.store(f"Waiting {n}")) for n in range(6)]

            [turned_away], waiting = await asyncio.wait(writes, return_when=asyncio.FIRST_COMPLETED)

            assert turned_away.exception().status == 503 and "LORELOG_WRITE_QUEUE" in str(
                turned_away.exception()
            )
            await other.store("Unhindered.")
            assert (await blocked.get_memory(memory_id=memory_id))["content"] == "Before."
        assert len(set(await asyncio.gather(*waiting))) == 5
