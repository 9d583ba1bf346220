"""What a process and its descendants take."""

import asyncio
import time
from contextlib import suppress

import psutil


def pss_megabytes(pid: int) -> float:
    total = 0
    for process in _family(pid):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_full_info().pss
    return total / 2**20


def cpu_seconds(pid: int) -> float:
    """Children that have ended count with their parent."""
    total = 0.0
    for process in _family(pid):
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


async def core_percent(pid: int, seconds: float) -> float:
    before, began = cpu_seconds(pid), time.monotonic()
    await asyncio.sleep(seconds)
    return 100 * (cpu_seconds(pid) - before) / (time.monotonic() - began)


async def until_quiet(pid: int) -> None:
    """After a load, Qdrant compacts and Postgres vacuums, on the cores that are about to be timed."""
    deadline = time.monotonic() + 180
    while await core_percent(pid, 3) > 25 and time.monotonic() < deadline:
        pass


def _family(pid: int) -> list[psutil.Process]:
    parent = psutil.Process(pid)
    return [parent, *parent.children(recursive=True)]
