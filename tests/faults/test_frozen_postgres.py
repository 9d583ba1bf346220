import asyncio

import pytest

from lorelog.domain.errors import Unavailable
from lorelog.stores.postgres import Database, Role, pool
from lorelog.stores.postgres.connecting import CONNECT_SECONDS
from lorelog.stores.postgres.pool import STATEMENT_SECONDS
from lorelog.stores.postgres.sql import Statement
from lorelog.stores.postgres.watchdog import QUIET_SECONDS
from tests.faults.signals import frozen
from tests.support.agents import Refused
from tests.support.stack import until


async def test_callers_are_refused_rather_than_kept_waiting_and_served_again_after(stack, rest):
    memory_id = await rest.store("Kept.")

    async def ready():
        return (await rest.request("GET", "/readyz")).is_success

    with frozen(stack.stores.children["postgres"].process.pid):
        calls = [rest.store("Lost?"), rest.list_memories(), rest.mcp.recall(query="x")]
        async with asyncio.timeout(STATEMENT_SECONDS / 2):
            refusals = await asyncio.gather(*calls, return_exceptions=True)
        assert all(isinstance(each, Refused) and each.status == 503 for each in refusals), refusals
        with pytest.raises(Refused, match="Postgres is not answering"):
            await rest.list_memories()

    await until(ready)
    assert memory_id in await rest.listed()


async def test_a_slow_statement_is_not_taken_for_an_outage(stack):
    async with stack.operator.transaction(Role.OPERATOR, None) as tx:
        seconds = 2 * QUIET_SECONDS + CONNECT_SECONDS + 0.5
        assert await tx.connection.fetchval(f"SELECT 1 FROM pg_sleep({seconds})") == 1


async def test_only_an_unhurried_statement_outlasts_the_limit(stack, monkeypatch):
    monkeypatch.setattr(pool, "STATEMENT_SECONDS", 0.3)
    slow = Statement("SELECT 1 FROM pg_sleep(0.6)", ())
    async with Database.open(stack.worker.settings) as db:
        async with db.transaction(Role.WORKER, None) as tx:
            assert await tx.unhurried.first(slow)
        with pytest.raises(Unavailable, match="TimeoutError"):
            async with db.transaction(Role.WORKER, None) as tx:
                await tx.first(slow)
