"""Every event in the log. Type names, field names and defaults are a stored format. To change an event, or to add
a field, raise its `VERSION` and add an upcast in `codec.py`.

Only the field `text` may hold anything a user wrote. It is stored apart, as the payload, and reads as
None once its subject is erased. Other subjects are named by their surrogate.
"""

from datetime import datetime
from typing import Any, ClassVar

from msgspec import Struct

from lorelog.domain.values import (
    Anchors,
    Category,
    Kind,
    Links,
    Provenance,
    Scope,
    Speaker,
    Status,
    Stored,
    Triggers,
)


class Event(Stored, frozen=True):
    TYPE: ClassVar[str]
    VERSION: ClassVar[int] = 1


class Erasure(Event, frozen=True):
    """Appending one deletes every payload of its subject. The ledger's trigger knows them by how their names end."""


class Datable(Event, frozen=True, kw_only=True):
    """An import appends these too. `dated` is then when it first happened, in the place it came from."""

    dated: datetime | None = None


class Recorded(Struct, frozen=True, kw_only=True):
    position: int
    space: int
    subject: int
    at: datetime
    key: str | None
    event: Event


class MemoryFields(Stored, frozen=True, kw_only=True):
    id: str
    content: str
    title: str | None = None
    category: Category = "general"
    kind: Kind = "finding"
    weight: float = 0.6
    tags: list[str] = []
    triggers: Triggers = []
    pinned: bool = False
    emotional: bool = False
    status: Status = "active"
    provenance: Provenance = "agent"
    user_quote: str | None = None
    agent: str | None = None
    scope: Scope = "workspace"
    anchors: Anchors = []
    branch: str | None = None
    conversation: str | None = None
    session_id: str | None = None
    thread: str | None = None
    occurred_at: datetime | None = None
    metadata: dict[str, Any] = {}
    links: Links = []
    expires_at: datetime | None = None


class MemoryStored(Datable, frozen=True, kw_only=True):
    TYPE = "memory.stored"
    VERSION = 2
    text: MemoryFields | None
    supersedes: int | None = None
    contradicts: int | None = None
    # An imported memory has a past, of which it keeps these.
    created_at: datetime | None = None
    memory_version: int = 1


class MemoryLinked(Event, frozen=True, kw_only=True):
    """Sets which memories it replaces, and which replaced it, after it was stored. It makes no new version."""

    TYPE = "memory.linked"
    supersedes: int | None = None
    contradicts: int | None = None
    superseded_by: int | None = None
    contradicted_by: int | None = None


class MemoryRenewed(Datable, frozen=True):
    """It was said again, which moves its `occurred_at`. It makes no new version."""

    TYPE = "memory.renewed"


class MemoryUpdated(Event, frozen=True, kw_only=True):
    """`text` has the new value of each of `fields`, and the `agent` if the caller named one."""

    TYPE = "memory.updated"
    VERSION = 2
    text: dict[str, Any] | None
    fields: list[str]


class MemoryArchived(Event, frozen=True):
    TYPE = "memory.archived"


class MemoryReinstated(Event, frozen=True):
    TYPE = "memory.reinstated"


class MemorySuperseded(Event, frozen=True, kw_only=True):
    TYPE = "memory.superseded"
    by: int


class MemoryRevoked(Event, frozen=True, kw_only=True):
    TYPE = "memory.revoked"
    by: int


class MemoryForgotten(Erasure, frozen=True):
    TYPE = "memory.forgotten"


class MessageFields(Stored, frozen=True, kw_only=True):
    id: str
    thread: str
    role: Speaker
    content: str
    occurred_at: datetime
    name: str | None = None
    given_id: str | None = None
    metadata: dict[str, Any] = {}


class MessageAdded(Event, frozen=True, kw_only=True):
    TYPE = "message.added"
    text: MessageFields | None
    # Read from a file, rather than sent as it was said.
    imported: bool = False


class MessageForgotten(Erasure, frozen=True):
    TYPE = "message.forgotten"


class NoteFields(Stored, frozen=True, kw_only=True):
    id: str
    name: str
    content: str
    session_id: str | None = None


class NoteSaved(Datable, frozen=True, kw_only=True):
    """Holds the whole note, so that reading one never loads the versions before it."""

    TYPE = "note.saved"
    text: NoteFields | None
    created_at: datetime
    session: int | None = None


class NoteForgotten(Erasure, frozen=True):
    TYPE = "note.forgotten"


class InsightFields(Stored, frozen=True, kw_only=True):
    id: str
    pattern: str
    cause: str
    solution: str


class InsightObserved(Datable, frozen=True, kw_only=True):
    """Holds the whole insight as it stands after this observation."""

    TYPE = "insight.observed"
    text: InsightFields | None
    created_at: datetime
    confidence: float
    observations: int


class InsightForgotten(Erasure, frozen=True):
    TYPE = "insight.forgotten"


class SessionText(Stored, frozen=True, kw_only=True):
    description: str | None = None
    progress: str | None = None
    tasks: list[str] = []
    summary: str | None = None


class SessionStarted(Datable, frozen=True, kw_only=True):
    TYPE = "session.started"
    text: SessionText | None
    number: int


class SessionUpdated(Datable, frozen=True, kw_only=True):
    """`text.tasks` are added, then the tasks at the indexes in `completed` are done."""

    TYPE = "session.updated"
    text: SessionText | None
    completed: list[int] = []


class SessionPromoted(Event, frozen=True, kw_only=True):
    TYPE = "session.promoted"
    memories: list[int]


class SessionEnded(Datable, frozen=True, kw_only=True):
    """The deadline is in the event, so that nothing rebuilt later can move it."""

    TYPE = "session.ended"
    text: SessionText | None
    expires_at: datetime


class SessionErased(Erasure, frozen=True):
    TYPE = "session.erased"


class SpaceErased(Event, frozen=True):
    """Everything in the space is erased with it. It is its own subject."""

    TYPE = "space.erased"


class ArcText(Stored, frozen=True, kw_only=True):
    command: str = ""
    error: str = ""
    conversation: str | None = None
    reason: str | None = None


class ArcFailed(Event, frozen=True, kw_only=True):
    """A shell command failed. It becomes an arc only if a like one soon succeeds."""

    TYPE = "arc.failed"
    text: ArcText | None
    expires_at: datetime


class ArcFollowed(Event, frozen=True):
    """An unrelated command came after it."""

    TYPE = "arc.followed"


class ArcFixed(Event, frozen=True, kw_only=True):
    TYPE = "arc.fixed"
    text: ArcText | None


class ArcResolved(Event, frozen=True, kw_only=True):
    """Distilled into `memory`, or else dismissed."""

    TYPE = "arc.resolved"
    text: ArcText | None
    memory: int | None = None


class ArcErased(Erasure, frozen=True):
    TYPE = "arc.erased"
