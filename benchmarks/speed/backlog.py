"""How fast one tenant's backlog is embedded, with one core and with two."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.speed.bench import Bench, report, started
from benchmarks.speed.processes import confine, until_quiet
from benchmarks.texts import Texts

MEMORIES = 4000


async def backlog(folder: Path, texts: Texts) -> None:
    first, second, *_ = os.sched_getaffinity(0)
    async with started(folder / "threads", texts) as bench:
        await bench.filled(1)
        for name, cores in (("one core", [first]), ("two cores", [first, second])):
            confine(bench.pid, cores)
            await _report_pace(bench, f"`lorelog up` on {name}")
    async with started(folder / "workers", texts, LORELOG_EMBEDDING_THREADS="1") as bench:
        await bench.filled(1)
        confine(bench.pid, [first])
        await _report_pace(bench, "a worker of one thread, on one core")
        confine(bench.pid, [first, second])
        with _second_worker(bench):
            await until_quiet(os.getpid())
            await _report_pace(bench, "two such workers, on two cores")


async def _report_pace(bench: Bench, name: str) -> None:
    caller, began = await bench.tenant(), time.monotonic()
    await caller.store(bench.memories(MEMORIES))
    await caller.drain("vectors")
    report(f"a backlog, {name}", f"{MEMORIES / (time.monotonic() - began):.0f} memories a second")
    await until_quiet(bench.pid)


@contextmanager
def _second_worker(bench: Bench) -> Iterator[None]:
    environment = {**os.environ, **bench.variables()}
    command = [sys.executable, "-m", "lorelog_cli", "worker"]
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as process:
        try:
            yield
        finally:
            process.terminate()
