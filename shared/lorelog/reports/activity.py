"""What has gone on in a space lately: its events, and its sessions with those that have ended."""

from lorelog.app.call import Call
from lorelog.domain.entries import Findable
from lorelog.domain.fields import TITLE_LENGTH, title_of
from lorelog.domain.state import Insight, Memory, Message, Note, Session
from lorelog.retrieval.cursors import Cursors
from lorelog.retrieval.entries import Shelf, load_entries
from lorelog.retrieval.presentation import session_record
from lorelog.retrieval.view import current_view
from lorelog.stores.eventlog.reader import HEAD, load_states
from lorelog.stores.postgres import statements
from lorelog_client.wire.oversight import Activity, AllSessions, Happened, Paged

SQL = statements(__file__)
MAX_LIMIT = 100


async def recent_activity(call: Call, request: Paged) -> Activity:
    view = await current_view(call)
    now, limit, cursors = call.clock(), min(request.limit, MAX_LIMIT), Cursors(view, "activity")
    [before] = cursors.read(request.cursor, first=(HEAD,))
    async with call.reading() as tx:
        rows = await tx.fetch(SQL["events"], space=view.space.space, before=before, limit=limit + 1)
        subjects = list({row["subject"] for row in rows})
        entries = await load_entries(tx, subjects, Shelf(now, archived=True))
        sessions = await tx.fetch(SQL["descriptions"], subjects=subjects, now=now)
    named = {subject: (entry.id, _label(entry)) for subject, entry in entries.items()}
    named |= {row["subject"]: (row["id"], _cut(row["description"])) for row in sessions}
    # By the event that stored it. A later change may have named another agent.
    agents = {
        s: each.fields.agent for s, each in entries.items() if isinstance(each, Memory) and each.version == 1
    }
    results = []
    for position, subject, kind, at, key in rows[:limit]:
        public_id, label = named.get(subject, (None, None))
        results.append(
            Happened(
                position=position,
                type=kind,
                at=at,
                key_id=key,
                agent=agents.get(position),
                id=public_id,
                label=label,
            )
        )
    return Activity(
        results=results,
        next_cursor=cursors.write(results[-1].position) if len(rows) > limit else None,
        degraded=view.degraded,
    )


async def list_sessions(call: Call, request: Paged) -> AllSessions:
    view = await current_view(call)
    limit, cursors = min(request.limit, MAX_LIMIT), Cursors(view, "sessions")
    [before] = cursors.read(request.cursor, first=(HEAD,))
    async with call.reading() as tx:
        rows = await tx.fetch(
            SQL["sessions"], space=view.space.space, before=before, now=call.clock(), limit=limit + 1
        )
        subjects = [row["subject"] for row in rows[:limit]]
        states = await load_states(tx, subjects)
    return AllSessions(
        results=[
            session_record(each) for subject in subjects if isinstance(each := states.get(subject), Session)
        ],
        next_cursor=cursors.write(subjects[-1]) if len(rows) > limit else None,
        degraded=view.degraded,
    )


def _label(entry: Findable) -> str:
    match entry:
        case Memory():
            return title_of(entry.fields)
        case Message():
            return _cut(" ".join(entry.fields.content.split()))
        case Note():
            return entry.fields.name
        case Insight():
            return _cut(entry.fields.pattern)


def _cut(text: str) -> str:
    return text if len(text) <= TITLE_LENGTH else text[:TITLE_LENGTH] + "…"
