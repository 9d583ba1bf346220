"""Runs commands against a tenant's log, one transaction at a time."""

import secrets
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

import msgspec
from asyncpg import Record

from lorelog.config.settings import Settings
from lorelog.domain.errors import Unauthenticated, Unavailable
from lorelog.domain.events import MemoryFields
from lorelog.domain.identity import fingerprint
from lorelog.domain.space import Space
from lorelog.runtime.batcher import Batcher
from lorelog.runtime.clock import Clock
from lorelog.runtime.turns import Turns
from lorelog.stores.eventlog.append import Append, Author
from lorelog.stores.eventlog.receipts import NO_SPACE, Receipt, Reply, earlier_replies, keep
from lorelog.stores.eventlog.store import store
from lorelog.stores.postgres import Role, Transaction, retrying, statements
from lorelog.stores.postgres.transactions import Transactions
from lorelog.stores.redis.notifications import Notifications
from lorelog.telemetry import metrics, tracing
from lorelog_client.wire.accounts import Held

SQL = statements(__file__)
T = TypeVar("T")
# Few enough that a batch still counts as a small write, which is embedded ahead of a backlog.
MAX_BATCH = 32


@dataclass(frozen=True, slots=True, eq=False)
class _Write:
    author: Author
    space_name: str
    command: Callable[[Append], Awaitable[Any]]
    receipt: Receipt | None
    memory: MemoryFields | None
    screened: str | None
    # A batch may be committed outside any of its requests, so each write brings its `traceparent` along.
    trace: str | None


class Writer:
    def __init__(
        self, db: Transactions, notifications: Notifications | None, clock: Clock, settings: Settings
    ) -> None:
        self._db = db
        self._notifications = notifications
        self._clock = clock
        self._settings = settings
        # Waiting here rather than in Postgres keeps a busy tenant to one pooled connection.
        self._turns = Turns(1)
        self._waiting: Counter[int] = Counter()
        self._batches = Batcher(MAX_BATCH)

    async def run(
        self,
        author: Author,
        space_name: str,
        command: Callable[[Append], Awaitable[T]],
        receipt: Receipt | None = None,
        memory: MemoryFields | None = None,
        screened: str | None = None,
    ) -> T:
        """Everything the command records is committed, or nothing is. A repeat of `receipt` gets its first reply.

        A command that only stores one `memory` shares its append with the others like it that are waiting.
        Any other has its own, since it may read rows that the events before it have yet to change.
        """
        if self._waiting[author.tenant] >= self._settings.write_queue:
            raise Unavailable(
                f"{self._settings.write_queue} writes are already waiting (LORELOG_WRITE_QUEUE). "
                "Try again shortly, or send them as a batch."
            )
        write = _Write(author, space_name, command, receipt, memory, screened, tracing.traceparent())
        self._waiting[author.tenant] += 1
        try:
            with metrics.WRITES_WAITING.track_inprogress():
                reply: T = await self._batches.join(
                    (author, space_name) if memory else write, write, self._commit
                )
                return reply
        finally:
            self._waiting[author.tenant] -= 1
            if not self._waiting[author.tenant]:
                del self._waiting[author.tenant]

    async def _commit(self, writes: list[_Write]) -> list[Any]:
        """A reply or an error for each. They succeed and fail alone."""
        try:
            async with self._turns.of(writes[0].author.tenant):
                return await retrying(partial(self._append, writes))
        except Exception as error:
            # After an outage it may have committed, so it must not be done again.
            if len(writes) == 1 or isinstance(error, Unavailable):
                return [error] * len(writes)
        return [outcome for write in writes for outcome in await self._commit([write])]

    async def _append(self, writes: Sequence[_Write]) -> list[Any]:
        author, space_name = writes[0].author, writes[0].space_name
        async with self._db.transaction(Role.WRITE, author.tenant) as tx:
            head = await _lock_head(tx, author, space_name)
            append = Append(
                tx=tx,
                author=author,
                space=_space_of(head, space_name),
                limits=self._settings.limits,
                # A replica's clock may be behind the one that wrote last.
                at=max(self._clock(), head["at"]),
                position=head["position"],
            )
            earlier = await earlier_replies(
                tx, [w.receipt for w in writes if w.receipt], append.space, append.at
            )
            await append.look_up(fingerprint(append.space, w.memory) for w in writes if w.memory)
            replies, to_keep = [], {}
            for write in writes:
                if write.receipt and write.receipt in earlier:
                    replies.append(write.receipt.replay(earlier[write.receipt]))
                    continue
                append.screened = write.screened
                replies.append(reply := await write.command(append))
                if write.receipt and reply is not None:
                    to_keep[write.receipt] = Reply(msgspec.json.encode(reply), append.quotes)
            # Before the events, so that an erasure among them reaches its own reply too.
            await keep(tx, to_keep, append.space.space if append.space_exists else NO_SPACE, append.at)
            if append.recorded:
                await store(
                    append, head["hash"], Held(**{name: head[name] for name in Held.__struct_fields__})
                )
        metrics.EVENTS_APPENDED.inc(len(append.recorded))
        if append.recorded and self._notifications:
            self._notifications.trace(
                author.tenant, append.position, (write.trace for write in writes if write.trace)
            )
            self._notifications.send(author.tenant)
        return replies


async def _lock_head(tx: Transaction, author: Author, space_name: str) -> Record:
    head = await tx.first(SQL["lock_head"], name=space_name)
    if head is None:
        raise Unauthenticated("This account has been deleted.")
    # Its space may have been erased while it waited, and its write would bring the name back.
    if author.bound and await tx.first(SQL["revoked"], key=author.key):
        raise Unauthenticated("That API key has been revoked.")
    return head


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
