"""Plants a marker in every field of every operation, erases what was stored, and looks for them everywhere."""

import asyncio
import io
from contextlib import redirect_stderr, suppress
from uuid import uuid4

import pytest
import structlog
from qdrant_client.models import PointStruct

from lorelog.accounts.tenants import delete_tenant
from lorelog.config.settings import Settings
from lorelog.stores.redis.session_cache import SessionCache
from lorelog.telemetry.logging import configure_logging
from lorelog_workers.deletions import finish_deletions
from lorelog_workers.purge import purge
from tests.erasure.calls import bind
from tests.proof.markers import Markers
from tests.proof.planter import Planter
from tests.proof.traces import tables, traces
from tests.repair.repairing import id_of
from tests.support.agents import Refused
from tests.support.stack import until

# Taken, but replaced by a number or else ignored.
NOT_KEPT = {
    "import.session.session_id",
    "import.path",
    "distill.dismiss",
    "remember.distilled_from",
    "remember_batch.distilled_from",
}
# Stored until a deadline, unless the space is erased first.
SESSION_TEXT = ("start_session.", "update_session.", "end_session.", "import.session.")
UNFIXED_FAILURE = ("report_command.",)
# The tables that may have a row of a tenant who has erased everything. None has a vector or an index term.
TEXT_FREE = {
    "erasures",
    "sources",
    "events",
    "subjects",
    "spaces",
    "heads",
    "checkpoints",
    "tallies",
    "space_sizes",
    "ledger_outbox",
}
TEXT_FREE |= {"tenants", "api_keys", "credentials", "audit", "usage", "instance", "generations", "migrations"}


@pytest.fixture
def log():
    """All that the API and the worker log, at their most talkative."""
    with redirect_stderr(io.StringIO()) as written:
        configure_logging(Settings(log_level="debug"))
    yield written
    configure_logging(Settings())


@pytest.fixture
async def planted(stack, rest, log, clock):
    planter = Planter(stack, rest, log)
    things = await planter.plant()
    await planter.agent.settled()
    return planter, things


async def test_the_search_finds_each_marker_that_is_stored_and_no_other(planted):
    planter, _ = planted

    found = await planter.traces()

    stored = {field for field in planter.markers.fields.values() if not field.startswith("unstored.")}
    assert found.keys() == stored - NOT_KEPT
    assert {"payloads", "entries", "passages", "posting_blocks", "receipts"} <= found["update_memory.content"]
    assert {"payloads", "sessions", "redis"} <= found["start_session.description"]
    assert "edges" in found["update_memory.links.relation"] and found["space"] == {"spaces"}


async def test_forgetting_each_thing_leaves_no_marker(stack, planted, clock):
    planter, things = planted
    for each in things:
        await planter.call("forget", memory_id=each)
    await planter.agent.settled()

    left = await planter.traces()
    due_later = {
        field: left.pop(field) for field in list(left) if field.startswith(SESSION_TEXT + UNFIXED_FAILURE)
    }
    assert due_later and left == {"space": {"spaces"}}

    clock.advance(days=31)
    await purge(stack.worker)
    await assert_only(stack, planter, {"space": {"spaces"}})


async def test_erasing_the_space_leaves_no_marker(stack, planted, clock):
    planter, _ = planted
    space = planter.agent.space
    async with stack.replica(allow_private_urls=True) as (_, url):
        await bind(planter.agent.but(url=url), space)
    assert (await planter.traces())["space"] == {"spaces", "api_keys", "webhooks"}

    await planter.call("erase_space", name=space)
    for write in planter.keyed:
        with suppress(Refused):
            await write()
    await until(lambda: is_emptied(stack, planter.agent))
    await planter.agent.settled()
    assert await planter.traces() == {}

    # For a day, the keys that were used are still known. Only the erasure's own has its request and reply.
    kept = "SELECT FROM receipts WHERE tenant = $1 AND space <> 0 AND (request_digest <> '' OR reply IS NOT NULL)"
    assert len(await stack.sql(kept, planter.agent.tenant)) == 1
    clock.advance(hours=25)
    await purge(stack.worker)
    await assert_only(stack, planter, {})


async def test_deleting_the_tenant_leaves_no_marker(stack, planted):
    planter, _ = planted
    await planter.call("create_key")
    assert (await planter.traces())["create_key.name"] >= {"api_keys"}

    await delete_tenant(stack.operator, await id_of(planter.agent))
    await finish_deletions(stack.worker)

    assert await planter.traces() == {}
    assert await stack.points(planter.agent) == []


async def is_emptied(stack, agent):
    return not await stack.sql(
        "SELECT FROM spaces WHERE tenant = $1 AND emptied_through IS NOT NULL", agent.tenant
    )


async def assert_only(stack, planter, expected):
    """Now, and after a rebuild."""
    for catch_up in (planter.agent.settled, lambda: stack.rebuild(planter.agent)):
        await catch_up()
        assert await planter.traces() == expected
        assert (await tables(stack, planter.agent)).keys() <= TEXT_FREE
        assert await stack.points(planter.agent) == []


async def test_the_search_reads_every_type_of_redis_key_and_qdrant_and_the_logs(stack, rest, log):
    markers, redis = Markers(), stack.core.redis
    writes = {"SET": [], "RPUSH": [], "SADD": [], "ZADD": [1], "HSET": ["field"], "XADD": ["*", "field"]}
    for command, before in writes.items():
        await redis.execute_command(command, f"test:{command}", *before, markers.new(command).upper())
    await redis.set(key := f"test:{markers.new('key')}", "")
    await rest.store("Something to copy a point from.")
    await rest.settled()
    [payload] = await stack.points(rest)
    qdrant, collection = stack.core.qdrant.client, await stack.collection()
    [point], _ = await qdrant.scroll(collection, limit=1, with_vectors=True)
    marked = payload | {"text": markers.new("payload")}
    await qdrant.upsert(collection, [PointStruct(id=str(uuid4()), vector=point.vector, payload=marked)])
    structlog.get_logger().debug(markers.new("ours"))
    await stack.sql(f"DO $$ BEGIN RAISE LOG '{markers.new('postgres')}'; END $$")

    found = await traces(stack, rest, markers, log)

    await redis.delete(key, *(f"test:{command}" for command in writes))
    await rest.erase_space(name="default")
    assert found == {name: {"redis"} for name in [*writes, "key"]} | {
        "payload": {"qdrant"},
        "ours": {"log"},
        "postgres": {"store logs"},
    }


async def test_a_read_that_races_an_erasure_does_not_put_a_session_back_in_redis(
    stack, rest, log, monkeypatch
):
    markers, put = Markers(), SessionCache.put
    about_to_cache, erased = asyncio.Event(), asyncio.Event()

    async def put_late(cache, session, now, *, only_if_absent=False):
        # The worker's own copy is dropped, so that the read goes to the log.
        if only_if_absent:
            about_to_cache.set()
            await erased.wait()
            await put(cache, session, now, only_if_absent=True)

    monkeypatch.setattr(SessionCache, "put", put_late)
    await rest.start_session(description=markers.new("description"))
    reading = asyncio.create_task(rest.resume_session(session_id="s001"))
    await about_to_cache.wait()

    await rest.erase_space(name="default")
    await rest.settled()
    erased.set()
    await reading

    assert await traces(stack, rest, markers, log) == {}
