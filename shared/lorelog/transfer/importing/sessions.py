"""A session keeps its id if the space has never used it, and what names the session follows it if not."""

from msgspec.structs import replace

from lorelog.domain.errors import Invalid
from lorelog.domain.events import Event, SessionEnded, SessionStarted, SessionText, SessionUpdated
from lorelog.domain.identity import session_fingerprint
from lorelog.domain.sessions import RETENTION
from lorelog.domain.state import Memory, Session, session_number
from lorelog.transfer.importing.outcome import Outcome
from lorelog.transfer.importing.placing import PlacedSession, Placing
from lorelog.transfer.rows import MemoryRow, SessionRow

EXPIRED = Outcome("skipped", "The session ended more than 48 hours ago, so it and its notes were skipped.")
ERASED = Outcome(
    "skipped", "This session was erased here, so it and its notes were skipped. `overwrite` brings them back."
)


async def place_session(placing: Placing, row: SessionRow, home: str) -> Outcome:
    append, key = placing.append, (home, row.id)
    if (row.status == "completed") != (row.ended_at is not None):
        raise Invalid("A session has `ended_at` exactly when its `status` is completed.")
    if row.ended_at and row.ended_at <= append.at - RETENTION:
        placing.sessions[key] = None
        return EXPIRED
    known = await append.matching(Session, session_fingerprint(append.space, row.description, row.created_at))
    if known:
        gone = known.expires_at is not None and known.expires_at <= append.at
        placing.sessions[key] = None if gone else PlacedSession(known.id, known.subject)
        return EXPIRED if gone else Outcome("skipped")
    # Not by its id, which an import may have changed.
    if not placing.overwrite and row.created_at in await placing.erased_starts():
        placing.sessions[key] = None
        return ERASED

    started, number = append.space.sessions_started, session_number(row.id)
    if number is None or await placing.guard(row.id, "session"):
        number = started + 1
    session = append.create(Session, _events(placing, row, number))
    _reserve(placing, started)
    placed = placing.sessions[key] = PlacedSession(session.id, session.subject)
    placing.began_session(placed)
    if session.id != row.id:
        placing.remarks.note(f"Session {row.id} is now {session.id}, since its id was taken.")
    return Outcome("created")


async def in_its_session(placing: Placing, row: MemoryRow, home: str, known: Memory | None) -> MemoryRow:
    """A memory outlives its session, and must not end up in an unrelated one that has the same id."""
    named = row.fields.session_id
    if named is None:
        return row
    if placed := placing.sessions.get((home, named)):
        return _with(row, session_id=placed.id)
    guard = await placing.guard(named, "session")
    if guard is None:
        _reserve(placing, session_number(named) or 0)
    # A row with no past was written for this space, and means the session that is here.
    elif not guard.erased and row.origin.created_at and not (known and known.fields.session_id == named):
        placing.remarks.note(
            "Some memories came from a session that isn't in the file, and whose id is in use here. "
            "They have that id in `metadata`, as `imported_session_id`."
        )
        return _with(row, session_id=None, metadata=row.fields.metadata | {"imported_session_id": named})
    return row


def _events(placing: Placing, row: SessionRow, number: int) -> list[Event]:
    work = SessionText(progress=row.progress, tasks=[task.text for task in row.tasks])
    done = [index for index, task in enumerate(row.tasks) if task.done]
    events: list[Event] = [
        SessionStarted(text=SessionText(description=row.description), number=number, dated=row.created_at),
        SessionUpdated(text=work, completed=done, dated=row.updated_at or row.created_at),
    ]
    if row.ended_at:
        deadline = min(row.ended_at, placing.append.at) + RETENTION
        events.append(
            SessionEnded(text=SessionText(summary=row.summary), expires_at=deadline, dated=row.ended_at)
        )
    return events


def _reserve(placing: Placing, number: int) -> None:
    """Sessions started later get higher numbers than this."""
    space = placing.append.space
    placing.append.space = replace(space, sessions_started=max(space.sessions_started, number))


def _with(row: MemoryRow, **changes: object) -> MemoryRow:
    return row._replace(given=row.given | changes, fields=replace(row.fields, **changes))
