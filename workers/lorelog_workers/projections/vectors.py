"""Embeds the passages that the text projection made, and keeps Qdrant in step with them."""

from collections import defaultdict
from collections.abc import Sequence

from asyncpg import Record

from lorelog.database import statements
from lorelog.domain.entries import Passage
from lorelog.embedder import Vector
from lorelog.vectors import Point, TenantVectors, pack, unpack
from lorelog_workers.projections.batch import Batch, Logged

SQL = statements(__file__)
# Embedding is the slow part, so this is how long one tenant can keep the others waiting.
MOST_EMBEDDED = 24
MOST_SENT = 128


async def apply(batch: Batch) -> int:
    """A long text takes several batches. Its vectors are kept as they come; the checkpoint waits for the last."""
    tx, generation = batch.tx, batch.generation.generation
    index = batch.core.qdrant.of_tenant(batch.generation.collection, batch.tenant)
    if batch.is_first:
        await tx.execute(SQL["mark_unsent"], generation=generation)
    events = [event for event in batch.events if not event.type.startswith("session.")]
    subjects = list(dict.fromkeys(event.subject for event in events))
    unsent = await tx.fetch(SQL["unsent"], subjects=subjects, generation=generation, limit=MOST_SENT + 1)

    unembedded = [place for place, row in enumerate(unsent) if row["vector"] is None]
    cut = min([MOST_SENT, *unembedded[MOST_EMBEDDED:]])
    if unsent[:cut]:
        await _send(batch, index, unsent[:cut])
    # Subjects come in the order of their first event here, so all events before this one's are done.
    unfinished = unsent[cut]["subject"] if unsent[cut:] else None
    reached = next((event.position - 1 for event in events if event.subject == unfinished), batch.end)
    await _prune(batch, index, [event for event in events if event.subject < event.position <= reached])
    return reached


async def _send(batch: Batch, index: TenantVectors, rows: Sequence[Record]) -> None:
    texts = [_text(row) for row in rows if row["vector"] is None]
    embedded: list[Vector] = []
    if texts:
        embedder = await batch.core.embedders.get(batch.generation.model)
        embedded = await embedder.embed_passages(texts)
    fresh = iter(embedded)
    points = [
        Point(
            space=row["space"],
            subject=row["subject"],
            passage=row["passage"],
            facets=row["facets"],
            occurred_at=row["occurred_at"],
            vector=next(fresh) if row["vector"] is None else unpack(row["vector"]),
        )
        for row in rows
    ]
    await index.upsert(points)
    await batch.tx.execute(
        SQL["put"],
        generation=batch.generation.generation,
        subjects=[point.subject for point in points],
        passages=[point.passage for point in points],
        spaces=[point.space for point in points],
        positions=[row["position"] for row in rows],
        vectors=[pack(point.vector) for point in points],
    )


async def _prune(batch: Batch, index: TenantVectors, changes: Sequence[Logged]) -> None:
    """Delete the points of passages that an edit or an erasure has removed."""
    by_space: dict[int, set[int]] = defaultdict(set)
    for event in changes:
        by_space[event.space].add(event.subject)
    for space, subjects in by_space.items():
        rows = await batch.tx.fetch(SQL["passages"], subjects=list(subjects))
        await index.prune(space, list(subjects), keep=[(subject, passage) for subject, passage in rows])


def _text(row: Record) -> str:
    return Passage(title=row["title"], text=row["text"]).indexed
