"""Compares the knowledge graph with the log, and mends it."""

import asyncio

from lorelog.domain.graph import edges_as_json
from lorelog.domain.state import Memory
from lorelog.stores.postgres import Role, statements
from lorelog_workers.projections import graph
from lorelog_workers.projections.batch import Batch
from lorelog_workers.repair.stretches import Flaw, Stretch, read_subjects

SQL = statements(__file__)


async def find(stretch: Stretch) -> list[Flaw]:
    subjects = stretch.subjects
    memories = [state for state in subjects.states.values() if isinstance(state, Memory)]
    edges = await asyncio.to_thread(edges_as_json, subjects.space_of, memories)
    async with stretch.core.db.transaction(Role.WORKER, stretch.tenant) as tx:
        rows = await tx.fetch(SQL["differences"], **stretch.bounds, edges=edges)
    return [Flaw(row["subject"], "its rows in `edges` differ from the log") for row in rows]


async def mend(flaws: list[Flaw], batch: Batch) -> None:
    subjects = await read_subjects(batch.tx, {flaw.subject for flaw in flaws})
    await graph.refresh(batch, subjects.space_of, subjects.states.values())
