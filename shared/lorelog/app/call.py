"""Who is asking, about which space, and their way into Postgres. An operation names any other store itself."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

from lorelog.auth.keys import Key
from lorelog.config.settings import Settings
from lorelog.domain.events import MemoryFields
from lorelog.domain.space import tidy
from lorelog.runtime.clock import Clock
from lorelog.stores.eventlog.append import Append, Author
from lorelog.stores.eventlog.receipts import Receipt
from lorelog.stores.eventlog.writer import Writer
from lorelog.stores.postgres import Database, Role, Transaction

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Call:
    settings: Settings
    clock: Clock
    db: Database
    writer: Writer
    key: Key
    space: str
    # Over MCP the caller is a model, whatever its key may do.
    by_model: bool
    # The request named `space` itself, rather than leaving it to the default.
    names_space: bool = False
    idempotency_key: str | None = None
    # 32 bytes that only this caller can give again. A secret made of them can be shown to a repeat, yet isn't stored.
    seed: bytes | None = None
    # The request's body, where that is a file. It can be read once.
    upload: AsyncIterator[bytes] | None = None
    # The request's `content`, once the policy on credentials has been applied to it.
    screened: str | None = None

    @property
    def author(self) -> Author:
        reviewer = "admin" in self.key.scopes and not self.by_model
        plan = self.settings.plan(self.key.plan)
        key = self.key
        return Author(
            tenant=key.tenant,
            key=key.id,
            bound=bool(key.space),
            reviewer=reviewer,
            plan=plan,
            secrets=key.secrets,
        )

    def receipt(self, operation: str, request: object, reply_type: Any, space: str) -> Receipt | None:
        key = self.idempotency_key
        return None if key is None else Receipt(key, space, operation, request, reply_type)

    async def append(
        self,
        operation: str,
        request: object,
        reply_type: Any,
        command: Callable[[Append], Awaitable[T]],
        memory: MemoryFields | None = None,
    ) -> T:
        """To the call's space, once for its idempotency key. A command that replies None doesn't use the key up."""
        # Once a space with stray blanks is erased, the same request means the one without.
        receipt = self.receipt(operation, request, reply_type, tidy(self.space))
        return await self.writer.run(self.author, self.space, command, receipt, memory, self.screened)

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Transaction]:
        """Never inside another: with all of its tenant's turns taken so, it would wait for ever."""
        async with (
            self.db.read_turns.of(self.key.tenant),
            self.db.transaction(Role.QUERY, self.key.tenant) as tx,
        ):
            yield tx

    def writing(self) -> AbstractAsyncContextManager[Transaction]:
        """For changes outside the log."""
        return self.db.transaction(Role.WRITE, self.key.tenant)
