"""A space's memories in order, now or as they once stood."""

from msgspec.structs import asdict

from lorelog.call import Call
from lorelog.database import statements
from lorelog.domain.facets import filter_of
from lorelog.domain.presentation import listed
from lorelog.domain.state import Memory
from lorelog.log.reader import HEAD, load_states, position_at
from lorelog.queries.cursors import Cursors
from lorelog.queries.entries import load_entries
from lorelog.queries.view import catch_up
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
        rows = await tx.fetch(
            SQL["page"],
            **asdict(filter_of(view.space, request, ["memory"], ["active"])),
            space=view.space.space,
            as_of=as_of,
            sort_by=request.sort_by,
            before_key=before_key,
            before_subject=before_subject,
            limit=limit + 1,
        )
        subjects = [row["subject"] for row in rows[:limit] if row["subject"] is not None]
        states = await (
            load_entries(tx, subjects, now) if as_of == HEAD else load_states(tx, subjects, as_of)
        )
        memories = [state for subject in subjects if isinstance(state := states.get(subject), Memory)]
        records = await memory_records(tx, memories, now)
    return Listed(
        results=[listed(record) for record in records],
        total=rows[0]["total"],
        next_cursor=cursors.write(rows[limit - 1]["key"], subjects[-1]) if len(rows) > limit else None,
        degraded=view.degraded,
    )
