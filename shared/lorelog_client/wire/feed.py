"""The change feed, and webhooks."""

from datetime import datetime
from typing import Annotated, Any

from msgspec import Meta, Struct

from lorelog_client.wire.values import NOT_BLANK, Cursor, Id, Limit, Request, limit


class ListEvents(Request, kw_only=True):
    cursor: Annotated[Cursor, Meta(description="A `cursor` from this feed, or `now`")] | None = None
    limit: Annotated[Limit, Meta(description="At most 1,000")] = 100
    all_spaces: Annotated[bool, Meta(description="The whole tenant, rather than one space")] = False


class EventRecord(Struct, kw_only=True):
    position: int
    cursor: Annotated[str, Meta(description="Continues after this event")]
    type: str
    version: int
    at: datetime
    key_id: str | None
    space: Annotated[str, Meta(description="Null once the space is erased")] | None
    space_number: Annotated[int, Meta(description="The same for all events of one space, even once erased")]
    subject: Annotated[int, Meta(description="The same for all events of one memory, even once forgotten")]
    id: Annotated[str, Meta(description="Null once forgotten")] | None
    data: dict[str, Any]
    payload: Annotated[dict[str, Any], Meta(description="The event's text. Null once forgotten")] | None
    hash: str


class Events(Struct, kw_only=True):
    results: list[EventRecord]
    next_cursor: Annotated[str, Meta(description="Given even at the end, to ask for what comes later")]
    more: bool


class CreateWebhook(Request, kw_only=True):
    url: Annotated[str, Meta(pattern=NOT_BLANK, max_length=2000)]
    types: Annotated[
        list[Annotated[str, Meta(max_length=100)]],
        Meta(description="Event types. Empty is all of them"),
        limit("batch"),
    ] = []


class WebhookRecord(Struct, kw_only=True):
    id: str
    url: str
    types: list[str]
    space: Annotated[str, Meta(description="Set if it was made by a key bound to a space")] | None
    created_at: datetime
    position: Annotated[int, Meta(description="Everything up to here has been delivered")]
    failures: Annotated[int, Meta(description="Attempts that have failed in a row")]
    error: str | None
    retry_at: datetime | None
    delivered_at: (
        Annotated[datetime, Meta(description="When the receiver last accepted a delivery")] | None
    ) = None
    pinged: Annotated[bool, Meta(description="A ping has yet to be delivered")] = False


class NewWebhook(WebhookRecord, kw_only=True):
    secret: Annotated[str, Meta(description="Signs each delivery. It can't be shown again")]


class Webhooks(Struct, kw_only=True):
    results: list[WebhookRecord]


class ByWebhookId(Request, kw_only=True):
    webhook_id: Id
