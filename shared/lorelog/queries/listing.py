"""A space's memories in order, now or as they once stood."""

from datetime import UTC, datetime, timedelta

from msgspec.structs import asdict

from lorelog.call import Call
from lorelog.database import Transaction, statements
from lorelog.domain.facets import filter_of
from lorelog.domain.limits import LATEST
from lorelog.domain.presentation import listed
from lorelog.domain.state import Memory
from lorelog.log.reader import HEAD, load_states, position_at
from lorelog.queries.cursors import Cursors
from lorelog.queries.entries import load_entries
from lorelog.queries.tallies import count_memories, load_tallies
from lorelog.queries.view import View, catch_up
from lorelog.records import memory_records
from lorelog_client.wire.finding import Listed, ListMemories

SQL = statements(__file__)
MOST = 100


async def list_memories(call: Call, request: ListMemories) -> Listed:
    view = await catch_up(call)
    now, limit = call.core.clock(), min(request.limit, MOST)
    cursors = Cursors(view, f"memories by {request.sort_by}")
    before_key, before_subject = cursors.read(request.cursor, first=(HEAD, HEAD))
    async with call.reading() as tx:
        as_of = await position_at(tx, request.as_of)
        values = {
            **asdict(filter_of(view.space, request, ["memory"], ["active"])),
            "space": view.space.space,
            "before_subject": before_subject,
            "limit": limit + 1,
        }
        if _is_tallied(request) and (indexed := SQL.get(f"by_{request.sort_by}")):
            total = await _tallied_total(tx, view, request)
            rows = await tx.fetch(indexed, **values, before_time=time_of(before_key)) if total else []
        else:
            rows = await tx.fetch(
                SQL["scanned"], **values, as_of=as_of, sort_by=request.sort_by, before_key=before_key
            )
            total = rows[0]["total"]
        subjects = [row["subject"] for row in rows[:limit] if row["subject"] is not None]
        states = await (
            load_entries(tx, subjects, now) if as_of == HEAD else load_states(tx, subjects, as_of)
        )
        memories = [state for subject in subjects if isinstance(state := states.get(subject), Memory)]
        records = await memory_records(tx, memories, now)
    return Listed(
        results=[listed(record) for record in records],
        total=total,
        next_cursor=cursors.write(rows[limit - 1]["key"], subjects[-1]) if len(rows) > limit else None,
        degraded=view.degraded,
    )


def time_of(key: int) -> datetime:
    """The time that a cursor holds as microseconds. The first page's is later than any."""
    return LATEST if key == HEAD else datetime.fromtimestamp(0, UTC) + timedelta(microseconds=key)


def _is_tallied(request: ListMemories) -> bool:
    return request.as_of is None and not (request.tags or request.metadata or request.since or request.until)


async def _tallied_total(tx: Transaction, view: View, request: ListMemories) -> int:
    classes = (await load_tallies(tx, view.space.space, "class"))["class"]
    status = None if request.status == "all" else request.status or "active"
    return count_memories(classes, status, request.category, request.kind)
