"""Creating tenants, as the operator."""

from msgspec import Struct

from lorelog.accounts.audit import OPERATOR
from lorelog.accounts.issuing import issue_key
from lorelog.accounts.keys import ALL_SCOPES, check_name
from lorelog.database import Database, Role, Transaction, statements
from lorelog.domain.chain import genesis
from lorelog.domain.errors import Conflict, NotFound
from lorelog.ids import new_id

SQL = statements(__file__)


class NewTenant(Struct, frozen=True):
    tenant: str
    name: str
    key: str


async def create_tenant(db: Database, name: str) -> NewTenant:
    check_name("tenant", name)
    tenant_id = new_id("ten")
    async with db.transaction(Role.OPERATOR, None) as tx:
        row = await tx.first(SQL["insert"], id=tenant_id, name=name)
        if row is None:
            raise Conflict(f"A tenant named {name!r} already exists.")
        own = await _enter(tx, row["tenant"])
        await own.execute(SQL["start_log"], hash=genesis(tenant_id))
        return NewTenant(tenant_id, name, (await issue_key(own, OPERATOR, "admin", ALL_SCOPES)).secret)


async def issue_admin_key(db: Database, name: str) -> str:
    async with db.transaction(Role.OPERATOR, None) as tx:
        row = await tx.first(SQL["find"], name=name)
        if row is None:
            raise NotFound(f"No tenant is named {name!r}.")
        return (await issue_key(await _enter(tx, row["tenant"]), OPERATOR, "admin", ALL_SCOPES)).secret


async def _enter(tx: Transaction, tenant: int) -> Transaction:
    own = Transaction(tx.connection, tenant)
    await own.execute(SQL["enter"])
    return own
