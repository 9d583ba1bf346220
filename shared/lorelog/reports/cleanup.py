"""Memories that may no longer earn their place: those that have faded, and those said twice."""

import asyncio
import math
from collections.abc import Sequence
from datetime import datetime, timedelta

import numpy as np

from lorelog.app.call import Call
from lorelog.domain import decay
from lorelog.domain.chain import microseconds
from lorelog.domain.errors import Unavailable
from lorelog.domain.graph import ALSO_HOLDS
from lorelog.domain.limits import EARLIEST
from lorelog.domain.state import Memory
from lorelog.graph.edges import mean_vectors
from lorelog.memories.records import memory_records
from lorelog.retrieval.cursors import Cursors, time_of
from lorelog.retrieval.entries import Shelf, load_entries
from lorelog.retrieval.presentation import listed
from lorelog.retrieval.view import current_view
from lorelog.stores.embeddings import EmbedderError, Vector
from lorelog.stores.embeddings.embedders import Embedders
from lorelog.stores.eventlog.reader import HEAD, load_ids
from lorelog.stores.postgres import Transaction, statements
from lorelog_client.wire.memories import MemoryRecord
from lorelog_client.wire.oversight import Faded, NearDuplicates, Paged, Twins

SQL = statements(__file__)
MAX_LIMIT = 100
# A memory has faded once it keeps no more than this share of its weight.
FADED_SHARE = 0.5
# How far twins are along the way from two wordings of one thought to the very same text.
SAMENESS = 0.6
# All pairs of a large space are too many to compare. A page checks STEP memories, against REACH older ones too.
STEP, REACH = 500, 1000


async def faded_memories(call: Call, request: Paged) -> Faded:
    view = await current_view(call)
    now, limit = call.clock(), min(request.limit, MAX_LIMIT)
    cursors = Cursors(view, "faded")
    after_key, after_subject = cursors.read(request.cursor, first=(microseconds(EARLIEST), 0))
    async with call.reading() as tx:
        rows = await tx.fetch(
            SQL["faded"],
            space=view.space.space,
            after_time=time_of(after_key),
            after_subject=after_subject,
            unchanged_since=now - timedelta(days=math.log(FADED_SHARE, decay.DAILY)),
            now=now,
            share=FADED_SHARE,
            daily=decay.DAILY,
            per_access=decay.PER_ACCESS,
            most_from_accesses=decay.MAX_FROM_ACCESSES,
            limit=limit + 1,
        )
        records = await _records(tx, [row["subject"] for row in rows[:limit]], now)
    last = rows[limit - 1] if len(rows) > limit else None
    return Faded(
        results=list(records.values()),
        next_cursor=cursors.write(microseconds(last["updated_at"]), last["subject"]) if last else None,
        degraded=view.degraded,
    )


async def near_duplicates(call: Call, request: Paged, *, embedders: Embedders) -> NearDuplicates:
    view = await current_view(call, "graph", "vectors")
    limit, cursors = min(request.limit, MAX_LIMIT), Cursors(view, "near-duplicates")
    before_key, before_subject = cursors.read(request.cursor, first=(HEAD, HEAD))
    try:
        scale = (await embedders.get(view.vectors.model)).model.scale
    except EmbedderError as error:
        raise Unavailable("Memories can't be compared while the embedding model is unavailable.") from error
    async with call.reading() as tx:
        rows = await tx.fetch(
            SQL["newest"],
            space=view.space.space,
            before_time=time_of(before_key),
            before_subject=before_subject,
            limit=STEP + REACH,
        )
        subjects = [row["subject"] for row in rows]
        vectors = await mean_vectors(tx, subjects, view.vectors.generation)
        links = await tx.fetch(SQL["links"], subjects=subjects, relation=ALSO_HOLDS)
        ids = await load_ids(tx, subjects) if links else {}
    subject_of = {public_id: subject for subject, public_id in ids.items()}
    apart = [(subject, subject_of.get(to)) for subject, to in links]
    checked = STEP if len(rows) == STEP + REACH else len(rows)
    least = scale.alike + SAMENESS * (1 - scale.alike)
    pairs = await asyncio.to_thread(_twins, subjects, vectors, apart, checked, least)
    if len(pairs) > limit:
        pairs, checked = pairs[:limit], subjects.index(pairs[limit][0])
    async with call.reading() as tx:
        records = await _records(tx, list({s for pair in pairs for s in pair[:2]}), call.clock())
    last = rows[checked - 1] if checked < len(rows) else None
    return NearDuplicates(
        results=[
            Twins(newer=records[newer], older=records[older], similarity=similarity)
            for newer, older, similarity in pairs
            if newer in records and older in records
        ],
        checked=checked,
        next_cursor=cursors.write(microseconds(last["created_at"]), last["subject"]) if last else None,
        degraded=view.degraded,
    )


def _twins(
    newest_first: Sequence[int],
    vectors: dict[int, Vector],
    apart: list[tuple[int, int | None]],
    checked: int,
    least: float,
) -> list[tuple[int, int, float]]:
    """Each of the first `checked` with the closest older one and their cosine, where that is high enough."""
    subjects = [subject for subject in newest_first if subject in vectors]
    own = sum(subject in vectors for subject in newest_first[:checked])
    if not own:
        return []
    matrix = np.array([vectors[subject] for subject in subjects])
    cosines = np.triu(matrix[:own] @ matrix.T, k=1)
    rows: dict[int | None, int] = {subject: row for row, subject in enumerate(subjects)}
    for first, second in (sorted(rows.get(each, -1) for each in pair) for pair in apart):
        if 0 <= first < own:
            cosines[first, second] = 0
    return [
        (subjects[row], subjects[older], min(1.0, round(float(cosines[row, older]), 3)))
        for row, older in enumerate(cosines.argmax(axis=1))
        if cosines[row, older] >= least
    ]


async def _records(tx: Transaction, subjects: Sequence[int], now: datetime) -> dict[int, MemoryRecord]:
    memories = [
        each for each in (await load_entries(tx, subjects, Shelf(now))).values() if isinstance(each, Memory)
    ]
    records = await memory_records(tx, memories, now)
    return {memory.subject: listed(record) for memory, record in zip(memories, records, strict=True)}
