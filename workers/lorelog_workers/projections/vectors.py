"""Embeds the passages that the text projection made, and keeps Qdrant in step with them."""

from collections import defaultdict
from collections.abc import Sequence

from asyncpg import Record

from lorelog.domain.entries import SMALL_WRITE, Passage
from lorelog.domain.events import SpaceErased
from lorelog.stores.embeddings import Vector
from lorelog.stores.postgres import statements
from lorelog.stores.qdrant.changing import Point, TenantVectors
from lorelog.stores.qdrant.points import pack, unpack
from lorelog_workers.projections.batch import Batch, Logged

SQL = statements(__file__)
# Embedding is the slow part, so this is how long one tenant can keep the others waiting.
MAX_EMBEDDED = 24
MAX_SENT = 128
LOOK_AHEAD = 5000


async def apply(batch: Batch) -> int:
    """A long text takes several batches. Its vectors are kept as they come; the checkpoint waits for the last."""
    index = batch.core.qdrant.of_tenant(batch.generation.collection, batch.tenant)
    if batch.is_first:
        await batch.tx.unhurried.execute(SQL["mark_unsent"], generation=batch.generation.generation)
    events = [event for event in batch.events if not event.type.startswith(("session.", "arc."))]
    rows, reached = await _next_unsent(batch, events, batch.end)
    if reached < batch.reachable and batch.generation.state == "active":
        fresh = await _fresh(batch, after=max(reached, batch.ahead))
        if fresh:
            await send(batch, index, fresh)
            return batch.start - 1
    changes = [event for event in events if event.subject < event.position or batch.is_rebuild]
    await _prune(batch, index, [event for event in changes if event.position <= reached])
    if rows:
        await send(batch, index, rows)
    await index.drop_spaces([e.space for e in events if e.type == SpaceErased.TYPE and e.position <= reached])
    return reached


async def _fresh(batch: Batch, after: int) -> Sequence[Record]:
    """Passages of small writes that wait behind a backlog. Someone is likely about to recall them."""
    if after >= batch.reachable:
        return []
    through = min(after + LOOK_AHEAD, batch.reachable)
    rows = await batch.tx.fetch(SQL["small_writes"], after=after, through=through, most=SMALL_WRITE)
    unsent, ahead = await _next_unsent(batch, [Logged(*row) for row in rows], through)
    await batch.tx.execute(SQL["move_ahead"], generation=batch.generation.generation, ahead=ahead)
    return unsent


async def _next_unsent(batch: Batch, events: Sequence[Logged], end: int) -> tuple[Sequence[Record], int]:
    """As many of the events' passages as one step takes, and the position that sending them will reach."""
    subjects = list(dict.fromkeys(event.subject for event in events))
    unsent = await batch.tx.fetch(
        SQL["unsent"],
        subjects=subjects,
        generation=batch.generation.generation,
        model=batch.generation.model,
        limit=MAX_SENT + 1,
    )
    unembedded = [place for place, row in enumerate(unsent) if row["vector"] is None]
    cut = min([MAX_SENT, *unembedded[MAX_EMBEDDED:]])
    # Subjects come in the order of their first event here, so all events before this one's are done.
    unfinished = unsent[cut]["subject"] if unsent[cut:] else None
    return unsent[:cut], next((event.position - 1 for event in events if event.subject == unfinished), end)


async def send(batch: Batch, index: TenantVectors, rows: Sequence[Record]) -> None:
    texts = [text_of(row) for row in rows if row["vector"] is None]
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
    batch.require_lock()
    await index.upsert(points)
    await batch.before_writing()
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


def text_of(row: Record) -> str:
    return Passage(title=row["title"], text=row["text"]).indexed
