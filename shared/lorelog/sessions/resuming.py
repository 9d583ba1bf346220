"""Listing and resuming working sessions."""

from contextlib import suppress

from msgspec.structs import asdict, replace

from lorelog.app.call import Call
from lorelog.domain import sessions
from lorelog.domain.state import Note, Session
from lorelog.domain.weights import HIGH_FROM
from lorelog.retrieval.entries import Choice, Shelf, load_hits
from lorelog.retrieval.filters import filter_of
from lorelog.retrieval.presentation import note_summary, preview, session_record
from lorelog.retrieval.recall import recall_in
from lorelog.retrieval.view import View, current_view
from lorelog.sessions.notes import newest_notes
from lorelog.stores.eventlog import reader
from lorelog.stores.postgres import statements
from lorelog.stores.redis import Redis, RedisError
from lorelog.stores.redis.session_cache import SessionCache
from lorelog.stores.vector_search import VectorSearch
from lorelog_client.wire.finding import Recall
from lorelog_client.wire.sessions import Resumed, ResumeSession, SessionNote, Sessions, SessionSummary
from lorelog_client.wire.values import Nothing

SQL = statements(__file__)
MAX_NOTES = 20
MAX_MADE = 30
MAX_CHECKPOINTS = 5
QUERY_LENGTH = 1000


async def my_sessions(call: Call, _: Nothing) -> Sessions:
    view = await current_view(call)
    async with call.reading() as tx:
        rows = await tx.fetch(SQL["active"], space=view.space.space)
    return Sessions(results=[SessionSummary(**row, status="active") for row in rows], degraded=view.degraded)


async def resume_session(
    call: Call, request: ResumeSession, *, vectors: VectorSearch, redis: Redis
) -> Resumed:
    view = await current_view(call, "vectors")
    session = sessions.active(await _load(call, redis, view, request.session_id))
    about = Recall(
        query=f"{session.description[:QUERY_LENGTH]}\n{(session.progress or '')[:QUERY_LENGTH]}",
        branch=request.branch,
        conversation=request.conversation,
    )
    async with call.reading() as tx:
        notes = await newest_notes(tx, view.space, session.id, MAX_NOTES + 1)
        rows = await tx.fetch(
            SQL["own_memories"],
            space=view.space.space,
            session_id=session.id,
            reaches=filter_of(view.space, about, [], []).reaches,
            high=HIGH_FROM,
            checkpoints=MAX_CHECKPOINTS,
            made=MAX_MADE + 1,
        )
        own = await load_hits(tx, [Choice(row["subject"]) for row in rows], Shelf(call.clock()))
    recalled = await recall_in(call, vectors, [view], about, ["memory", "insight"])
    known = {hit.id for hit in own.values()}
    notices = []
    if len(notes) > MAX_NOTES:
        notices.append(f"Only the newest {MAX_NOTES} notes are shown. `my_notes` lists them all.")
    if sum(hit.session_id == session.id for hit in own.values()) > MAX_MADE:
        notices.append("Only the newest memories made in this session are shown. `recall` finds the others.")
    return Resumed(
        **asdict(replace(session_record(session), notices=notices)),
        notes=[_attached(note) for note in notes[:MAX_NOTES]],
        memories=[*own.values(), *(hit for hit in recalled.results if hit.id not in known)],
        insights=recalled.insights,
        degraded=recalled.degraded,
    )


async def _load(call: Call, redis: Redis, view: View, session_id: str) -> Session:
    """From Redis if it holds the session's latest position, else from the log."""
    now, cache = call.clock(), SessionCache(redis, view.epoch, call.key.tenant)
    async with call.reading() as tx:
        guard = await reader.locate(tx, view.space, session_id, now, "session")
    with suppress(RedisError):
        if cached := await cache.get(guard.subject, guard.position):
            return cached
    async with call.reading() as tx:
        session = await reader.load_state(tx, Session, guard.subject)
    if session is None:
        raise reader.missing("session", session_id)
    with suppress(RedisError):
        # Never over what is there: a worker may have written something newer meanwhile.
        await cache.put(session, now, only_if_absent=True)
        # An erasure that commits after this look is followed by a worker, which drops the copy.
        async with call.reading() as tx:
            kept = await tx.first(SQL["space_is_kept"], space=view.space.space)
        if kept is None:
            await cache.drop(session.subject)
    return session


def _attached(note: Note) -> SessionNote:
    content, truncated = preview(note.fields.content)
    return SessionNote(**asdict(note_summary(note)), content=content, truncated=truncated)
