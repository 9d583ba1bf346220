"""An upgrade that changes what a projection writes rebuilds it, while the old rows serve."""

from contextlib import asynccontextmanager

import pytest

from lorelog.domain import entries, graph, text_rows
from lorelog.stores.postgres.generations import VERSIONS
from lorelog.stores.postgres.migrate import migrate
from lorelog_workers.catch_up import advance
from lorelog_workers.projections import PROJECTIONS
from tests.repair.repairing import CAT, CAT_BY_MEANING, faults, furnish

CHANGED = ("text", "vectors", "graph")


@pytest.fixture
def old_workers(stack):
    @asynccontextmanager
    async def running():
        """They write one more term and one more facet, and find no entities."""
        terms, facets_of = text_rows.terms, entries.facets_of
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(text_rows, "terms", lambda passage: [*terms(passage), "zebra"])
            patch.setattr(entries, "facets_of", lambda *given: [*facets_of(*given), 7])
            patch.setattr(text_rows, "facets_of", entries.facets_of)
            patch.setattr(graph, "edges_of", lambda *_: [])
            for name in CHANGED:
                patch.setitem(VERSIONS, name, VERSIONS[name] - 1)
            yield

    return running


async def catch_up(stack, agent):
    for projection in PROJECTIONS.values():
        while (await advance(stack.worker, projection, agent.tenant)).more:
            pass


async def test_a_changed_projection_is_rebuilt_on_upgrade_while_the_old_rows_serve(stack, rest, old_workers):
    async with stack.workers_stopped():
        await stack.sql("UPDATE generations SET version = version - 1 WHERE projection = ANY ($1)", CHANGED)
    async with old_workers():
        cat, ferry, _ = await furnish(rest)
        await rest.store_all(*(f"Crate {n} is in the loft." for n in range(260)))
        await rest.settled()
    assert {part for part, _, _ in await faults(stack, rest)} == {"text", "graph"}
    embedded = await stack.sql("SELECT vector FROM embeddings WHERE tenant = $1 ORDER BY 1", rest.tenant)

    async with stack.workers_stopped():
        await migrate(stack.settings("owner"))
        for _ in ("before", "part-way"):
            found = await rest.recall(query=CAT_BY_MEANING)
            assert (found["results"][0]["id"], found["degraded"]) == (cat, [])
            assert await rest.searched("ferry") == [ferry]
            assert (await rest.my_memory_stats())["lag"]["text"] > 0
            assert await faults(stack, rest) == []
            await advance(stack.worker, PROJECTIONS["text"], rest.tenant)
    await rest.settled()

    assert await faults(stack, rest) == []
    assert await rest.searched("zebra") == []
    assert not any(7 in point["facets"] for point in await stack.points(rest))
    assert (
        await stack.sql("SELECT vector FROM embeddings WHERE tenant = $1 ORDER BY 1", rest.tenant) == embedded
    )


async def test_what_an_old_worker_writes_during_a_rolling_upgrade_is_rebuilt_too(stack, rest, old_workers):
    await rest.store("Written before.")
    await rest.settled()
    async with stack.workers_stopped(), old_workers():
        cat = await rest.store(CAT)
        await catch_up(stack, rest)
        assert await rest.searched("zebra") == [cat]
    await rest.settled()

    assert await rest.searched("zebra") == []
    assert await faults(stack, rest) == []


def test_a_projection_is_as_new_as_the_one_that_it_follows():
    for projection in PROJECTIONS.values():
        assert VERSIONS[projection.name] >= VERSIONS.get(projection.follows, 1)
