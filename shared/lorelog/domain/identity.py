"""What makes a subject the same one again: its id, or its fingerprint. Both are stored as keyed digests."""

from datetime import datetime

from lorelog.domain.chain import microseconds
from lorelog.domain.events import InsightFields, MemoryFields, MessageFields, NoteFields
from lorelog.domain.fields import title_of
from lorelog.domain.folders import anchored_folders
from lorelog.domain.space import Space
from lorelog.domain.state import Arc, Memory, Session, State


def id_digest(space: Space, public_id: str, *, session: bool) -> bytes:
    """Sessions count apart, so that a memory's own id can never take a session's number."""
    return space.digest("session-id" if session else "id", public_id)


def fingerprint(space: Space, fields: MemoryFields | MessageFields | NoteFields | InsightFields) -> bytes:
    match fields:
        case MemoryFields():
            occurred = "" if fields.occurred_at is None else microseconds(fields.occurred_at)
            place = (*_reach(fields), fields.session_id or "", occurred)
            return space.digest("memory", fields.content, title_of(fields), *place)
        case MessageFields():
            return message_fingerprint(space, fields.thread, fields.role, fields.content)
        case NoteFields():
            return note_fingerprint(space, fields.name, fields.session_id)
        case InsightFields():
            return space.digest("insight", loosely(fields.pattern), loosely(fields.cause))


def message_fingerprint(space: Space, thread: str, role: str, content: str) -> bytes:
    """A client may trim a streamed reply before it sends it again."""
    return space.digest("message", thread, role, content.strip())


def thread_number(space: Space, name: str) -> int:
    """Of a thread of messages, which has nothing to do with memories that name the same thread."""
    return space.number("messages", name)


def note_fingerprint(space: Space, name: str, session_id: str | None) -> bytes:
    return space.digest("note", name, session_id or "")


def shelved_fingerprint(space: Space, fields: MemoryFields) -> bytes:
    """Of a memory that is no longer active. Only an import looks for it, so as not to add it again."""
    return space.digest("shelved", fingerprint(space, fields))


def session_fingerprint(space: Space, description: str, created_at: datetime) -> bytes:
    """How an import knows a session again, whatever number it was given."""
    return space.digest("session", description, microseconds(created_at))


def failure_fingerprint(space: Space, conversation: str | None) -> bytes:
    """Shared by a conversation's failed commands that may still be fixed."""
    return space.digest("failure", conversation or "")


def pending_fingerprint(space: Space) -> bytes:
    """Shared by the arcs that wait to be distilled."""
    return space.digest("pending-arc")


def current_fingerprint(space: Space, state: State | None) -> bytes | None:
    """None for a subject that no write looks for."""
    if state is None:
        return None
    if isinstance(state, Session):
        return session_fingerprint(space, state.description, state.created_at)
    if isinstance(state, Arc):
        if state.fixed is None:
            return failure_fingerprint(space, state.conversation)
        return None if state.resolved else pending_fingerprint(space)
    if isinstance(state, Memory) and state.fields.status != "active":
        return shelved_fingerprint(space, state.fields)
    return fingerprint(space, state.fields)


def loosely(text: str) -> str:
    return " ".join(text.casefold().split())


def _reach(fields: MemoryFields) -> tuple[str, str]:
    match fields.scope:
        case "branch":
            return "branch", fields.branch or ""
        case "session":
            return "session", fields.conversation or ""
        case "path-subtree":
            return "path-subtree", "\0".join(anchored_folders(fields))
        case "workspace" | "repo":
            return "workspace", ""
