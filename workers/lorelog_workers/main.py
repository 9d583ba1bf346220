"""The worker process."""

import asyncio
import gc
import signal
from contextlib import suppress

import uvloop

from lorelog.core import Core
from lorelog.logs import configure_logging
from lorelog.settings import Settings
from lorelog_workers.worker import work


def run(settings: Settings) -> None:
    settings.require("database_url", "redis_url", "qdrant_url")
    configure_logging(settings)
    gc.freeze()
    uvloop.run(_until_signalled(settings))


async def _until_signalled(settings: Settings) -> None:
    async with Core.open(settings) as core:
        working = asyncio.create_task(work(core))
        # Stopping half-way is safe: a batch and its checkpoint commit together or not at all.
        for stop in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(stop, working.cancel)
        with suppress(asyncio.CancelledError):
            await working
