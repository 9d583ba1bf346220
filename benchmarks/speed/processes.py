"""What a process and its descendants take."""

import asyncio
import os
import time
from contextlib import suppress

import psutil

# Each by a part of its command line.
SERVERS = {"API": "lorelog_api", "Postgres": "bin/postgres", "Qdrant": ".edge", "worker": "lorelog_workers"}


def pss_megabytes(pid: int) -> float:
    total = 0
    for process in _family(pid):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_full_info().pss
    return total / 2**20


def heap_megabytes(pid: int) -> float:
    """Of its descendants, without the files that they map, which the system can take back."""
    total = 0
    for process in _family(pid)[1:]:
        with suppress(psutil.NoSuchProcess):
            memory = process.memory_info()
            total += memory.rss - memory.shared
    return total / 2**20


def cpu_seconds(pid: int) -> float:
    """Children that have ended count with their parent."""
    total = 0.0
    for process in _family(pid):
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


class CpuMeter:
    """The time that each of an instance's servers has taken since this was made."""

    def __init__(self, pid: int) -> None:
        self._pid = pid
        self._before = self._seconds()

    def for_each(self, calls: int) -> str:
        now = self._seconds()
        return (
            ", ".join(f"{name} {1000 * (now[name] - self._before[name]) / calls:.2f}" for name in now) + " ms"
        )

    def _seconds(self) -> dict[str, float]:
        children = {" ".join(child.cmdline()): child.pid for child in psutil.Process(self._pid).children()}
        return {
            name: sum(cpu_seconds(pid) for command, pid in children.items() if mark in command)
            for name, mark in SERVERS.items()
        }


async def core_percent(pid: int, seconds: float) -> float:
    before, began = cpu_seconds(pid), time.monotonic()
    await asyncio.sleep(seconds)
    return 100 * (cpu_seconds(pid) - before) / (time.monotonic() - began)


async def until_quiet(pid: int) -> None:
    """After a load, Qdrant compacts and Postgres vacuums, on the cores that are about to be timed."""
    deadline = time.monotonic() + 180
    while await core_percent(pid, 3) > 25 and time.monotonic() < deadline:
        pass


def confine(pid: int, cores: list[int]) -> None:
    for process in _family(pid):
        with suppress(psutil.NoSuchProcess, ProcessLookupError):
            for thread in process.threads():
                os.sched_setaffinity(thread.id, cores)


def _family(pid: int) -> list[psutil.Process]:
    parent = psutil.Process(pid)
    return [parent, *parent.children(recursive=True)]
