"""A space's memories in order, now or as they once stood."""

from functools import partial

from asyncpg import Record
from msgspec.structs import asdict

from lorelog.app.call import Call
from lorelog.domain.state import Memory
from lorelog.memories.records import memory_records
from lorelog.memories.tallies import count_memories, load_tallies
from lorelog.retrieval.cursors import Cursors, time_of
from lorelog.retrieval.entries import Shelf, load_entries
from lorelog.retrieval.filters import filter_of, shows_archived
from lorelog.retrieval.presentation import listed
from lorelog.retrieval.view import View, current_view
from lorelog.stores.eventlog.reader import HEAD, position_at
from lorelog.stores.postgres import Transaction, statements
from lorelog_client.wire.finding import Listed, ListMemories

SQL = statements(__file__)
MAX_LIMIT = 100


async def list_memories(call: Call, request: ListMemories) -> Listed:
    return await list_slice(call, request, 0, min(request.limit, MAX_LIMIT))


async def list_slice(call: Call, request: ListMemories, start: int, stop: int) -> Listed:
    view, now = await current_view(call), call.clock()
    cursors = Cursors(view, f"memories by {request.sort_by}")
    place = cursors.read(request.cursor, first=(HEAD, HEAD))
    async with call.reading() as tx:
        as_of = await position_at(tx, request.as_of)
        rows, total = await _page(tx, view, request, as_of, place, stop + 1)
        subjects = [row["subject"] for row in rows[start:stop] if row["subject"] is not None]
        states = await load_entries(tx, subjects, Shelf(now, as_of, shows_archived(request)))
        memories = [state for subject in subjects if isinstance(state := states.get(subject), Memory)]
        records = await memory_records(tx, memories, now)
    return Listed(
        results=[listed(record) for record in records],
        total=total - (len(subjects) - len(memories)),
        next_cursor=cursors.write(rows[stop - 1]["key"], rows[stop - 1]["subject"]) if rows[stop:] else None,
        degraded=view.degraded,
    )


async def _page(
    tx: Transaction, view: View, request: ListMemories, as_of: int, place: tuple[int, ...], limit: int
) -> tuple[list[Record], int]:
    """The page's subjects with their sort keys, and how many memories pass the filter."""
    before_key, before_subject = place
    fetch = partial(
        tx.fetch,
        **asdict(filter_of(view.space, request, ["memory"], ["active"])),
        space=view.space.space,
        as_of=as_of,
        sort_by=request.sort_by,
        before_key=before_key,
        before_time=None if request.sort_by == "weight" else time_of(before_key),
        before_subject=before_subject,
        limit=limit,
    )
    tallied = not (request.tags or request.metadata or request.since or request.until)
    if tallied and as_of == HEAD:
        classes = (await load_tallies(tx, view.space.space, "class"))["class"]
        status = None if request.status == "all" else request.status or "active"
        total = count_memories(classes, status, request.category, request.kind)
        return await fetch(SQL[f"by_{request.sort_by}"]) if total else [], total
    rows = await fetch(SQL["past" if tallied and request.sort_by == "created_at" else "scanned"])
    return rows, rows[0]["total"]
