"""The operator's operations, for its API and its command line alike."""

from collections.abc import Awaitable, Callable
from typing import Any, get_type_hints

from lorelog.accounts import tenants
from lorelog.accounts.audit import load_audit
from lorelog.accounts.usage import load_all_usage
from lorelog.arguments import parse
from lorelog.core import Core
from lorelog.database import Role
from lorelog.ledger import publish
from lorelog.operation import Download
from lorelog_client.wire.accounts import Audit, GetUsage, ListAudit, Usage
from lorelog_client.wire.tenants import (
    ByTenant,
    CreateTenant,
    ListTenants,
    NewTenant,
    Plans,
    TenantRecord,
    Tenants,
    UpdateTenant,
)
from lorelog_client.wire.values import Nothing


async def create_tenant(core: Core, request: CreateTenant) -> NewTenant:
    tenants.check_plan(core.settings, request.plan)
    return await tenants.create_tenant(core.db, request.name, request.plan)


async def list_tenants(core: Core, request: ListTenants) -> Tenants:
    return await tenants.list_tenants(core.db, request)


async def get_tenant(core: Core, request: ByTenant) -> TenantRecord:
    return await tenants.get_tenant(core.db, request.tenant)


async def update_tenant(core: Core, request: UpdateTenant) -> TenantRecord:
    tenants.check_plan(core.settings, request.plan)
    updated = await tenants.update_tenant(core.db, request)
    await publish(core)
    return updated


async def delete_tenant(core: Core, request: ByTenant) -> TenantRecord:
    deleted = await tenants.delete_tenant(core.db, request.tenant)
    await publish(core)
    return deleted


async def issue_admin_key(core: Core, request: ByTenant) -> NewTenant:
    return await tenants.issue_admin_key(core.db, request.tenant)


async def list_plans(core: Core, request: Nothing) -> Plans:
    return Plans(plans=core.settings.plans)


async def all_usage(core: Core, request: GetUsage) -> Usage | Download:
    await core.meter.flush()
    async with core.db.transaction(Role.OPERATOR, None) as tx:
        return await load_all_usage(tx, request, core.clock())


async def operator_audit(core: Core, request: ListAudit) -> Audit:
    async with core.db.transaction(Role.OPERATOR, None) as tx:
        return await load_audit(tx, request)


OPERATOR_OPERATIONS: dict[str, Callable[[Core, Any], Awaitable[Any]]] = {
    function.__name__: function
    for function in (
        create_tenant,
        list_tenants,
        get_tenant,
        update_tenant,
        delete_tenant,
        issue_admin_key,
        list_plans,
        all_usage,
        operator_audit,
    )
}


async def run(core: Core, name: str, arguments: object, *, sloppy: bool) -> Any:
    function = OPERATOR_OPERATIONS[name]
    request_type = get_type_hints(function)["request"]
    return await function(core, parse(request_type, arguments, core.settings.limits, sloppy=sloppy))
