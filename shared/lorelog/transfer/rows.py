"""A checked row, ready to be stored."""

from datetime import datetime
from typing import Annotated, Any, NamedTuple

from msgspec import UNSET, Meta, UnsetType

from lorelog.conversations.checking import Said
from lorelog.domain.events import MemoryFields
from lorelog_client.wire.insights import RecordInsight
from lorelog_client.wire.memories import Writable
from lorelog_client.wire.messages import ThreadName
from lorelog_client.wire.notes import SaveNote
from lorelog_client.wire.sessions import SessionStatus
from lorelog_client.wire.values import Content, Id, Request, Status, Text, limit

Count = Annotated[int, Meta(ge=0, le=10**9)]
Positive = Annotated[int, Meta(ge=1, le=10**9)]


class MemoryBody(Writable, kw_only=True):
    content: Content
    status: Status | UnsetType = UNSET  # type: ignore[assignment]


class Origin(Request, kw_only=True):
    """What a memory has from its life elsewhere."""

    id: Id | None = None
    created_at: datetime | None = None
    updated_at: datetime | None = None
    renewed_at: datetime | None = None
    last_accessed_at: datetime | None = None
    access_count: Count = 0
    version: Positive = 1
    supersedes: Id | None = None
    superseded_by: Id | None = None
    contradicts: Id | None = None
    contradicted_by: Id | None = None


class MemoryRow(NamedTuple):
    # The fields that the row gives, and all of them as they would be in a new memory.
    given: dict[str, Any]
    fields: MemoryFields
    origin: Origin
    # The import's own, which a known memory gets besides those it has.
    added_tags: list[str]

    @property
    def id(self) -> str | None:
        return self.origin.id


class NoteRow(SaveNote, kw_only=True):
    id: Id | None = None
    created_at: datetime | None = None
    updated_at: datetime | None = None


class InsightRow(RecordInsight, kw_only=True):
    id: Id | None = None
    observations: Positive = 1
    created_at: datetime | None = None
    updated_at: datetime | None = None


class MessageRow(Said, kw_only=True):
    id: Id
    thread: ThreadName
    given_id: Id | None = None
    # From a chat product's own record. `follows` is then the id of the turn before.
    transcribed: bool = False
    follows: Id | None = None


class TaskRow(Request, kw_only=True):
    text: Text
    done: bool = False


class SessionRow(Request, kw_only=True):
    session_id: Id
    description: Text
    status: SessionStatus = "active"
    progress: Text | None = None
    tasks: Annotated[list[TaskRow], limit("tasks")] = []
    summary: Text | None = None
    created_at: datetime
    updated_at: datetime | None = None
    ended_at: datetime | None = None
    expires_at: datetime | None = None

    @property
    def id(self) -> str:
        return self.session_id


Item = MemoryRow | MessageRow | NoteRow | InsightRow | SessionRow


class Place(NamedTuple):
    row: int
    words: str


class Row(NamedTuple):
    place: Place
    space: str
    # The space that the file has it in, within which its session's id is unique. `one_space` makes them differ.
    home: str
    item: Item
    # About how many bytes it holds.
    size: int
    # For a row with no id: a digest of what it says, unique in its file and space.
    key: bytes | None = None


class BadRow(NamedTuple):
    place: Place
    id: str | None
    cause: str
