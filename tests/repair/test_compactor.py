"""Forgotten text leaves the disk with nobody asking. On stores of their own, under an owner that is no superuser."""

import asyncio
from contextlib import asynccontextmanager
from itertools import count

import pytest

from lorelog.app.core import Core
from lorelog.domain.errors import SetupError, Unavailable
from lorelog_workers import reindex
from lorelog_workers.repair import postgres_files
from lorelog_workers.repair.compact import compact, compact_if_due
from tests.repair.disks import WORD, holding
from tests.repair.repairing import CAT, CAT_BY_MEANING, quietly
from tests.support.stack import Stack
from tests.support.stores import running_stores


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("compactor")


@pytest.fixture(scope="module")
async def stack(home):
    with running_stores(home) as stores:
        async with Stack(stores).running() as running:
            await running.sql("GRANT pg_checkpoint, pg_monitor TO test_owner")
            await running.sql("GRANT EXECUTE ON FUNCTION pg_switch_wal TO test_owner")
            yield running


@pytest.fixture
async def compactor(stack):
    stack.clock.advance(days=2)
    async with Core.open(stack.settings("owner"), stack.clock) as core:
        yield core


@asynccontextmanager
async def in_use(agent, callers):
    """Writes and recalls throughout the block. A request that fails, fails it."""
    numbers, stopping = count(), asyncio.Event()

    async def call():
        while not stopping.is_set():
            number = next(numbers)
            await agent.store(f"Crate {number} is on the quay.", thread="unmerged")
            await agent.recall(query=f"crate {number}")
            await asyncio.sleep(0.05)

    async with asyncio.TaskGroup() as group:
        for _ in range(callers):
            group.create_task(call())
        yield
        stopping.set()


async def compacts(stack, compactor):
    before = await stack.sql("SELECT pg_relation_filenode('entries')")
    await compact_if_due(compactor)
    return before != await stack.sql("SELECT pg_relation_filenode('entries')")


async def test_it_follows_an_erasure_at_most_daily_and_fails_no_request(stack, rest, compactor, home):
    cat, first, second = await rest.store_all(CAT, f"The password is {WORD}.", "The code is quagga.")
    await rest.settled()
    assert not await compacts(stack, compactor)

    await rest.forget(memory_id=first)
    assert holding(home, WORD.encode())
    async with in_use(rest.but(space="quay"), callers=3):
        assert await compacts(stack, compactor)
    assert holding(home, WORD.encode()) == set()
    assert (await rest.recalled(CAT_BY_MEANING))[0] == cat
    assert await stack.sql("SELECT FROM pg_class WHERE relname = 'tenants' AND relallvisible > 0")

    stack.clock.advance(hours=25)
    assert not await compacts(stack, compactor)
    stack.clock.advance(hours=-2)
    await rest.forget(memory_id=second)
    assert not await compacts(stack, compactor)


async def test_it_gives_way_to_requests_and_says_so_until_it_is_finished(stack, rest, compactor, monkeypatch):
    monkeypatch.setattr(postgres_files, "MAX_WAIT_SECONDS", 0.5)
    monkeypatch.setattr(reindex, "RETIREMENT_SECONDS", 0)
    # An index that takes minutes to build, as a large table's does.
    await stack.sql("""
        CREATE FUNCTION slowly(number bigint) RETURNS bigint LANGUAGE plpgsql IMMUTABLE AS $$ BEGIN
            PERFORM pg_sleep(300) WHERE current_query() LIKE 'VACUUM%';
            RETURN number;
        END $$""")
    await stack.sql("CREATE INDEX slow ON passages (slowly(subject))")
    _, secret = await rest.store_all(CAT, "The code is okapi.")
    await rest.settled()
    await rest.forget(memory_id=secret)

    async with in_use(rest, callers=12):
        assert await compacts(stack, compactor)

    with pytest.raises(Unavailable, match="may still be on disk"):
        await compact_if_due(compactor)
    await stack.sql("DROP INDEX slow")
    assert (await compact(compactor, quietly)).left == []
    assert not await compacts(stack, compactor)


async def test_a_login_that_may_not_compact_is_told_so(stack):
    with pytest.raises(SetupError, match="login that owns the database"):
        await compact_if_due(stack.worker)
