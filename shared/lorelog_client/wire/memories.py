"""Writing and reading single memories."""

from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from lorelog_client.wire.values import (
    END_OF_DAY,
    PROSE,
    Anchors,
    ArcIds,
    AsOf,
    Category,
    Content,
    Cursor,
    Id,
    Importance,
    Kind,
    Label,
    Limit,
    Links,
    Metadata,
    Provenance,
    Request,
    Scope,
    Status,
    Tags,
    Triggers,
    limit,
)

Level = Annotated[Importance, Meta(extra={"synonyms": {"medium": "normal"}})]


class Writable(Request, kw_only=True):
    """The fields that `remember` and `update_memory` share. One left out is not touched."""

    title: Annotated[str, Meta(max_length=200), PROSE] | UnsetType | None = UNSET
    category: Category | UnsetType = UNSET
    kind: Annotated[Kind, Meta(description="directive: a standing rule; task: a checkpoint")] | UnsetType = (
        UNSET
    )
    importance: Level | UnsetType = UNSET
    priority: Annotated[Level, Meta(description="Synonym of importance")] | UnsetType = UNSET
    weight: Annotated[float, Meta(ge=0.1, le=1, description="Finer than importance")] | UnsetType = UNSET
    tags: Tags | UnsetType = UNSET
    triggers: (
        Annotated[Triggers, Meta(description="Phrases or trigger objects that bring it up")] | UnsetType
    ) = UNSET
    pinned: bool | UnsetType = UNSET
    pin: Annotated[bool, Meta(description="Ride along on every recall")] | UnsetType = UNSET
    emotional: Annotated[bool, Meta(description="Matters personally, so decays less")] | UnsetType = UNSET
    status: Literal["active", "archived"] | UnsetType = UNSET
    provenance: Provenance | UnsetType = UNSET
    user_quote: (
        Annotated[
            str, Meta(description="The user's exact words, as they stand in content"), limit("text_bytes")
        ]
        | UnsetType
        | None
    ) = UNSET
    agent: Annotated[Label, Meta(description="Who wrote it")] | UnsetType | None = UNSET
    scope: Scope | UnsetType = UNSET
    anchors: Annotated[Anchors, Meta(description="Workspace paths it is about")] | UnsetType = UNSET
    branch: Label | UnsetType | None = UNSET
    conversation: Label | UnsetType | None = UNSET
    session_id: Label | UnsetType | None = UNSET
    thread: (
        Annotated[Label, Meta(description="The conversation or document it is part of")] | UnsetType | None
    ) = UNSET
    occurred_at: Annotated[datetime, Meta(description="When it happened, if not now")] | UnsetType | None = (
        UNSET
    )
    expires_at: (
        Annotated[datetime, END_OF_DAY, Meta(description="It is archived then")] | UnsetType | None
    ) = UNSET
    metadata: Metadata | UnsetType = UNSET
    links: Links | UnsetType = UNSET


class Remember(Writable, kw_only=True):
    content: Content
    supersedes: Annotated[Id, Meta(description="Id of the memory this one outdates")] | None = None
    contradicts: Annotated[Id, Meta(description="Id of a memory this one shows was wrong")] | None = None
    distilled_from: Annotated[ArcIds, Meta(description="Ids of the arcs that this is the lesson of")] = None


class Remembered(Struct, kw_only=True):
    id: str
    duplicate: bool
    position: int
    notices: list[str]


class RememberBatch(Request, kw_only=True):
    memories: Annotated[list[Remember], Meta(min_length=1), limit("batch")]


class RememberedBatch(Struct, kw_only=True):
    ids: list[str]
    duplicates: int
    position: int
    notices: list[str]


class UpdateMemory(Writable, kw_only=True):
    memory_id: Id
    content: Content | UnsetType = UNSET
    superseded_by: Annotated[Id, Meta(description="Id of a stored memory that outdates this one")] | None = (
        None
    )
    expected_version: (
        Annotated[int, Meta(ge=1, description="Refuse if the memory has changed since")] | None
    ) = None


class ByMemoryId(Request, kw_only=True):
    memory_id: Id


class PinMemory(ByMemoryId, kw_only=True):
    pinned: bool = True


class GetMemory(ByMemoryId, kw_only=True):
    as_of: AsOf | None = None


class MemoryHistory(ByMemoryId, kw_only=True):
    limit: Annotated[Limit, Meta(description="At most 100")] = 50
    cursor: Cursor | None = None


class Forgotten(Struct, kw_only=True):
    id: str
    forgotten: bool = True
    position: int


class MemoryRecord(Struct, kw_only=True):
    id: str
    title: str
    content: str
    truncated: bool = False
    warning: str | None = None
    category: Category
    kind: Kind
    importance: Importance
    weight: float
    effective_weight: float
    tags: list[str]
    triggers: Triggers
    pinned: bool
    emotional: bool
    status: Status
    provenance: Provenance
    user_quote: str | None
    agent: str | None
    scope: Scope
    anchors: Anchors
    branch: str | None
    conversation: str | None
    session_id: str | None
    thread: str | None
    metadata: Metadata
    links: Links
    supersedes: str | None
    superseded_by: str | None
    contradicts: str | None
    contradicted_by: str | None
    occurred_at: datetime
    expires_at: datetime | None = None
    created_at: datetime
    updated_at: datetime
    last_accessed_at: datetime | None
    access_count: int
    version: int
    position: int


class ChangedMemory(MemoryRecord, kw_only=True):
    notices: list[str]


class Change(Struct, kw_only=True):
    version: int
    position: int
    type: str
    at: datetime
    key_id: str | None
    agent: str | None
    fields: list[str]
    values: dict[str, Any]
    truncated: bool


class History(Struct, kw_only=True):
    id: str
    forgotten: bool
    results: list[Change]
    total: int
    next_cursor: str | None
