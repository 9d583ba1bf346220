"""Conversations, as they were said."""

from datetime import datetime
from typing import Annotated, Any

from msgspec import Meta, Struct

from lorelog_client.wire.values import NOT_BLANK, PROSE, Cursor, Id, Limit, Metadata, Request, Speaker, limit

ThreadName = Annotated[str, Meta(pattern=NOT_BLANK, max_length=500), PROSE]


class AddMessages(Request, kw_only=True):
    thread: Annotated[ThreadName, Meta(description="Your name for the conversation")]
    messages: Annotated[
        list[dict[str, Any]],
        Meta(
            description="Each has `role` and `content`, and may have `id`, `name`, `occurred_at` and `metadata`. "
            "OpenAI's and Anthropic's lists go in as they are"
        ),
        limit("batch"),
    ]


class AddedMessages(Struct, kw_only=True):
    ids: Annotated[
        list[str | None], Meta(description="One for each message, in order. Null if it was skipped")
    ]
    created: int
    skipped: int
    position: int
    notices: list[str]


class ByThread(Request, kw_only=True):
    thread: ThreadName


class ListMessages(Request, kw_only=True):
    thread: ThreadName | None = None
    around: (
        Annotated[Id, Meta(description="Or a message's id, to start up to ten turns before it")] | None
    ) = None
    limit: Annotated[Limit, Meta(description="At most 1,000")] = 100
    cursor: Cursor | None = None


class MessageRecord(Struct, kw_only=True):
    id: str
    thread: str
    role: Speaker
    content: str
    name: str | None
    given_id: Annotated[str, Meta(description="The `id` that it was sent with")] | None
    occurred_at: datetime
    metadata: Metadata


class Messages(Struct, kw_only=True):
    results: list[MessageRecord]
    next_cursor: str | None


class ListThreads(Request, kw_only=True):
    limit: Annotated[Limit, Meta(description="At most 500")] = 100
    cursor: Cursor | None = None


class ThreadRecord(Struct, kw_only=True):
    thread: str
    opening: Annotated[str, Meta(description="How its first message begins")]
    messages: int
    started_at: datetime
    updated_at: datetime


class Threads(Struct, kw_only=True):
    results: Annotated[list[ThreadRecord], Meta(description="The one last spoken in comes first")]
    next_cursor: str | None
    degraded: list[str]


class ForgottenThread(Struct, kw_only=True):
    forgotten: Annotated[int, Meta(description="Messages")]
    position: int
