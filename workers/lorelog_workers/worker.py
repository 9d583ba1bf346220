"""Wires a worker together: jobs and the sweeper say who is behind, and lanes catch them up."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import aclosing
from functools import partial

import structlog

from lorelog.app.core import Core
from lorelog.domain.errors import SetupError, Unavailable
from lorelog.runtime.background import in_background
from lorelog.runtime.interpreter import keep_trimmed
from lorelog.stores.embeddings import EmbedderError
from lorelog.telemetry import metrics
from lorelog_workers.catch_up import advance, behind
from lorelog_workers.deletions import finish_deletions
from lorelog_workers.embedding_ahead import embed_ahead
from lorelog_workers.lane import Lane
from lorelog_workers.projections import PROJECTIONS
from lorelog_workers.purge import purge
from lorelog_workers.reindex import renew_if_outdated
from lorelog_workers.repair.compact import compact_if_due, may_compact
from lorelog_workers.repair.failover import recover_from_failover
from lorelog_workers.repair.refill import refill_qdrant, refill_redis
from lorelog_workers.vector_collections import Collections
from lorelog_workers.webhooks import Senders

logger = structlog.get_logger()
COMPACT_SECONDS = 60


async def work(core: Core) -> None:
    """Runs until cancelled."""
    lanes: dict[str, Lane] = {}
    collections, collections_checked = Collections(core), asyncio.Event()

    async def check_collections() -> None:
        try:
            await collections.check()
        finally:
            collections_checked.set()

    async def step(name: str, tenant: int) -> bool:
        if name == "vectors":
            # Sent to a collection not yet made, a batch would fail, and reads don't wait for one that has.
            await collections_checked.wait()
        progress = await advance(core, PROJECTIONS[name], tenant)
        if progress.advanced:
            wake(tenant, after=name)
        return progress.more

    def wake(tenant: int, after: str | None = None) -> None:
        for name, projection in PROJECTIONS.items():
            if projection.follows == after:
                lanes[name].add(tenant)

    async def sweep() -> None:
        for name, tenant in await behind(core):
            if name in lanes:
                lanes[name].add(tenant)
            if name == "vectors":
                helping.add(tenant)

    async def compact() -> None:
        # As under `lorelog up`. With a login of its own, a worker leaves this to `lorelog compactor`.
        if await may_compact(core):
            await compact_if_due(core)

    for name in PROJECTIONS:
        metrics.expect_projection(name)
    lanes |= {name: Lane(partial(step, name), each.rest_seconds) for name, each in PROJECTIONS.items()}
    helping, senders = Lane(partial(embed_ahead, core), 0), Senders(core)
    # How many seconds apart each job runs.
    timed: dict[str, tuple[float, Callable[[], Awaitable[None]]]] = {
        "sweep": (core.settings.sweep_seconds, sweep),
        "failover": (1, partial(recover_from_failover, core)),
        "webhooks": (1, senders.start_due),
        "deletions": (2, partial(finish_deletions, core)),
        "ledger": (2, core.outbox.drain),
        "collections": (5, check_collections),
        "renewal": (5, partial(renew_if_outdated, core)),
        "refill_qdrant": (5, partial(refill_qdrant, core)),
        "refill_redis": (5, partial(refill_redis, core)),
        "purge": (30, partial(purge, core)),
        "compact": (COMPACT_SECONDS, compact),
    }
    async with (
        aclosing(senders),
        in_background(
            *(lane.run() for name, lane in lanes.items() for _ in range(PROJECTIONS[name].concurrency)),
            helping.run(),
            core.notifications.listen(wake),
            keep_trimmed(),
            *(_every(seconds, name, job) for name, (seconds, job) in timed.items()),
        ) as loops,
    ):
        # None should ever end. If one does, its error stops the process, to be restarted whole.
        await next(asyncio.as_completed(loops))


async def keep_compacted(core: Core) -> None:
    """That one job alone, so that the workers needn't have the owner's login. Runs until cancelled."""
    await _every(COMPACT_SECONDS, "compact", partial(compact_if_due, core))


async def _every(seconds: float, name: str, job: Callable[[], Awaitable[None]]) -> None:
    failures = metrics.JOB_FAILURES.labels(name)
    while True:
        try:
            with failures.count_exceptions():
                await job()
        except (Unavailable, EmbedderError, SetupError) as error:
            logger.warning("timed_job_postponed", job=name, cause=str(error))
        except Exception:
            logger.exception("timed_job_failed", job=name)
        await asyncio.sleep(seconds)
