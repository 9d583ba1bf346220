"""Keeps a transaction from one step of a read to the next. Opening one costs more than most steps do."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from typing import TypeVar

from lorelog.database.pool import Transaction

T = TypeVar("T")
# A wait longer than this gives the connection back to the pool.
PATIENCE_SECONDS = 0.01


class Hold:
    """For one task at a time. Each statement still sees all that was committed before it.

    A failed statement's error becomes `Raced` or `Unavailable` only as the hold closes.
    """

    def __init__(self, begin: Callable[[], AbstractAsyncContextManager[Transaction]]) -> None:
        self._begin = begin
        self._tx: Transaction | None = None
        self.closing = AsyncExitStack()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        if self._tx is None:
            self._tx = await self.closing.enter_async_context(self._begin())
        yield self._tx

    async def let_go(self) -> None:
        self._tx = None
        await self.closing.aclose()

    async def wait_for(self, task: asyncio.Task[T]) -> T:
        if not task.done():
            await asyncio.wait([task], timeout=PATIENCE_SECONDS)
        if not task.done():
            await self.let_go()
        return await task
