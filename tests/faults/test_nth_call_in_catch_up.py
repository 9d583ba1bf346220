"""Each call that a projection's batch makes is failed in turn. The projection still ends up as the log says."""

from contextlib import suppress

import pytest

from lorelog.app.core import Core
from lorelog.domain.errors import Unavailable
from lorelog_workers.catch_up import advance
from lorelog_workers.projections import PROJECTIONS
from lorelog_workers.projections.vectors import MAX_EMBEDDED
from tests.faults.cutting import AFTER, BEFORE, relayed, wire_embedder
from tests.repair.repairing import faults
from tests.support.stack import until

CALLS = [("postgres", name) for name in PROJECTIONS] + [
    ("qdrant", "vectors"),
    ("embedder", "vectors"),
    ("redis", "sessions"),
]
DONE = """SELECT c.position = h.position FROM checkpoints c JOIN heads h USING (tenant)
JOIN generations g USING (projection, generation) WHERE tenant = $1 AND projection = $2 AND state = 'active'"""


@pytest.fixture(scope="module")
async def worker(stack):
    """The only worker's core, whose calls can be failed, its tripwires, and a look into the database."""
    settings = stack.settings("worker")
    async with (
        stack.workers_stopped(),
        relayed(settings) as (wires, urls),
        Core.open(stack.settings("worker", **urls), stack.clock) as core,
        stack.connection() as database,
    ):
        with pytest.MonkeyPatch.context() as monkeypatch:
            wire_embedder(core, wires["embedder"], monkeypatch, stack.worker.embedders)
            yield core, wires, database


async def catch_up(core, database, tenant, names):
    async def done(name):
        await advance(core, PROJECTIONS[name], tenant)
        return await database.fetchval(DONE, tenant, name)

    # Skips the pause that follows a failure.
    await database.execute("UPDATE checkpoints SET retry_at = NULL WHERE tenant = $1", tenant)
    for name in names:
        await until(lambda name=name: done(name))


@pytest.mark.parametrize("when", [BEFORE, AFTER])
@pytest.mark.parametrize(("store", "name"), CALLS)
async def test_a_projection_converges_whichever_call_fails(stack, rest, worker, store, name, when):
    core, wires, database = worker
    needed = [*filter(None, [PROJECTIONS[name].follows]), name]
    filler = MAX_EMBEDDED if store == "embedder" else 0
    # Each round has subjects of its own, so a later one can't mend what an earlier one broke.
    for nth in wires[store].each_call():
        agent = rest.but(space=f"call {nth}")
        edited, dropped = await agent.store_all("Maria Keller sails to Oslo.", "Doomed: Anna is in Rome.")
        # This also recovers from the last round's fault.
        await catch_up(stack.worker, database, rest.tenant, needed)
        await agent.update_memory(memory_id=edited, content="Maria Keller flies to Bergen.", tags=["travel"])
        await agent.forget(memory_id=dropped)
        late, *_ = await agent.store_all(
            "Doomed: Tom is in Lima.", *(f"Crate {n} went to Paris." for n in range(1 + filler))
        )
        if name in ("text", "sessions"):
            await agent.start_session(description="Planning the move")
        await catch_up(stack.worker, database, rest.tenant, needed[:-1])

        with wires[store].armed(nth, when, lasting=store == "redis"), suppress(Unavailable):
            while (await advance(core, PROJECTIONS[name], rest.tenant)).more:
                pass

        causes = await database.fetch("SELECT error FROM checkpoints WHERE tenant = $1", rest.tenant)
        assert not any("could not be applied" in (cause or "") for (cause,) in causes), (
            "taken for a bad event"
        )
        # The failed batch may have left this one's vector in Qdrant, with no record of it in Postgres.
        await agent.forget(memory_id=late)

    await catch_up(stack.worker, database, rest.tenant, PROJECTIONS)
    assert await faults(stack, rest) == []
    assert len(await stack.points(rest)) == nth * (2 + filler)
    assert await stack.places_holding("Doomed: ") == set()
