"""Looking over a space, and tidying it. None of these reads counts as an access."""

from datetime import date, datetime
from typing import Annotated

from msgspec import Meta, Struct

from lorelog_client.wire.memories import MemoryRecord
from lorelog_client.wire.sessions import SessionRecord
from lorelog_client.wire.values import AsOf, Cursor, Id, Limit, Request


class Paged(Request, kw_only=True):
    limit: Annotated[Limit, Meta(description="At most 100")] = 20
    cursor: Cursor | None = None


class PeekMemories(Request, kw_only=True):
    ids: Annotated[list[Id], Meta(description="At most 10", extra={"separator": ","})] = []
    as_of: AsOf | None = None


class Peeked(Struct, kw_only=True):
    results: Annotated[list[MemoryRecord], Meta(description="Whole. An id that names no memory is left out")]


class DayGrowth(Struct, kw_only=True):
    day: Annotated[date, Meta(description="In UTC")]
    added: Annotated[int, Meta(description="Memories created that day, and not forgotten since")]
    total: int


class Growth(Struct, kw_only=True):
    results: Annotated[list[DayGrowth], Meta(description="Oldest first, without the days that added none")]
    degraded: list[str]


class Faded(Struct, kw_only=True):
    results: list[MemoryRecord]
    next_cursor: str | None
    degraded: list[str]


class Twins(Struct, kw_only=True):
    newer: MemoryRecord
    older: MemoryRecord
    similarity: Annotated[float, Meta(description="The cosine of their vectors")]


class NearDuplicates(Struct, kw_only=True):
    results: list[Twins]
    checked: Annotated[int, Meta(description="Memories that this page looked for a twin of")]
    next_cursor: Annotated[str | None, Meta(description="A page may be empty and still have one")]
    degraded: list[str]


class AllSessions(Struct, kw_only=True):
    results: list[SessionRecord]
    next_cursor: str | None
    degraded: list[str]


class Happened(Struct, kw_only=True):
    position: int
    type: str
    at: datetime
    key_id: str | None
    agent: Annotated[str | None, Meta(description="Who stored a memory that has not changed since")] = None
    id: Annotated[str | None, Meta(description="Null once forgotten")]
    label: Annotated[str | None, Meta(description="What its subject is called now. Null once forgotten")]


class Activity(Struct, kw_only=True):
    results: Annotated[list[Happened], Meta(description="Newest first")]
    next_cursor: str | None
    degraded: list[str]
