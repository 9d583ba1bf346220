"""The operator's view of tenants."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from lorelog_client.wire.accounts import Held, Name, Plan
from lorelog_client.wire.values import Cursor, Limit, Request


class CreateTenant(Request, kw_only=True):
    name: Name
    plan: Name | None = None


class NewTenant(Struct, kw_only=True):
    tenant: str
    name: str
    key: Annotated[str, Meta(description="An admin key. It can't be shown again")]


class ByTenant(Request, kw_only=True):
    tenant: Annotated[Name, Meta(description="Its id or its name")]


class UpdateTenant(ByTenant, kw_only=True):
    plan: Name | UnsetType | None = UNSET
    suspended: bool | UnsetType = UNSET


class TenantRecord(Struct, kw_only=True):
    tenant: str
    name: str
    status: Literal["active", "suspended", "deleting"]
    plan: str | None
    held: Held
    created_at: datetime


class ListTenants(Request, kw_only=True):
    limit: Annotated[Limit, Meta(description="At most 1,000")] = 100
    cursor: Cursor | None = None


class Tenants(Struct, kw_only=True):
    results: list[TenantRecord]
    next_cursor: str | None


class Plans(Struct, kw_only=True):
    plans: dict[str, Plan]
