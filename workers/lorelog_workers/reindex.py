"""Builds a vector generation for another model beside the live one, then switches reads to it.

The building is ordinary catch-up: workers join in, and all progress is in checkpoints, so it can be resumed.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from lorelog.app.core import Core
from lorelog.domain.errors import Conflict
from lorelog.stores.postgres import Role, Transaction, statements
from lorelog.stores.postgres.generations import Generation, load_generations
from lorelog_workers.catch_up import advance
from lorelog_workers.projections import PROJECTIONS
from lorelog_workers.vector_collections import RETIREMENT_SECONDS, Collections, drop_retired

SQL = statements(__file__)
IDLE_SECONDS = 0.1


class Standing(NamedTuple):
    """In events, over all tenants."""

    done: int
    total: int
    error: str | None


async def reindex(core: Core, model: str, report: Callable[[Standing], None]) -> bool:
    """False if the model was in use already. Naming that one abandons a reindex to any other."""
    # Before anything is recorded, so that a mistyped name changes nothing.
    await core.embedders.get(model)
    generation = await _begin(core, model)
    if generation is not None:
        await _replace_active(core, generation, "vectors", report)
    await drop_retired(core)
    return generation is not None


async def renew_collection(core: Core, report: Callable[[Standing], None]) -> None:
    """Moves to a new collection of the same model, whose files have never held a deleted vector."""
    async with core.db.transaction(Role.WORKER, None) as tx:
        current = await _locked_generations(tx)
        model = current["active"].model
        if building := current.get("building"):
            if building.model != model:
                raise Conflict(f"A reindex to {building.model} is under way. Finish or abandon it first.")
            # Left by an interrupted run, and things may have been forgotten since.
            await tx.execute(SQL["retire"], generation=building.generation)
        generation = Generation(**await tx.one(SQL["begin"], model=model))
    # As far as the text: during a refill the live generation has vectors past its checkpoint, which would be lost.
    await _replace_active(core, generation, "text", report)
    await drop_retired(core)


async def renew_if_outdated(core: Core) -> None:
    """A collection from before a failover may hold what the log has lost. Every worker joins in, and one switches."""
    async with core.db.transaction(Role.WORKER, None) as tx:
        if not await tx.first(SQL["outdated"], state="active"):
            return
        current = await _locked_generations(tx)
        model, building = current["active"].model, current.get("building")
        # A reindex comes first. Its collection is then renewed in turn.
        if not await tx.first(SQL["outdated"], state="active") or (building and building.model != model):
            return
        if building and await tx.first(SQL["outdated"], state="building"):
            await tx.execute(SQL["retire"], generation=building.generation)
            building = None
        generation = building or Generation(**await tx.one(SQL["begin"], model=model))
    with suppress(Conflict):
        await _replace_active(core, generation, "text", lambda _: None)


async def _replace_active(
    core: Core, generation: Generation, rival: str, report: Callable[[Standing], None]
) -> None:
    await Collections(core).ensure(generation)
    await _build(core, generation, rival, report)
    await _switch(core, generation)
    await asyncio.sleep(RETIREMENT_SECONDS)


async def _begin(core: Core, model: str) -> Generation | None:
    async with core.db.transaction(Role.WORKER, None) as tx:
        current = await _locked_generations(tx)
        if building := current.get("building"):
            if building.model == model:
                return building
            await tx.execute(SQL["retire"], generation=building.generation)
        if current["active"].model == model:
            return None
        return Generation(**await tx.one(SQL["begin"], model=model))


async def _build(core: Core, generation: Generation, rival: str, report: Callable[[Standing], None]) -> None:
    # A tenant that has caught up once is close enough: writes that never stop must not put the switch off.
    caught_up: set[int] = set()
    while True:
        async with core.db.transaction(Role.WORKER, None) as tx:
            _expect_wanted(generation, await load_generations(tx))
            rows = await tx.fetch(SQL["progress"], generation=generation.generation, rival=rival)
        caught_up |= {row["tenant"] for row in rows if row["done"] >= row["total"]}
        done, total = sum(min(row["done"], row["total"]) for row in rows), sum(row["total"] for row in rows)
        report(Standing(done, total, next((row["error"] for row in rows if row["error"]), None)))
        if all(row["tenant"] in caught_up for row in rows):
            return
        behind = [row["tenant"] for row in rows if row["done"] < row["total"]]
        steps = [await advance(core, PROJECTIONS["vectors"], tenant, ["building"]) for tenant in behind]
        if not any(step.more for step in steps):
            await asyncio.sleep(IDLE_SECONDS)


async def _switch(core: Core, generation: Generation) -> None:
    async with core.db.transaction(Role.WORKER, None) as tx:
        current = await _locked_generations(tx)
        _expect_wanted(generation, list(current.values()))
        await tx.execute(SQL["retire"], generation=current["active"].generation)
        await tx.execute(SQL["activate"], generation=generation.generation)


async def _locked_generations(tx: Transaction) -> dict[str, Generation]:
    await tx.execute(SQL["lock"])
    return {each.state: each for each in await load_generations(tx) if each.projection == "vectors"}


def _expect_wanted(generation: Generation, current: list[Generation]) -> None:
    """Being built, or in use already because another process has finished it."""
    if generation.generation not in [each.generation for each in current]:
        raise Conflict("Another `lorelog reindex` or `lorelog compact` has replaced this one.")
