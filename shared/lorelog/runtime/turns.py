"""Keeps one tenant from taking all of something that a process's tenants share."""

import asyncio
from weakref import WeakValueDictionary


class Turns:
    def __init__(self, at_once: int) -> None:
        self._at_once = at_once
        self._queues: WeakValueDictionary[int, asyncio.Semaphore] = WeakValueDictionary()

    def of(self, tenant: int) -> asyncio.Semaphore:
        """The rest of a tenant's callers wait in its own queue, where they hold up no one else."""
        return self._queues.setdefault(tenant, asyncio.Semaphore(self._at_once))
