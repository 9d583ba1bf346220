"""Who is asking, and about which space."""

from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass

from lorelog.accounts.keys import Key
from lorelog.core import Core
from lorelog.database import Role, Transaction
from lorelog.log.append import Author


@dataclass(frozen=True, kw_only=True)
class Call:
    core: Core
    key: Key
    space: str
    # Over MCP the caller is a model, whatever its key may do.
    by_model: bool
    idempotency_key: str | None = None

    @property
    def author(self) -> Author:
        reviewer = "admin" in self.key.scopes and not self.by_model
        return Author(tenant=self.key.tenant, key=self.key.id, reviewer=reviewer)

    def reading(self) -> AbstractAsyncContextManager[Transaction]:
        return self.core.db.transaction(Role.QUERY, self.key.tenant)
