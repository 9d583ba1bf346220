"""Recall, search and lists."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from lorelog_client.wire.insights import InsightRecord
from lorelog_client.wire.memories import MemoryRecord
from lorelog_client.wire.values import (
    END_OF_DAY,
    NOT_BLANK,
    PROSE,
    Anchors,
    AsOf,
    Category,
    Cursor,
    FurtherSpaces,
    Importance,
    Kind,
    Label,
    Limit,
    Metadata,
    Provenance,
    Request,
    Speaker,
    Status,
    StatusFilter,
    Tags,
    limit,
)

Query = Annotated[str, PROSE, limit("query_bytes")]


class Filtered(Request, kw_only=True):
    category: Category | None = None
    kind: Kind | None = None
    tags: Annotated[Tags, Meta(description="Must have all of them")] = []
    status: StatusFilter | None = None
    since: datetime | None = None
    until: Annotated[datetime, END_OF_DAY] | None = None
    metadata: Annotated[
        Metadata, Meta(description='Such as {"wood": "oak", "length": {"gte": 3}}. Also in, AND, OR, NOT')
    ] = {}


class Situated(Filtered, kw_only=True):
    """A request that may say where the caller is working, to leave out memories scoped elsewhere."""

    branch: Label | None = None
    conversation: Label | None = None
    path: Annotated[str, Meta(max_length=1000)] | None = None


class Recall(Situated, kw_only=True):
    query: Query = ""
    limit: Annotated[Limit, Meta(description="At most 20")] = 5
    sort_by: Literal["relevance", "chronological", "recency"] = "relevance"
    detail: Annotated[Literal["full", "index"], Meta(description="index: one line each")] = "full"
    explain: Annotated[bool, Meta(description="Show what makes up each score")] = False
    as_of: AsOf | None = None
    spaces: FurtherSpaces = []


class Statement(Struct, kw_only=True, omit_defaults=True):
    id: str
    content: str
    occurred_at: datetime
    truncated: bool = False
    space: str | None = None


class Hit(Struct, kw_only=True, omit_defaults=True):
    id: str
    type: Literal["memory", "note", "message"]
    title: str
    content: str
    category: Category
    kind: Kind
    importance: Importance
    provenance: Provenance
    status: Status
    tags: list[str]
    score: float
    occurred_at: datetime
    truncated: bool = False
    pinned: bool = False
    agent: str | None = None
    name: str | None = None
    session_id: str | None = None
    thread: str | None = None
    role: Speaker | None = None
    space: Annotated[str, Meta(description="Only if the request gave `spaces`")] | None = None
    metadata: Metadata = {}
    anchors: Anchors = []
    stale: Annotated[bool, Meta(description="Set by the bridge: an anchored file has changed since")] = False
    expires_at: datetime | None = None
    expired: Annotated[bool, Meta(description="By its own words, its time has passed")] = False
    later: Annotated[
        list[Statement],
        Meta(description="Newer statements on the same subject, newest first. All may be true"),
    ] = []
    replaced: Annotated[list[Statement], Meta(description="What it superseded")] = []
    question: Annotated[Statement, Meta(description="What a short message answers")] | None = None
    explain: dict[str, float] | None = None


class Recalled(Struct, kw_only=True):
    results: list[Hit]
    pinned: list[Hit]
    insights: list[InsightRecord]
    notices: list[str]
    degraded: list[str]


class SearchMemories(Situated, kw_only=True):
    query: Query = ""
    limit: Annotated[Limit, Meta(description="At most 100")] = 20
    cursor: Cursor | None = None


class SearchMessages(Request, kw_only=True):
    query: Annotated[Query, Meta(pattern=NOT_BLANK)]
    limit: Annotated[Limit, Meta(description="At most 100")] = 20
    cursor: Cursor | None = None


class Found(Struct, kw_only=True):
    results: list[Hit]
    next_cursor: str | None
    notices: list[str]
    degraded: list[str]


class ListMemories(Filtered, kw_only=True):
    sort_by: Literal["created_at", "updated_at", "last_accessed_at", "weight"] = "created_at"
    as_of: AsOf | None = None
    limit: Annotated[Limit, Meta(description="At most 100")] = 20
    cursor: Cursor | None = None


class Listed(Struct, kw_only=True):
    results: list[MemoryRecord]
    total: int
    next_cursor: str | None
    degraded: list[str]
