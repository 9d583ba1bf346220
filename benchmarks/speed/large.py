"""One large space: recall and context, how much of an exact scan they find, and the commands that read all of it."""

import asyncio
import os
import random
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from datetime import timedelta
from itertools import islice
from pathlib import Path
from typing import Any

import asyncpg
import msgspec
import numpy as np

from benchmarks.speed.bench import CALLS, FIRST_DAY, WARM_UP, Bench, memory, report, started
from benchmarks.speed.caller import Caller, timed
from benchmarks.speed.console import time_pages
from benchmarks.speed.derived import Derived, templated
from benchmarks.speed.processes import heap_megabytes, pss_megabytes, until_quiet
from benchmarks.texts import Texts
from lorelog.app.core import Core
from lorelog.config.settings import Settings
from lorelog.retrieval.filters import filter_of
from lorelog.retrieval.searches import FROM_EACH_INDEX
from lorelog.stores.embeddings import Embedder, load_embedder
from lorelog.stores.eventlog.reader import find_space
from lorelog.stores.postgres import Role, statements
from lorelog.stores.qdrant.points import pack
from lorelog_client.wire.finding import Recall

SQL = statements(__file__)
CHUNK, COMPARED = 10_000, 50
MONTH = FIRST_DAY + timedelta(days=425), FIRST_DAY + timedelta(days=455)
# Each with the memories that pass it, by their number.
FILTERS: dict[str, tuple[dict[str, Any], Callable[[Any], Any]]] = {
    "no filter": ({}, lambda n: n >= 0),
    "a category (half)": ({"category": "fact"}, lambda n: n % 2 == 1),
    "a tag (2%)": ({"tags": ["topic7"]}, lambda n: n % 50 == 7),
    "a month (3%)": (
        {"since": MONTH[0].isoformat(), "until": MONTH[1].isoformat()},
        lambda n: (n % 1000 >= 425) & (n % 1000 <= 455),
    ),
}


async def large(folder: Path, texts: Texts, memories: int) -> None:
    home, file = folder / "home", str(folder / "large.backup")
    async with _own_embedder() as embedder:
        derived = await Derived.make(texts, embedder, memories)
        async with started(home, texts) as bench:
            caller = await load(bench, derived)
            await time_reads(bench, caller, derived, embedder)
            await time_pages(caller)
            for command in (["backup", file], ["verify"], ["rebuild", "all"], ["compact"]):
                await watched(f"`{command[0]}`", _command(home, *command))
            report("the backup", f"{Path(file).stat().st_size / memories:,.0f} bytes for each memory")
            await bench.report_size(memories)
            await watched("erasing the space", _erase(bench, caller))
    await watched("`restore`", _command(home, "restore", file, "--replace", "--without-ledger"))


@asynccontextmanager
async def _own_embedder() -> AsyncIterator[Embedder]:
    settings = Settings(embedding_threads=os.cpu_count() or 1)
    embedder = await load_embedder(settings.embedding_model, settings)
    try:
        yield embedder
    finally:
        await embedder.close()


async def load(bench: Bench, derived: Derived) -> Caller:
    """Through the API and the workers. Only the embedding is skipped, by handing the worker the vectors."""
    # A worker ends every pause once it has made the collection.
    await bench.filled(1)
    caller, memories = await bench.tenant(), len(derived.pairs)
    database = await asyncpg.connect(bench.settings().database_url)
    await database.execute(SQL["pause"].text)

    async def store() -> None:
        numbered = enumerate(derived.texts())
        while chunk := [memory(*each) for each in islice(numbered, CHUNK)]:
            await caller.store(chunk)
        for projection in ("text", "graph"):
            await caller.drain(projection)

    async def send() -> None:
        for start in range(0, memories, CHUNK):
            vectors = [pack(vector) for vector in derived.vectors(start, start + CHUNK)]
            await database.execute(SQL["hand_over"].text, vectors, start)
        await database.execute(SQL["resume"].text)
        await caller.drain()

    await watched(f"{memories:,} memories stored and indexed", store())
    if (await caller.rest("GET", "/v1/account"))["head"]["position"] != memories:
        raise SystemExit("Some memories were merged, so the vectors would go to the wrong ones.")
    await watched("their vectors sent to Qdrant", send())
    await database.close()
    await until_quiet(bench.pid)
    await bench.report_size(memories)
    return caller


