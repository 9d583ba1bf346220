"""What a subject is, and how each event changes it."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from lorelog.domain import events as e
from lorelog.domain.events import InsightFields, MemoryFields, NoteFields, Recorded
from lorelog_client.wire.sessions import Task

SubjectType = Literal["memory", "note", "insight", "session"]


class Subject(Struct, frozen=True, kw_only=True, omit_defaults=True, tag=str.lower):
    subject: int
    position: int
    created_at: datetime
    updated_at: datetime


class Memory(Subject, frozen=True, kw_only=True):
    fields: MemoryFields
    version: int = 1
    supersedes: int | None = None
    contradicts: int | None = None
    # The memory that superseded or revoked this one.
    replaced_by: int | None = None

    @property
    def id(self) -> str:
        return self.fields.id

    @property
    def occurred_at(self) -> datetime:
        return self.fields.occurred_at or self.created_at


class Note(Subject, frozen=True, kw_only=True):
    fields: NoteFields
    size: int
    session: int | None = None

    @property
    def id(self) -> str:
        return self.fields.id


class Insight(Subject, frozen=True, kw_only=True):
    fields: InsightFields
    confidence: float
    observations: int

    @property
    def id(self) -> str:
        return self.fields.id


class Session(Subject, frozen=True, kw_only=True):
    id: str
    description: str
    progress: str | None = None
    tasks: list[Task] = []
    summary: str | None = None
    ended_at: datetime | None = None
    expires_at: datetime | None = None


State = Memory | Note | Insight | Session


def type_of(state: State) -> str:
    return str(state.__struct_config__.tag)


def session_id(number: int) -> str:
    return f"s{number:03d}"


def fold(stream: Iterable[Recorded]) -> State | None:
    state = None
    for recorded in stream:
        state = evolve(state, recorded)
    return state


def evolve(state: State | None, recorded: Recorded) -> State | None:
    """None is a subject that doesn't exist: not yet, or no longer."""
    now: dict[str, Any] = {"position": recorded.position, "updated_at": recorded.at}
    whole = {"subject": recorded.subject, **now}
    match recorded.event, state:
        case e.Erasure(), _:
            return None
        case e.MemoryStored(text=MemoryFields() as fields) as event, _:
            links: dict[str, Any] = {"supersedes": event.supersedes, "contradicts": event.contradicts}
            return Memory(fields=fields, created_at=recorded.at, **links, **whole)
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
            return Session(id=session_id(number), description=description, created_at=recorded.at, **whole)
        case event, Memory() as memory:
            return replace(_evolve_memory(memory, event), version=memory.version + 1, **now)
        case event, Session() as session:
            return replace(_evolve_session(session, event, recorded.at), **now)
        case _:
            return state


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
