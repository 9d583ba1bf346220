"""What a quiet tenant notices of a busy one, with no plan set."""

import asyncio
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Any

from benchmarks.speed.bench import report, report_write_then_recall, started
from benchmarks.speed.caller import Caller
from benchmarks.texts import Texts
from lorelog.domain.limits import KIB, MIB
from lorelog.runtime.background import in_background

MEMORIES, LOOPS, PAIRS = 2000, 16, 150
IMPORTED = 100_000


async def neighbours(folder: Path, texts: Texts) -> None:
    corpus = texts.memories(IMPORTED)
    prose, fresh = " ".join(corpus).encode(), corpus[MEMORIES:]

    def text_of(size: int, number: int) -> str:
        """Another for each number, so that nothing is spared as known."""
        start = number * (size + 1) % (len(prose) - size)
        return prose[start : start + size].decode(errors="ignore")

    async def ask(caller: Caller, loop: int) -> None:
        for number in count(loop, LOOPS):
            await caller.rest("POST", "/v1/recall", {"query": text_of(8 * KIB, number)})

    async def save_notes(caller: Caller) -> None:
        for number in count():
            await caller.rest(
                "POST", "/v1/notes", {"name": f"n{number}", "content": text_of(4 * MIB, number)}
            )

    async with started(folder / "queries", texts) as bench:
        quiet, busy = await bench.filled(MEMORIES), await bench.filled(MEMORIES)
        report("recall, alone", await bench.time_recall(quiet))
        await report_write_then_recall("a write, then its recall, alone", quiet, fresh[:PAIRS])
        async with in_background(*(ask(busy, loop) for loop in range(LOOPS))) as load:
            report("recall, beside 16 loops of 8 KiB queries", await bench.time_recall(quiet))
            _require_running(load)
        async with in_background(save_notes(busy)) as load:
            await report_write_then_recall(
                "a write, then its recall, beside 4 MiB notes", quiet, fresh[-PAIRS:]
            )
            _require_running(load)

    async with started(folder / "import", texts) as bench:
        quiet, busy = await bench.filled(MEMORIES), await bench.tenant()
        async with in_background(busy.import_all(bench.memories(IMPORTED))) as load:
            while not (await busy.rest("GET", "/v1/account"))["held"]["memories"]:
                await asyncio.sleep(0.1)
            await report_write_then_recall("a write, then its recall, beside an import", quiet, fresh[:PAIRS])
            report("recall, beside an import", await bench.time_recall(quiet))
            _require_running(load)


def _require_running(load: Sequence[asyncio.Task[Any]]) -> None:
    if any(task.done() for task in load):
        raise SystemExit("The busy tenant stopped before the timing did.")
