"""Each starts its own instance in `folder`, and reports as it goes."""

import asyncio
import time
from collections.abc import Iterator
from itertools import count, cycle
from pathlib import Path

from benchmarks.speed.bench import CALLS, report, report_write_then_recall, started
from benchmarks.speed.caller import Caller, timed
from benchmarks.speed.processes import CpuMeter, core_percent, pss_megabytes, until_quiet
from benchmarks.texts import Texts
from lorelog_local.services import WORKER_START_SECONDS

EVERYDAY = 6000
CLIENTS, LOAD_SECONDS, BATCH = 32, 10, 100
IDLE_SECONDS = 20


async def everyday(folder: Path, texts: Texts) -> None:
    async with started(folder, texts) as bench:
        caller = await bench.filled(EVERYDAY)
        await bench.report_recall("recall, 6,000 memories", caller)
        report("memory in all (PSS)", f"{pss_megabytes(bench.pid):.0f} MB")
        await bench.report_size(EVERYDAY)

        fresh = texts.memories(EVERYDAY + 2 * CALLS)[EVERYDAY:]
        report("a write", (await timed(lambda text: caller.tool("remember", content=text), fresh[:CALLS]))[1])
        await caller.drain()
        await report_write_then_recall("a write, then its recall", caller, fresh[CALLS:])
        await until_quiet(bench.pid)
        report("idle", f"{await core_percent(bench.pid, IDLE_SECONDS):.1f}% of a core")
    async with started(folder, texts) as bench:
        report("ready after a restart", f"{bench.ready_seconds:.1f} s")


async def writes(folder: Path, texts: Texts) -> None:
    for name, tenants, batch in (
        ("one tenant", 1, 1),
        ("32 tenants", CLIENTS, 1),
        ("batches of 100", 1, BATCH),
    ):
        async with started(folder / name, texts) as bench:
            callers = [await bench.tenant() for _ in range(tenants)]
            # Until then the worker keeps its priority.
            await asyncio.sleep(WORKER_START_SECONDS)
            contents = (f"{text} ({n})" for n, text in zip(count(), cycle(texts.memories(20_000))))
            cpu, began = CpuMeter(bench.pid), time.monotonic()
            done = await asyncio.gather(
                *(
                    _write_until(callers[n % tenants], contents, batch, began + LOAD_SECONDS)
                    for n in range(CLIENTS)
                )
            )
            ended = time.monotonic()
            report(
                f"32 clients, {name}",
                f"{sum(done) / (ended - began):,.0f} memories a second, {sum(done):,} in all",
            )
            report("CPU for each, meanwhile", cpu.for_each(sum(done)))
            # Embedding a load of batches takes many minutes, at the rate that the other two loads show.
            for projection in ("text", "vectors") if batch == 1 else ("text",):
                for caller in callers:
                    await caller.drain(projection)
                report(f"then `{projection}` drained after", f"{time.monotonic() - ended:.0f} s")


async def tenants(folder: Path, texts: Texts) -> None:
    async with started(folder, texts) as bench:
        measured, made = await bench.filled(2000), 1
        for total in (10, 1000):
            others = [await bench.tenant() for _ in range(total - made)]
            for other in others:
                await other.store(bench.memories(3))
            for other in others:
                await other.drain()
            made = total
            await until_quiet(bench.pid)
            report(f"recall, 2,000 memories, {total:,} tenants", await bench.time_recall(measured))
            report(
                f"idle, {total:,} tenants", f"{await core_percent(bench.pid, IDLE_SECONDS):.1f}% of a core"
            )


async def _write_until(caller: Caller, contents: Iterator[str], batch: int, deadline: float) -> int:
    written = 0
    while time.monotonic() < deadline:
        if batch == 1:
            await caller.rest("POST", "/v1/memories", {"content": next(contents)})
        else:
            await caller.store([{"content": next(contents)} for _ in range(batch)])
        written += batch
    return written
