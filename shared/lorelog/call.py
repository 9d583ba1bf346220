"""Who is asking, and about which space."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass, replace

from lorelog.accounts.keys import Key
from lorelog.core import Core
from lorelog.database import Role, Transaction
from lorelog.database.hold import Hold
from lorelog.log.append import Author


@dataclass(frozen=True, kw_only=True)
class Call:
    core: Core
    key: Key
    space: str
    # Over MCP the caller is a model, whatever its key may do.
    by_model: bool
    # The request named `space` itself, rather than leaving it to the default.
    names_space: bool = False
    idempotency_key: str | None = None
    # The request's body, where that is a file. It can be read once.
    upload: AsyncIterator[bytes] | None = None
    hold: Hold | None = None

    @property
    def author(self) -> Author:
        reviewer = "admin" in self.key.scopes and not self.by_model
        plan = self.core.settings.plan(self.key.plan)
        return Author(
            tenant=self.key.tenant, key=self.key.id, reviewer=reviewer, plan=plan, secrets=self.key.secrets
        )

    def reading(self) -> AbstractAsyncContextManager[Transaction]:
        return self.hold.transaction() if self.hold else self.core.db.transaction(Role.QUERY, self.key.tenant)

    @asynccontextmanager
    async def holding(self) -> AsyncIterator["Call"]:
        """The same call, whose reading keeps its transaction until there is a long wait."""
        hold = Hold(self.reading)
        async with hold.closing:
            yield replace(self, hold=hold)

    def writing(self) -> AbstractAsyncContextManager[Transaction]:
        """For changes outside the log. Events are appended through `core.writer`."""
        return self.core.db.transaction(Role.WRITE, self.key.tenant)
