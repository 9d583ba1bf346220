"""Each starts its own instance in `folder`, and reports as it goes."""

import asyncio
import time
from collections.abc import Iterator
from itertools import count, cycle
from pathlib import Path
from typing import Any

import msgspec

from benchmarks.speed.bench import CALLS, WARM_UP, Bench, report, started
from benchmarks.speed.caller import Caller, timed
from benchmarks.speed.processes import CpuMeter, core_percent, pss_megabytes, until_quiet
from benchmarks.texts import Texts
from lorelog_local.services import WORKER_START_SECONDS

EVERYDAY, LARGE = 6000, 100_000
CLIENTS, LOAD_SECONDS, BATCH = 32, 10, 100
IDLE_SECONDS = 20


async def everyday(folder: Path, texts: Texts) -> None:
    async with started(folder, texts) as bench:
        caller = await _filled(bench, EVERYDAY)
        await _report_recall(bench, "recall, 6,000 memories", caller)
        report("memory in all (PSS)", f"{pss_megabytes(bench.pid):.0f} MB")

        fresh = texts.memories(EVERYDAY + 2 * CALLS)[EVERYDAY:]
        report("a write", (await timed(lambda text: caller.tool("remember", content=text), fresh[:CALLS]))[1])
        await caller.drain()

        async def write_then_recall(text: str) -> bool:
            stored = await caller.tool("remember", content=text)
            found = await caller.tool("recall", query=text[:200], limit=20, explain=True)
            # Only a stored vector and an undegraded reply together show that it was found by meaning.
            hits = [
                hit for hit in found["results"] if hit["id"] == stored["id"] and "meaning" in hit["explain"]
            ]
            return bool(hits) and not found["degraded"]

        found, times = await timed(write_then_recall, fresh[CALLS:])
        report(f"a write, then its recall (found in {sum(found)} of {len(found)})", times)
        await until_quiet(bench.pid)
        report("idle", f"{await core_percent(bench.pid, IDLE_SECONDS):.1f}% of a core")
    async with started(folder, texts) as bench:
        report("ready after a restart", f"{bench.ready_seconds:.1f} s")


async def large(folder: Path, texts: Texts) -> None:
    async with started(folder, texts) as bench:
        small = await _filled(bench, 2000)
        await _report_recall(bench, "recall, 2,000 memories", small)
        memories, big = bench.memories(LARGE), await bench.tenant()
        await _import(big, memories[:20_000])
        await big.drain()
        await until_quiet(bench.pid)
        await _report_recall(bench, "recall, 20,000 memories", big)

        began = time.monotonic()
        # The first 20,000 are skipped as known, so the timing starts once new ones are going in.
        importing = asyncio.create_task(_import(big, memories))
        while (await big.rest("GET", "/v1/account"))["held"]["memories"] < 25_000:
            await asyncio.sleep(0.5)
        report("recall, 2,000 memories, while another tenant imports", await bench.time_recall(small))
        if importing.done():
            raise SystemExit("The import ended before the timing did.")
        await importing
        imported = time.monotonic() - began
        await big.drain()
        report(
            "80,000 more: imported, and all embedded", f"{imported:.0f} s, {time.monotonic() - began:.0f} s"
        )
        await until_quiet(bench.pid)
        filters: dict[str, dict[str, object]] = {
            "no filter": {},
            "a category (half)": {"category": "fact"},
            "a tag (2%)": {"tags": ["topic7"]},
            "a month (3%)": {"since": "2024-03-01", "until": "2024-03-31"},
        }
        for name, given in filters.items():
            await _report_recall(bench, f"recall, 100,000 memories, {name}", big, **given)
        report("memory in all (PSS), 102,000 memories", f"{pss_megabytes(bench.pid):.0f} MB")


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
        measured, made = await _filled(bench, 2000), 1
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


async def _report_recall(bench: Bench, measure: str, caller: Caller, **filters: object) -> None:
    cpu = CpuMeter(bench.pid)
    report(measure, await bench.time_recall(caller, **filters))
    report("CPU for each", cpu.for_each(WARM_UP + CALLS))


async def _filled(bench: Bench, memories: int) -> Caller:
    caller = await bench.tenant()
    await caller.store(bench.memories(memories))
    await caller.drain()
    await until_quiet(bench.pid)
    return caller


async def _import(caller: Caller, memories: list[dict[str, Any]]) -> None:
    rows = [{"id": f"m{n}", **memory} for n, memory in enumerate(memories)]
    reply = await caller.rest("POST", "/v1/import", msgspec.json.encode({"memories": rows}))
    if reply["errors"]:
        raise SystemExit(f"The import failed: {reply['errors'][0]}")


async def _write_until(caller: Caller, contents: Iterator[str], batch: int, deadline: float) -> int:
    written = 0
    while time.monotonic() < deadline:
        if batch == 1:
            await caller.rest("POST", "/v1/memories", {"content": next(contents)})
        else:
            await caller.store([{"content": next(contents)} for _ in range(batch)])
        written += batch
    return written
