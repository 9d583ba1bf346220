"""A running instance, the texts to give it, and the table of results."""

import secrets
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from benchmarks.instance import running
from benchmarks.speed.caller import Caller, calling, timed
from benchmarks.texts import Texts
from benchmarks.timing import Timing, percentiles

WARM_UP, CALLS = 20, 300
FIRST_DAY = datetime(2023, 1, 1, tzinfo=UTC)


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
        """Every other one is a fact, one in fifty shares a tag, and they spread over 1,000 days."""
        return [
            {
                "content": text,
                "category": "fact" if n % 2 else "general",
                "tags": [f"topic{n % 50}"],
                "occurred_at": FIRST_DAY + timedelta(days=n % 1000),
            }
            for n, text in enumerate(self.texts.memories(number))
        ]

    async def time_recall(self, caller: Caller, **filters: object) -> Timing:
        queries = self.texts.queries(WARM_UP + CALLS)
        replies, times = await timed(lambda query: caller.tool("recall", query=query, **filters), queries)
        if any(reply["degraded"] for reply in replies) or not any(reply["results"] for reply in replies):
            raise SystemExit("Recall was degraded or found nothing, so its time means nothing.")
        return percentiles(times[WARM_UP:])


@asynccontextmanager
async def started(home: Path, texts: Texts) -> AsyncIterator[Bench]:
    key, began = secrets.token_hex(20), time.monotonic()
    with running(home, {"LORELOG_OPERATOR_KEY": key}) as instance:
        ready_seconds = time.monotonic() - began
        async with calling(instance.url) as caller:
            yield Bench(caller.but(Authorization=f"Bearer {key}"), texts, home, instance.pid, ready_seconds)


def report(measure: str, value: Timing | Sequence[float] | str) -> None:
    if not isinstance(value, str):
        timing = value if isinstance(value, Timing) else percentiles(value)
        value = f"{timing.p50:.1f} / {timing.p95:.1f} ms"
    print(f"| {measure} | {value} |", flush=True)
