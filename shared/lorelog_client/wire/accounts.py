"""Keys, usage, and a tenant's own account."""

from datetime import date, datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from lorelog_client.wire.values import END_OF_DAY, NOT_BLANK, Cursor, Id, Limit, Request, limit

KeyScope = Literal["read", "write", "admin"]
SecretsPolicy = Literal["notice", "mask", "refuse"]
Name = Annotated[str, Meta(pattern=NOT_BLANK, max_length=200)]


class CreateKey(Request, kw_only=True):
    name: Name
    scopes: Annotated[list[KeyScope], Meta(min_length=1), limit("batch")]
    space: Annotated[Name, Meta(description="Bind the key to this space")] | None = None
    expires_at: Annotated[datetime, END_OF_DAY] | None = None


class KeyRecord(Struct, kw_only=True):
    id: str
    type: Annotated[Literal["key", "grant"], Meta(description="A grant is what an OAuth client was given")]
    name: str
    prefix: Annotated[str, Meta(description="How the key's secret begins")] | None
    parent: Annotated[str, Meta(description="The key that a grant was made with, and ends with")] | None
    scopes: list[KeyScope]
    space: str | None
    status: Literal["active", "expired", "revoked"]
    created_at: datetime
    expires_at: datetime | None
    revoked_at: datetime | None
    last_used_at: datetime | None


class NewKey(KeyRecord, kw_only=True):
    key: Annotated[str, Meta(description="The secret. It can't be shown again")]


class ListKeys(Request, kw_only=True):
    status: Literal["active", "all"] = "active"
    type: Literal["key", "grant"] | None = None
    limit: Annotated[Limit, Meta(description="At most 500")] = 100
    cursor: Cursor | None = None


class Keys(Struct, kw_only=True):
    results: list[KeyRecord]
    next_cursor: str | None


class ByKeyId(Request, kw_only=True):
    key_id: Id


class RotateKey(ByKeyId, kw_only=True):
    overlap_seconds: Annotated[
        int, Meta(ge=0, le=30 * 86_400, description="How long the old key goes on working")
    ] = 3600


class Plan(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Null is no limit."""

    requests_per_minute: Annotated[int, Meta(gt=0)] | None = None
    memories: Annotated[int, Meta(ge=0)] | None = None
    bytes: Annotated[int, Meta(ge=0)] | None = None
    spaces: Annotated[int, Meta(ge=0)] | None = None


class Held(Struct, frozen=True, kw_only=True):
    memories: Annotated[int, Meta(description="Of every status")]
    bytes: Annotated[int, Meta(description="Of stored text, with earlier versions")]
    spaces: int


class Head(Struct, kw_only=True):
    """The end of the tenant's log. Kept elsewhere, it shows later that nothing before it was altered."""

    position: int
    hash: str
    epoch: str


class Account(Struct, kw_only=True):
    tenant: str
    name: str
    key: Annotated[KeyRecord, Meta(description="The key that asked")]
    secrets: SecretsPolicy
    plan: str | None
    limits: Plan
    held: Annotated[Held, Meta(description="For a key bound to a space, what that space holds")]
    head: Annotated[Head, Meta(description="Null for a key bound to a space")] | None


class UpdateAccount(Request, kw_only=True):
    secrets: Annotated[SecretsPolicy, Meta(description="What becomes of a credential pasted into a write")]


class GetUsage(Request, kw_only=True):
    since: Annotated[datetime, Meta(description="Default: 30 days before `until`")] | None = None
    until: Annotated[datetime, Meta(description="Default: today")] | None = None
    format: Literal["json", "csv"] = "json"


class DayUsage(Struct, kw_only=True):
    day: Annotated[date, Meta(description="In UTC")]
    tenant: str
    key_id: str
    key_name: str
    requests: int
    reads: int
    writes: int


class Usage(Struct, kw_only=True):
    results: list[DayUsage]
    requests: int


class ListAudit(Request, kw_only=True):
    limit: Annotated[Limit, Meta(description="At most 500")] = 100
    cursor: Cursor | None = None


class AuditEntry(Struct, kw_only=True):
    at: datetime
    actor: Annotated[str, Meta(description="A key's id, or `operator`")]
    type: str
    target: str
    detail: str


class Audit(Struct, kw_only=True):
    results: list[AuditEntry]
    next_cursor: str | None
