"""Projects subjects into the Postgres read models and the full-text index.

Erasures need nothing here: their rows went with the payload, in the transaction that appended them.
"""

from lorelog.domain.text_rows import TABLES, project_stored
from lorelog.runtime.aside import aside
from lorelog.stores.eventlog.reader import load_spaces, load_stored
from lorelog.stores.postgres import statements
from lorelog_workers.projections.batch import Batch

SQL = statements(__file__)


async def apply(batch: Batch) -> int:
    tx = batch.tx
    spaces = await load_spaces(tx, {event.space for event in batch.events})
    stored = await load_stored(tx, (event.subject for event in batch.events))
    changed = list({event.subject for event in stored})
    known = {
        (subject, passage) for subject, passage in await tx.fetch(SQL["known_passages"], subjects=changed)
    }

    size = sum(len(event.payload or b"") for event in stored)
    spared = set() if batch.is_rebuild else known
    rows = await aside(size, project_stored, spaces, stored, batch.start, spared)
    if batch.is_rebuild:
        await tx.execute(SQL["pause_vectors"])
        await tx.execute(SQL["mark_points_stale"], rows=rows.json["entries"])
    await batch.before_writing()
    if known:
        await tx.execute(SQL["drop_cues"], subjects=changed)
    for table in TABLES:
        if rows.json[table] != "[]":
            await tx.execute(SQL[f"put_{table}"], rows=rows.json[table])
    if stale := known - rows.current:
        subjects, passages = zip(*stale, strict=True)
        await tx.execute(SQL["drop_passages"], subjects=list(set(subjects)), passages=passages)
    await tx.execute(SQL["merge_sizes"], spaces=list(spaces))
    return batch.end
