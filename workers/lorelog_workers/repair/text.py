"""Compares the text projection with the log, and mends it in place.

A row that is right is never touched, and one that is wrong is overwritten rather than deleted. So nothing
cascades to its vectors or edges, and recall goes on giving the same answers.
"""

import asyncio

from lorelog.domain.text_rows import Rows, project
from lorelog.stores.postgres import Role, statements
from lorelog_workers.projections import text
from lorelog_workers.projections.batch import Batch
from lorelog_workers.repair.stretches import Flaw, Stretch, Subjects, read_subjects

SQL = statements(__file__)


async def find(stretch: Stretch) -> list[Flaw]:
    rows = await _rows(stretch.subjects)
    async with stretch.core.db.transaction(Role.WORKER, stretch.tenant) as tx:
        differences = await tx.fetch(SQL["differences"], **stretch.bounds, **rows.json)
    return [Flaw(subject, f"its rows in `{table}` differ from the log") for subject, table in differences]


async def mend(flaws: list[Flaw], batch: Batch) -> None:
    tx, flawed = batch.tx, {flaw.subject for flaw in flaws}
    subjects = await read_subjects(tx, flawed)
    rows = await _rows(subjects)
    await batch.before_writing()
    await tx.execute(
        SQL["clear"],
        subjects=list(flawed - subjects.unreadable),
        entries=rows.entries,
    )
    for table in ("entries", "past_versions", "cues", "sessions"):
        await tx.execute(text.SQL[f"put_{table}"], rows=rows.json[table])
    passages = rows.json["passages"]
    # Twice: inserting a missing passage may double its postings, and updating it then replaces them.
    for step in ("drop_other_passages", "put_passages", "put_passages"):
        await tx.execute(SQL[step], rows=passages, subjects=list(subjects.streams))


async def _rows(subjects: Subjects) -> Rows:
    return await asyncio.to_thread(project, subjects.spaces, subjects.streams.values(), 0, set())
