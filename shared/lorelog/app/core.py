"""The composition root: the stores, wired once per process. It gives each operation those that it names."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self, get_type_hints

from lorelog.app.arguments import parse
from lorelog.app.call import Call
from lorelog.app.operation import Handler, Operation, needs_of
from lorelog.auth.keys import Key
from lorelog.auth.meter import Meter
from lorelog.auth.sign_in import SignIn
from lorelog.config.settings import Settings
from lorelog.runtime.clock import Clock, system_clock
from lorelog.runtime.turns import Turns
from lorelog.stores.embeddings.embedders import Embedders
from lorelog.stores.eventlog.writer import Writer
from lorelog.stores.ledger import Ledger, open_ledger
from lorelog.stores.ledger.outbox import Outbox
from lorelog.stores.postgres import Database
from lorelog.stores.qdrant.searching import Searcher
from lorelog.stores.redis import Redis
from lorelog.stores.redis.notifications import Notifications, connect, require_single_redis
from lorelog.stores.redis.rate_limiter import RateLimiter
from lorelog.stores.vector_search import VectorSearch

if TYPE_CHECKING:
    from lorelog.stores.qdrant.changing import Qdrant


@dataclass(frozen=True, kw_only=True)
class Core:
    settings: Settings
    clock: Clock
    db: Database
    redis: Redis
    searcher: Searcher
    closing: AsyncExitStack
    embedders: Embedders
    vectors: VectorSearch
    notifications: Notifications
    ledger: Ledger | None
    outbox: Outbox
    sign_in: SignIn
    writer: Writer
    meter: Meter
    rate_limiter: RateLimiter
    # How many feeds each tenant is following here.
    followers: Counter[int] = field(default_factory=Counter)
    # Set when the process is told to stop. It is then no longer ready, though it may serve a little longer.
    draining: asyncio.Event = field(default_factory=asyncio.Event)
    # Set when it accepts no more requests. Streams that have no end of their own end on it.
    stopping: asyncio.Event = field(default_factory=asyncio.Event)

    @cached_property
    def qdrant(self) -> "Qdrant":
        from lorelog.stores.qdrant.changing import Qdrant

        qdrant = Qdrant(self.settings)
        self.closing.push_async_callback(qdrant.close)
        return qdrant

    def call(self, key: Key, space: str, **details: Any) -> Call:
        return Call(
            settings=self.settings,
            clock=self.clock,
            db=self.db,
            writer=self.writer,
            key=key,
            space=space,
            **details,
        )

    async def run(self, operation: Operation, call: Call, arguments: object, *, coerce: bool) -> Any:
        call.key.require(operation.scope, f"`{operation.name}`")
        self.meter.count(call.key, writes=operation.writes)
        return await operation.run(call, arguments, self._parts(operation.needs), coerce=coerce)

    async def run_as_operator(self, function: Handler, arguments: object, *, coerce: bool) -> Any:
        request: Any = parse(
            get_type_hints(function)["request"], arguments, self.settings.limits, coerce=coerce
        )
        return await function(request, **self._parts(needs_of(function)))

    def _parts(self, names: list[str]) -> dict[str, Any]:
        return {name: getattr(self, name) for name in names}

    @classmethod
    @asynccontextmanager
    async def open(cls, settings: Settings, clock: Clock = system_clock) -> AsyncIterator[Self]:
        """Nothing but Redis connects or loads until it is used, so the write API needs no Qdrant and no model."""
        async with AsyncExitStack() as stack:
            db = await stack.enter_async_context(Database.open(settings))
            redis = connect(settings.redis_url)
            searcher, embedders, notifications = Searcher(settings), Embedders(settings), Notifications(redis)
            for close in (redis.aclose, searcher.close, embedders.close, notifications.close):
                stack.push_async_callback(close)
            await require_single_redis(redis)
            meter, rate_limiter, ledger = Meter(db, clock), RateLimiter(redis), open_ledger(settings.ledger)
            stack.push_async_callback(meter.close)
            yield cls(
                settings=settings,
                clock=clock,
                db=db,
                redis=redis,
                searcher=searcher,
                closing=stack,
                embedders=embedders,
                vectors=VectorSearch(
                    embedders, searcher, settings.vector_search_seconds, Turns(settings.embedding_threads)
                ),
                notifications=notifications,
                ledger=ledger,
                outbox=Outbox(db, ledger),
                sign_in=SignIn(db, rate_limiter, settings, clock),
                meter=meter,
                rate_limiter=rate_limiter,
                writer=Writer(db, notifications, clock, settings),
            )
