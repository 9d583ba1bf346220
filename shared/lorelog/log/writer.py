"""Runs commands against a tenant's log, one at a time."""

import asyncio
import secrets
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

from asyncpg import Record

from lorelog.clock import Clock
from lorelog.database import Database, Raced, Role, statements
from lorelog.domain.errors import Unauthenticated, Unavailable
from lorelog.domain.space import Space
from lorelog.groups import Groups
from lorelog.hints import Hints
from lorelog.log.append import Append, Author
from lorelog.log.store import store
from lorelog.settings import Settings
from lorelog.telemetry import metrics, tracing
from lorelog_client.wire.accounts import Held

SQL = statements(__file__)
T = TypeVar("T")
W = TypeVar("W")
# The `traceparent` of each request that a transaction serves, if it is being traced.
Traces = Sequence[str | None]
# Few enough that the group still counts as a small write, which is embedded ahead of a backlog.
MOST_TOGETHER = 32


class Writer:
    def __init__(self, db: Database, hints: Hints, clock: Clock, settings: Settings) -> None:
        self._db = db
        self._hints = hints
        self._clock = clock
        self._settings = settings
        self._turns: dict[int, asyncio.Lock] = {}
        self._waiting: Counter[int] = Counter()
        self._groups = Groups(MOST_TOGETHER)

    async def run(self, author: Author, space_name: str, command: Callable[[Append], Awaitable[T]]) -> T:
        """Everything the command records is committed together, or nothing is."""
        with metrics.WRITES_WAITING.track_inprogress():
            return await self._run(author, space_name, command, [tracing.traceparent()])

    async def run_together(
        self,
        author: Author,
        space_name: str,
        kind: str,
        write: W,
        command: Callable[[Append, list[W]], Awaitable[list[T]]],
    ) -> T:
        """Commits an author's waiting writes of one kind in one transaction. Each still succeeds or fails alone."""

        async def commit(traced: list[tuple[W, str | None]]) -> Sequence[T | Exception]:
            writes, traces = [each for each, _ in traced], [trace for _, trace in traced]
            try:
                return await self._run(author, space_name, lambda append: command(append, writes), traces)
            except Exception as error:
                # After an outage it may have committed, so it must not be done again.
                if len(writes) == 1 or isinstance(error, Unavailable):
                    return [error] * len(writes)
            return [outcome for each in traced for outcome in await commit([each])]

        group = (author, space_name, kind)
        self._refuse_past_queue(self._groups.waiting(group) + self._waiting[author.tenant])
        with metrics.WRITES_WAITING.track_inprogress():
            # A group may be committed outside any of its requests, so each write brings its trace along.
            return await self._groups.join(group, (write, tracing.traceparent()), commit)

    async def _run(
        self, author: Author, space_name: str, command: Callable[[Append], Awaitable[T]], traces: Traces
    ) -> T:
        async with self._turn(author.tenant):
            with suppress(Raced):
                return await self._attempt(author, space_name, command, traces)
            return await self._attempt(author, space_name, command, traces)

    async def _attempt(
        self, author: Author, space_name: str, command: Callable[[Append], Awaitable[T]], traces: Traces
    ) -> T:
        async with self._db.transaction(Role.WRITE, author.tenant) as tx:
            head = await tx.first(SQL["lock_head"], name=space_name)
            if head is None:
                raise Unauthenticated("This account has been deleted.")
            append = Append(
                tx=tx,
                author=author,
                space=_space_of(head, space_name),
                limits=self._settings.limits,
                # A replica's clock may be behind the one that wrote last.
                at=max(self._clock(), head["at"]),
                position=head["position"],
            )
            result = await command(append)
            if append.recorded:
                await store(
                    append, head["hash"], Held(**{name: head[name] for name in Held.__struct_fields__})
                )
        if append.recorded:
            metrics.EVENTS_APPENDED.inc(len(append.recorded))
            self._hints.trace(author.tenant, append.position, filter(None, traces))
            self._hints.send(author.tenant)
        return result

    @asynccontextmanager
    async def _turn(self, tenant: int) -> AsyncIterator[None]:
        """Waiting here rather than in Postgres keeps a busy tenant to one pooled connection."""
        self._refuse_past_queue(self._waiting[tenant])
        self._waiting[tenant] += 1
        try:
            async with self._turns.setdefault(tenant, asyncio.Lock()):
                yield
        finally:
            self._waiting[tenant] -= 1
            if not self._waiting[tenant]:
                del self._waiting[tenant], self._turns[tenant]

    def _refuse_past_queue(self, waiting: int) -> None:
        if waiting >= self._settings.write_queue:
            raise Unavailable(
                f"{self._settings.write_queue} writes are already waiting (LORELOG_WRITE_QUEUE). "
                "Try again shortly, or send them as a batch."
            )


def _space_of(head: Record, name: str) -> Space:
    if head["space"] is None:
        return Space(space=head["position"] + 1, name=name, secret=secrets.token_bytes(32))
    return Space(
        space=head["space"],
        name=name,
        secret=head["secret"],
        position=head["space_position"],
        sessions_started=head["sessions_started"],
    )
