"""A running instance, the texts to give it, and the table of results."""

import secrets
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

import asyncpg

from benchmarks.instance import running
from benchmarks.speed.caller import Caller, calling, timed
from benchmarks.speed.processes import CpuMeter, until_quiet
from benchmarks.texts import Texts
from benchmarks.timing import Timing, percentiles
from lorelog.config.settings import Settings, load_settings
from lorelog_local.instance import running_instance

WARM_UP, CALLS = 20, 300
FIRST_DAY = datetime(2023, 1, 1, tzinfo=UTC)
_TABLE_SIZES = """SELECT relname, pg_total_relation_size(oid) FROM pg_class
                  WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace ORDER BY 2 DESC"""


def memory(number: int, text: str) -> dict[str, Any]:
    """Every other one is a fact, one in fifty shares a tag, and they spread over 1,000 days."""
    return {
        "content": text,
        "category": "fact" if number % 2 else "general",
        "tags": [f"topic{number % 50}"],
        "occurred_at": FIRST_DAY + timedelta(days=number % 1000),
    }


@dataclass(frozen=True)
class Bench:
    operator: Caller
    texts: Texts
    home: Path
    pid: int
    ready_seconds: float

    async def tenant(self) -> Caller:
        made = await self.operator.rest("POST", "/operator/v1/tenants", {"name": secrets.token_hex(8)})
        caller = self.operator.but(Authorization=f"Bearer {made['key']}")
        await caller.greet()
        return caller

    def memories(self, number: int) -> list[dict[str, Any]]:
        return [memory(n, text) for n, text in enumerate(self.texts.memories(number))]

    async def time_recall(self, caller: Caller, **filters: object) -> Timing:
        queries = self.texts.queries(WARM_UP + CALLS)
        replies, times = await timed(lambda query: caller.tool("recall", query=query, **filters), queries)
        if any(reply["degraded"] for reply in replies) or not any(reply["results"] for reply in replies):
            raise SystemExit("Recall was degraded or found nothing, so its time means nothing.")
        return percentiles(times[WARM_UP:])

    async def filled(self, memories: int) -> Caller:
        caller = await self.tenant()
        await caller.store(self.memories(memories))
        await caller.drain()
        await until_quiet(self.pid)
        return caller

    async def report_recall(self, measure: str, caller: Caller, **filters: object) -> None:
        cpu = CpuMeter(self.pid)
        report(measure, await self.time_recall(caller, **filters))
        report("CPU for each", cpu.for_each(WARM_UP + CALLS))

    def settings(self) -> Settings:
        return load_settings(self.variables())

    def variables(self) -> dict[str, str]:
        """By which another process can use the instance's stores."""
        instance = running_instance(self.home)
        return {
            f"LORELOG_{name.upper()}_URL": getattr(instance, f"{name}_url")
            for name in ("database", "redis", "qdrant")
        }

    async def report_size(self, memories: int) -> None:
        connection = await asyncpg.connect(self.settings().database_url)
        rows = await connection.fetch(_TABLE_SIZES)
        await connection.close()
        largest = ", ".join(f"{name} {size / memories:,.0f}" for name, size in rows[:9])
        report(
            "Postgres, bytes for each memory", f"{sum(size for _, size in rows) / memories:,.0f}: {largest}"
        )
        files = [path.stat().st_blocks * 512 for path in (self.home / "qdrant/collections").rglob("*")]
        report("Qdrant, bytes for each memory", f"{sum(files) / memories:,.0f}")


async def report_write_then_recall(measure: str, caller: Caller, texts: Sequence[str]) -> None:
    async def write_then_recall(text: str) -> bool:
        stored = await caller.tool("remember", content=text)
        found = await caller.tool("recall", query=text[:200], limit=20, explain=True)
        # Only a stored vector and an undegraded reply together show that it was found by meaning.
        hits = [hit for hit in found["results"] if hit["id"] == stored["id"] and "meaning" in hit["explain"]]
        return bool(hits) and not found["degraded"]

    found, times = await timed(write_then_recall, texts)
    report(f"{measure} (found in {sum(found)} of {len(found)}, at worst {max(times):.0f} ms)", times)


@asynccontextmanager
async def started(home: Path, texts: Texts, **settings: str) -> AsyncIterator[Bench]:
    key, began = secrets.token_hex(20), time.monotonic()
    with running(home, {"LORELOG_OPERATOR_KEY": key, **settings}) as instance:
        ready_seconds = time.monotonic() - began
        async with calling(instance.url) as caller:
            yield Bench(caller.but(Authorization=f"Bearer {key}"), texts, home, instance.pid, ready_seconds)


def report(measure: str, value: Timing | Sequence[float] | str) -> None:
    if not isinstance(value, str):
        timing = value if isinstance(value, Timing) else percentiles(value)
        value = f"{timing.p50:.1f} / {timing.p95:.1f} ms"
    print(f"| {measure} | {value} |", flush=True)
