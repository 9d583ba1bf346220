"""A fair queue of the tenants that one projection has work for."""

import asyncio
from collections.abc import Awaitable, Callable

import structlog

from lorelog.domain.errors import Unavailable

logger = structlog.get_logger()


class Lane:
    """A tenant waits at most once, and goes to the back after each batch, so none can starve another."""

    def __init__(self, step: Callable[[int], Awaitable[None]]) -> None:
        self._step = step
        self._queue: asyncio.Queue[int] = asyncio.Queue()
        self._due: set[int] = set()
        self._running: set[int] = set()

    def add(self, tenant: int) -> None:
        if tenant not in self._due:
            self._due.add(tenant)
            if tenant not in self._running:
                self._queue.put_nowait(tenant)

    async def run(self) -> None:
        while True:
            tenant = await self._queue.get()
            self._due.remove(tenant)
            self._running.add(tenant)
            try:
                await self._step(tenant)
            except Unavailable as error:
                # The sweeper will bring the tenant back.
                logger.warning("batch_postponed", tenant=tenant, cause=str(error))
            except Exception:
                logger.exception("batch_failed", tenant=tenant)
            self._running.remove(tenant)
            if tenant in self._due:
                self._queue.put_nowait(tenant)
