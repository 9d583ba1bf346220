"""Lets ordinary commands run inside the one transaction of a restore or a recovery."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from asyncpg import Record

from lorelog.stores.postgres import Role, Transaction, statements
from lorelog.stores.postgres.sql import Statement

SQL = statements(__file__)


class Within:
    """`Transactions` that only switch role and tenant. If one fails, all do."""

    def __init__(self, owner: Transaction) -> None:
        self._owner = owner

    @asynccontextmanager
    async def transaction(self, role: Role, tenant: int | None) -> AsyncIterator[Transaction]:
        await self._owner.execute(SQL["become"], role=role, number="" if tenant is None else str(tenant))
        yield Transaction(self._owner.connection, tenant)
        await self._owner.execute(SQL["become"], role="none", number="")

    async def lone(self, statement: Statement, /, **values: object) -> list[Record]:
        return await self._owner.fetch(statement, **values)
