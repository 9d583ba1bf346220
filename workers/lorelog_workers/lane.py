"""A fair queue of the tenants that one projection has work for."""

import asyncio
from collections.abc import Awaitable, Callable

import structlog

from lorelog.domain.errors import Unavailable

logger = structlog.get_logger()


class Lane:
    """A tenant waits at most once, and goes to the back after each batch, so none can starve another.

    `step` says whether the tenant has more to do. One that hasn't rests, so that its next writes gather.
    """

    def __init__(self, step: Callable[[int], Awaitable[bool]], rest_seconds: float) -> None:
        self._step = step
        self._rest_seconds = rest_seconds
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
            more = False
            try:
                more = await self._step(tenant)
            except Unavailable as error:
                # The sweeper will bring the tenant back.
                logger.warning("batch_postponed", tenant=tenant, cause=str(error))
            except Exception:
                logger.exception("batch_failed", tenant=tenant)
            if more:
                self._due.add(tenant)
            asyncio.get_running_loop().call_later(0 if more else self._rest_seconds, self._release, tenant)

    def _release(self, tenant: int) -> None:
        self._running.remove(tenant)
        if tenant in self._due:
            self._queue.put_nowait(tenant)
