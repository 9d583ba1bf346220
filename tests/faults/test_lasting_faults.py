"""A key that is violated every time is a fault, not a race. A commit whose reply is lost counts once."""

from contextlib import asynccontextmanager, suppress

import pytest

from lorelog.auth import meter
from lorelog.domain.errors import Unavailable
from tests.faults.cutting import AFTER, BEFORE, relayed
from tests.support.stack import until


@asynccontextmanager
async def violating(stack, table, agent):
    """Every new row of the agent's in the table violates a foreign key."""
    await stack.sql(
        "CREATE FUNCTION violate() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE foreign_key_violation; END'"
    )
    await stack.sql(
        f"CREATE TRIGGER violate BEFORE INSERT ON {table} FOR EACH ROW WHEN (NEW.tenant = {agent.tenant}) "
        "EXECUTE FUNCTION violate()"
    )
    try:
        yield
    finally:
        await stack.sql("DROP FUNCTION violate CASCADE")


async def test_a_lasting_violation_pauses_its_projection_and_says_so(stack, rest):
    async def paused():
        return (await rest.my_memory_stats())["paused"]

    async with stack.replica(read_wait_seconds=0.05) as (_, url), violating(stack, "entries", rest):
        rest = rest.but(url=url)
        memory_id = await rest.store("The ferry leaves at noon.")
        assert "ForeignKeyViolationError" in (await until(paused, 30))["text"]
    rest = rest.but(url=stack.url)
    await rest.settled()
    assert await rest.searched("ferry") == [memory_id]


async def test_a_lasting_violation_is_an_error_to_a_caller_not_a_reason_to_retry_or_a_404(stack, rest):
    memory_id = await rest.store("The ferry leaves at noon.")
    async with violating(stack, "accesses", rest):
        assert (await rest.request("GET", f"/v1/memories/{memory_id}")).status_code == 500
    async with violating(stack, "events", rest):
        assert (await rest.request("POST", "/v1/memories", {"content": "Pier 4."})).status_code == 500


@pytest.mark.parametrize("when", [BEFORE, AFTER])
async def test_usage_counts_once_whichever_call_to_postgres_fails(stack, rest, when, monkeypatch):
    monkeypatch.setattr(meter, "FLUSH_SECONDS", 3600)
    settings = stack.settings("all")
    async with relayed(settings) as (wires, urls), stack.replica(**urls) as (core, url):
        for calls in wires["postgres"].each_call():
            await rest.but(url=url).getting_started()
            with wires["postgres"].armed(calls, when), suppress(Unavailable):
                await core.meter.flush()
            await core.meter.flush()
    assert await stack.sql("SELECT sum(reads) FROM usage WHERE tenant = $1", rest.tenant) == [(calls,)]
