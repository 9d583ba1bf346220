"""Memory that arrives unasked, and the arcs that commands leave."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from lorelog_client.wire.finding import Hit
from lorelog_client.wire.insights import InsightRecord
from lorelog_client.wire.values import (
    PROSE,
    ArcIds,
    Cursor,
    FurtherSpaces,
    Label,
    Limit,
    Prose,
    Request,
    Text,
    TriggerEvent,
    limit,
)

Section = Literal["instruction", "pinned", "constraint", "fact", "taste"]
Budget = Annotated[int, Meta(ge=0, le=100_000)]


class Happening(Request, kw_only=True):
    event: Literal[TriggerEvent, "chat-turn"]
    conversation: (
        Annotated[Label, Meta(description="Without it, nothing is held back as already delivered")] | None
    ) = None
    agent: (
        Annotated[
            Label, Meta(description="A subordinate agent. It has its own context, so its own deliveries")
        ]
        | None
    ) = None
    prompt: Annotated[str, PROSE, limit("text_bytes")] = ""
    path: Annotated[str, Meta(max_length=1000, description="Relative to the workspace")] | None = None
    symbols: Annotated[list[Label], Meta(description="Names found in that file"), limit("symbols")] = []
    command: Annotated[str, PROSE, limit("query_bytes")] = ""
    error: Annotated[str, PROSE, Meta(description="What a failed command printed"), limit("query_bytes")] = ""
    branch: Label | None = None
    thread: (
        Annotated[Label, PROSE, Meta(description="For chat-turn: the model has its latest turns already")]
        | None
    ) = None
    budget: (
        Annotated[Budget, Meta(description="For chat-turn: tokens, at four bytes each. 1,000 if left out")]
        | None
    ) = None
    spaces: FurtherSpaces = []


class Delivered(Hit, kw_only=True):
    shown: Literal["full", "index"]


class Context(Struct, kw_only=True):
    memories: list[Delivered]
    insights: list[InsightRecord]
    text: Annotated[str, Meta(description="Ready to put before the model. Empty when there is nothing")]
    omitted: Annotated[int, Meta(description="Memories that were due but did not fit")]
    degraded: list[str]


class GetProfile(Request, kw_only=True):
    budget: Annotated[Budget, Meta(description="Tokens, at four bytes each")] = 1000


class ProfileLine(Hit, kw_only=True):
    """Its `content` is the words that are quoted, and its `id` their source."""

    section: Section


class Profile(Struct, kw_only=True):
    results: list[ProfileLine]
    text: Annotated[str, Meta(description="Ready to put before the model. Empty when there is nothing")]
    omitted: Annotated[int, Meta(description="Lines that were looked at but did not fit")]
    degraded: list[str]


class ReportCommand(Request, kw_only=True):
    command: Annotated[Prose, limit("query_bytes")]
    success: bool | None = None
    exit_code: Annotated[int, Meta(description="In place of `success`")] | None = None
    error: Annotated[str, PROSE, limit("query_bytes")] = ""
    conversation: Label | None = None


class CommandReported(Struct, kw_only=True):
    arc: Annotated[int | None, Meta(description="The arc that this command completed")]
    notices: list[str] = []


class Distill(Request, kw_only=True):
    dismiss: Annotated[ArcIds, Meta(description="Ids of arcs that teach nothing")] = None
    reason: Text | None = None


class MyArcs(Request, kw_only=True):
    limit: Annotated[Limit, Meta(description="At most 20")] = 20
    cursor: Cursor | None = None


class ArcRecord(Struct, kw_only=True):
    id: int
    failed: str
    error: str
    fixed: str
    failed_at: datetime
    fixed_at: datetime


class Arcs(Struct, kw_only=True):
    results: Annotated[list[ArcRecord], Meta(description="Those that are pending, newest first")]
    total: int
    notices: list[str]


class ArcsPage(Arcs, kw_only=True):
    next_cursor: str | None
