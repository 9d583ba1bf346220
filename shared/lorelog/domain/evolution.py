"""How each event changes its subject."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

import msgspec
from msgspec.structs import replace

from lorelog.domain import events as e
from lorelog.domain.events import InsightFields, MemoryFields, MessageFields, NoteFields, Recorded
from lorelog.domain.state import Arc, Insight, Memory, Message, Note, Session, State, session_id
from lorelog.domain.values import Task


def fold(stream: Iterable[Recorded]) -> State | None:
    state = None
    for recorded in stream:
        state = evolve(state, recorded)
    return state


def evolve(state: State | None, recorded: Recorded) -> State | None:
    """None is a subject that doesn't exist: not yet, or no longer."""
    at = (isinstance(recorded.event, e.Datable) and recorded.event.dated) or recorded.at
    now: dict[str, Any] = {"position": recorded.position, "updated_at": at}
    whole = {"subject": recorded.subject, **now}
    match recorded.event, state:
        case e.Erasure(), _:
            return None
        case e.MemoryStored(text=MemoryFields() as fields) as event, _:
            links: dict[str, Any] = {"supersedes": event.supersedes, "contradicts": event.contradicts}
            created_at = event.created_at or at
            return Memory(
                fields=fields, created_at=created_at, version=event.memory_version, **links, **whole
            )
        case e.MemoryLinked() as event, Memory() as memory:
            links = {"supersedes": event.supersedes, "contradicts": event.contradicts}
            successor = event.superseded_by or event.contradicted_by
            return replace(memory, position=recorded.position, replaced_by=successor, **links)
        case e.MemoryRenewed(), Memory() as memory:
            return replace(memory, position=recorded.position, renewed_at=at)
        case e.MessageAdded(text=MessageFields() as message), _:
            return Message(fields=message, created_at=at, **whole)
        case e.NoteSaved(text=NoteFields() as note) as event, _:
            size = len(note.content.encode())
            return Note(fields=note, size=size, session=event.session, created_at=event.created_at, **whole)
        case e.InsightObserved(text=InsightFields() as insight) as event, _:
            return Insight(
                fields=insight,
                confidence=event.confidence,
                observations=event.observations,
                created_at=event.created_at,
                **whole,
            )
        case e.SessionStarted(text=e.SessionText(description=str(description)), number=number), _:
            return Session(id=session_id(number), description=description, created_at=at, **whole)
        case e.ArcFailed(text=e.ArcText() as text, expires_at=expires_at), _:
            return Arc(
                failed=text.command,
                error=text.error,
                conversation=text.conversation,
                expires_at=expires_at,
                created_at=recorded.at,
                **whole,
            )
        case event, Arc() as arc:
            return replace(_evolve_arc(arc, event), **now)
        case event, Memory() as memory:
            return replace(_evolve_memory(memory, event), version=version_after(memory.version, event), **now)
        case event, Session() as session:
            return replace(_evolve_session(session, event, at), **now)
        case _:
            return state


def version_after(version: int, event: e.Event) -> int:
    """A memory's. It needs no payload, so that the history of a forgotten one is numbered as it was."""
    if isinstance(event, e.MemoryStored):
        return event.memory_version
    return version if isinstance(event, e.MemoryLinked | e.MemoryRenewed) else version + 1


def _evolve_memory(memory: Memory, event: e.Event) -> Memory:
    match event:
        case e.MemoryUpdated(text=dict(changes)):
            fields = msgspec.convert(msgspec.to_builtins(memory.fields) | changes, MemoryFields)
            return replace(
                memory, fields=fields, replaced_by=None if "status" in changes else memory.replaced_by
            )
        case e.MemoryArchived():
            status, by = "archived", None
        case e.MemoryReinstated():
            status, by = "active", None
        case e.MemorySuperseded():
            status, by = "superseded", event.by
        case e.MemoryRevoked():
            status, by = "revoked", event.by
        case _:
            return memory
    return replace(memory, fields=replace(memory.fields, status=status), replaced_by=by)


def _evolve_session(session: Session, event: e.Event, at: datetime) -> Session:
    match event:
        case e.SessionUpdated(text=e.SessionText() as text, completed=completed):
            tasks = session.tasks + [Task(task) for task in text.tasks]
            for index in completed:
                tasks[index] = Task(tasks[index].text, done=True)
            return replace(session, progress=text.progress or session.progress, tasks=tasks)
        case e.SessionEnded(text=text):
            return replace(session, summary=text and text.summary, ended_at=at, expires_at=event.expires_at)
        case _:
            return session


def _evolve_arc(arc: Arc, event: e.Event) -> Arc:
    match event:
        case e.ArcFollowed():
            return replace(arc, followed=arc.followed + 1)
        case e.ArcFixed(text=e.ArcText(command=command)):
            return replace(arc, fixed=command)
        case e.ArcResolved():
            return replace(arc, resolved=True)
        case _:
            return arc