async def time_reads(bench: Bench, caller: Caller, derived: Derived, embedder: Embedder) -> None:
    for name, (given, _) in FILTERS.items():
        await bench.report_recall(f"recall, {name}", caller, **given)
    chance = random.Random(1)
    lines = [templated(chance) for _ in range(WARM_UP + CALLS)]
    report(
        "recall of templated text",
        (await timed(lambda query: caller.tool("recall", query=query), lines))[1][WARM_UP:],
    )
    prompts = bench.texts.queries(WARM_UP + CALLS)
    for given in (
        {"event": "prompt-submit"},
        {"event": "prompt-submit", "branch": "main", "path": "src/a.py"},
        {"event": "chat-turn"},
    ):
        requests = [given | {"prompt": prompt} for prompt in prompts]
        replies, times = await timed(lambda request: caller.rest("POST", "/v1/context", request), requests)
        if any(reply["degraded"] for reply in replies):
            raise SystemExit("A context was degraded, so its time means nothing.")
        report(f"context, {', '.join(given.values())}", times[WARM_UP:])
    report("memory in all (PSS)", f"{pss_megabytes(bench.pid):.0f} MB")
    for kind, queries in (("questions", prompts), ("templated text", lines)):
        vectors = np.array([await embedder.embed_query(query) for query in queries[:COMPARED]])
        await _compare_with_an_exact_scan(bench, derived, kind, vectors)


async def _compare_with_an_exact_scan(bench: Bench, derived: Derived, kind: str, queries: Any) -> None:
    memories = len(derived.pairs)
    cosines = np.hstack(
        [queries @ derived.vectors(start, start + CHUNK).T for start in range(0, memories, CHUNK)]
    )
    async with Core.open(bench.settings()) as core:
        [(tenant, collection)] = await core.db.lone(SQL["place"])
        async with core.db.transaction(Role.QUERY, tenant) as tx:
            space = await find_space(tx, "default")
        assert space
        index = core.searcher.of_tenant(collection, tenant)
        for name, (given, passes) in FILTERS.items():
            wanted = filter_of(space, msgspec.convert(given, Recall), ["memory"], ["active", "revoked"])
            exact = (
                np.argsort(-np.where(passes(np.arange(memories)), cosines, -2), axis=1)[:, :FROM_EACH_INDEX]
                + 1
            )
            found = [
                [
                    subject
                    for subject, _ in await index.nearest(
                        space.space, query, wanted, FROM_EACH_INDEX, passages=memories
                    )
                ]
                for query in queries
            ]
            shares = {
                best: np.mean(
                    [np.isin(own[:best], offered) for own, offered in zip(exact, found, strict=True)]
                )
                for best in (10, FROM_EACH_INDEX)
            }
            report(
                f"of an exact scan, {kind}, {name}",
                ", ".join(f"{s:.1%} of its best {n}" for n, s in shares.items()),
            )


async def watched(measure: str, work: Awaitable[None]) -> None:
    """Reports its time, and the most that the servers and the command took between them."""
    began, task, peak = time.monotonic(), asyncio.ensure_future(work), 0.0
    while not task.done():
        peak = max(peak, heap_megabytes(os.getpid()))
        await asyncio.wait([task], timeout=1)
    await task
    report(measure, f"{time.monotonic() - began:.0f} s, {peak:,.0f} MB")


async def _command(home: Path, *arguments: str) -> None:
    command = [sys.executable, "-m", "lorelog_cli", *arguments]
    environment = {**os.environ, "LORELOG_HOME": str(home)}
    done = await asyncio.to_thread(subprocess.run, command, env=environment, capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(f"`{arguments[0]}` failed: {done.stdout[-1000:]} {done.stderr[-1000:]}")


async def _erase(bench: Bench, caller: Caller) -> None:
    await caller.rest("DELETE", "/v1/spaces?name=default")
    database = await asyncpg.connect(bench.settings().database_url)
    while await database.fetchval(SQL["emptying"].text):
        await asyncio.sleep(1)
    await database.close()
    await caller.drain()
