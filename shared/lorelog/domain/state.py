"""What each kind of subject is."""

import re
from collections.abc import Mapping
from datetime import datetime
from typing import Literal

from msgspec import Struct

from lorelog.domain.events import InsightFields, MemoryFields, MessageFields, NoteFields
from lorelog.domain.values import Task

SubjectType = Literal["memory", "message", "note", "insight", "session", "arc"]
# An imported memory, note or insight keeps its own id, so any of these can be one.
PUBLIC_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")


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
    renewed_at: datetime | None = None

    @property
    def id(self) -> str:
        return self.fields.id

    @property
    def occurred_at(self) -> datetime:
        return self.fields.occurred_at or self.renewed_at or self.created_at


class Message(Subject, frozen=True, kw_only=True):
    fields: MessageFields

    @property
    def id(self) -> str:
        return self.fields.id

    @property
    def occurred_at(self) -> datetime:
        return self.fields.occurred_at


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


class Arc(Subject, frozen=True, kw_only=True):
    failed: str
    error: str
    conversation: str | None
    expires_at: datetime
    # Commands that have come after the failure.
    followed: int = 0
    fixed: str | None = None
    resolved: bool = False

    @property
    def id(self) -> str:
        return arc_id(self.subject)


# The ids of linked subjects, by surrogate. A forgotten one is absent.
Ids = Mapping[int | None, str]
State = Memory | Message | Note | Insight | Session | Arc


def arc_id(number: int) -> str:
    """Callers know an arc by its number alone. No memory's id can have a space in it."""
    return f"arc {number}"


def type_of(state: State) -> str:
    return str(state.__struct_config__.tag)


def session_id(number: int) -> str:
    return f"s{number:03d}"


def session_number(text: str) -> int | None:
    return int(text[1:]) if re.fullmatch(r"s(?!000)(?:[0-9]{3}|[1-9][0-9]{3,7})", text) else None
