"""Wires a worker together: jobs and the sweeper say who is behind, and lanes catch them up."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import aclosing
from functools import partial

import structlog

from lorelog.background import in_background
from lorelog.core import Core
from lorelog.domain.errors import Unavailable
from lorelog.embedder import EmbedderError
from lorelog.telemetry import metrics
from lorelog_workers.catch_up import advance, behind
from lorelog_workers.deletions import finish_deletions
from lorelog_workers.lane import Lane
from lorelog_workers.projections import PROJECTIONS
from lorelog_workers.purge import purge
from lorelog_workers.upkeep import JOBS
from lorelog_workers.vector_collections import Collections
from lorelog_workers.webhooks import Senders

logger = structlog.get_logger()
PURGE_SECONDS = 30
DELETION_SECONDS = 2
WEBHOOK_SECONDS = 1
COLLECTION_CHECK_SECONDS = 5


async def work(core: Core) -> None:
    """Runs until cancelled."""
    lanes: dict[str, Lane] = {}

    async def step(name: str, tenant: int) -> None:
        progress = await advance(core, PROJECTIONS[name], tenant)
        if progress.advanced:
            wake(tenant, after=name)
        if progress.more:
            lanes[name].add(tenant)

    def wake(tenant: int, after: str | None = None) -> None:
        for name, projection in PROJECTIONS.items():
            if projection.follows == after:
                lanes[name].add(tenant)

    async def sweep() -> None:
        for name, tenant in await behind(core):
            if name in lanes:
                lanes[name].add(tenant)

    for name in PROJECTIONS:
        metrics.expect_projection(name)
    lanes |= {name: Lane(partial(step, name)) for name in PROJECTIONS}
    senders = Senders(core)
    async with (
        aclosing(senders),
        in_background(
            *(lane.run() for name, lane in lanes.items() for _ in range(PROJECTIONS[name].concurrency)),
            core.hints.listen(wake),
            _every(core.settings.sweep_seconds, "sweep", sweep),
            _every(COLLECTION_CHECK_SECONDS, "collections", Collections(core).check),
            _every(PURGE_SECONDS, "purge", partial(purge, core)),
            _every(DELETION_SECONDS, "deletions", partial(finish_deletions, core)),
            _every(WEBHOOK_SECONDS, "webhooks", senders.start_due),
            *(_every(seconds, name, partial(job, core)) for seconds, name, job in JOBS),
        ) as loops,
    ):
        # None should ever end. If one does, its error stops the process, to be restarted whole.
        await next(asyncio.as_completed(loops))


async def _every(seconds: float, name: str, job: Callable[[], Awaitable[None]]) -> None:
    failures = metrics.JOB_FAILURES.labels(name)
    while True:
        try:
            with failures.count_exceptions():
                await job()
        except (Unavailable, EmbedderError) as error:
            logger.warning("timed_job_postponed", job=name, cause=str(error))
        except Exception:
            logger.exception("timed_job_failed", job=name)
        await asyncio.sleep(seconds)
