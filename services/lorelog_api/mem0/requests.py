"""What mem0's clients send. A field that is not here is refused by name."""

from datetime import UTC, datetime
from typing import Annotated, Any

from msgspec import UNSET, Meta, UnsetType

from lorelog_client.wire.finding import Query
from lorelog_client.wire.values import (
    END_OF_DAY,
    NOT_BLANK,
    Content,
    Id,
    Limit,
    Metadata,
    Request,
    Tags,
    limit,
)

Entity = Annotated[str, Meta(pattern=NOT_BLANK, max_length=200)]
Timestamp = Annotated[float, Meta(ge=0, lt=250_000_000_000)] | datetime
Expiry = Annotated[datetime, END_OF_DAY]
ENTITIES = ("user_id", "agent_id", "app_id", "run_id")


def time_of(timestamp: float | datetime | None) -> datetime | None:
    return datetime.fromtimestamp(timestamp, UTC) if isinstance(timestamp, int | float) else timestamp


class Entities(Request, kw_only=True):
    user_id: Entity | None = None
    agent_id: Entity | None = None
    app_id: Entity | None = None
    run_id: Entity | None = None


class Scoped(Entities, kw_only=True):
    filters: Metadata = {}
    metadata: Metadata = {}


class Add(Scoped, kw_only=True):
    messages: Annotated[list[dict[str, Any]], limit("batch")]
    timestamp: Timestamp | None = None
    expiration_date: Expiry | None = None
    # Whatever these say, a turn is stored as it was said, before the reply.
    infer: bool = True
    async_mode: bool = True
    output_format: str = ""
    version: str = ""


class Finding(Request, kw_only=True):
    filters: Metadata = {}
    categories: Tags = []
    show_expired: bool = False
    fields: Annotated[list[str], Meta(max_length=50)] = []
    # Nothing is superseded through this API, and replies have one format.
    latest_only: bool = False
    output_format: str = ""
    version: str = ""


class Search(Finding, kw_only=True):
    query: Annotated[Query, Meta(pattern=NOT_BLANK)]
    metadata: Metadata = {}
    top_k: Limit = 10
    threshold: Annotated[float, Meta(ge=0, le=1)] = 0.1
    # Recall always ranks by both meaning and words.
    rerank: bool = False
    keyword_search: bool = False


class Paged(Request, kw_only=True):
    page: Annotated[int, Meta(ge=1, le=10**6)] = 1
    page_size: Annotated[int, Meta(ge=1, le=1000)] | None = None


class GetAll(Finding, kw_only=True):
    page: Annotated[int, Meta(ge=1, le=10**6)] = 1
    page_size: Annotated[int, Meta(ge=1, le=1000)] = 100
    start_date: str | None = None
    end_date: str | None = None


class ById(Request, kw_only=True):
    memory_id: Id


class Update(ById, kw_only=True):
    text: Content | None = None
    metadata: Metadata | None = None
    timestamp: Timestamp | None = None
    expiration_date: Expiry | UnsetType | None = UNSET


class BatchUpdate(Request, kw_only=True):
    memories: Annotated[list[Update], limit("batch")]


class BatchDelete(Request, kw_only=True):
    memories: Annotated[list[ById], limit("batch")]


class ByEvent(Request, kw_only=True):
    event_id: Id


class ByUser(Request, kw_only=True):
    user_id: Entity


class ByEntity(Request, kw_only=True):
    entity: str
    name: Entity
