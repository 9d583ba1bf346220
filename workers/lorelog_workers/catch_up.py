"""The one loop behind every projection: lock the checkpoint, read a bounded batch, apply it, advance."""

import time
from collections.abc import Sequence
from typing import NamedTuple

import structlog
from redis import RedisError

from lorelog.core import Core
from lorelog.database import Raced, Role, statements
from lorelog.domain.errors import Unavailable
from lorelog.embedder import EmbedderError
from lorelog.generations import Generation
from lorelog.telemetry import metrics, tracing
from lorelog_workers.projections.batch import Batch, Logged, Projection

SQL = statements(__file__)
logger = structlog.get_logger()
MOST_EVENTS = 250
MOST_BYTES = 256 * 1024
# An outage is retried soon. A fault of ours waits for a fix, and meanwhile pauses only this tenant's projection.
OUTAGE_PAUSE_SECONDS = 4
FAULT_PAUSE_SECONDS = 60


class Progress(NamedTuple):
    advanced: bool
    more: bool


_NOTHING = Progress(advanced=False, more=False)


async def behind(core: Core) -> list[tuple[str, int]]:
    """Each projection and tenant whose checkpoint trails the log."""
    async with core.db.transaction(Role.WORKER, None) as tx:
        return [(row["projection"], row["tenant"]) for row in await tx.fetch(SQL["behind"])]


async def advance(
    core: Core, projection: Projection, tenant: int, states: Sequence[str] = ("active", "building")
) -> Progress:
    """Apply one batch to each generation that is behind."""
    async with core.db.transaction(Role.WORKER, tenant) as tx:
        rows = await tx.fetch(
            SQL["open"], projection=projection.name, follows=projection.follows, states=states
        )
    advanced = more = False
    for generation in (Generation(**row) for row in rows):
        try:
            progress = await _apply_batch(core, projection, generation, tenant)
            advanced, more = advanced or progress.advanced, more or progress.more
        except Raced:
            more = True
        except Exception as error:
            await _record_failure(core, generation, tenant, error)
    return Progress(advanced, more)


async def _apply_batch(core: Core, projection: Projection, generation: Generation, tenant: int) -> Progress:
    key = {"projection": generation.projection, "generation": generation.generation}
    began_ns = time.time_ns()
    async with core.db.transaction(Role.WORKER, tenant) as tx:
        checkpoint = await tx.first(SQL["lock"], **key, follows=projection.follows)
        if checkpoint is None:
            return _NOTHING
        rows = await tx.fetch(
            SQL["next_events"],
            after=checkpoint["position"],
            through=min(checkpoint["position"] + MOST_EVENTS, checkpoint["reachable"]),
            most_bytes=MOST_BYTES,
        )
        if not rows:
            return _NOTHING
        batch = Batch(
            core=core,
            tx=tx,
            tenant=tenant,
            epoch=checkpoint["epoch"],
            generation=generation,
            reachable=checkpoint["reachable"],
            ahead=checkpoint["ahead"],
            is_first=checkpoint["is_first"],
            events=[Logged(*row) for row in rows],
        )
        with metrics.BATCH_SECONDS.labels(projection.name).time():
            position = await projection.apply(batch)
        left = await tx.one(SQL["advance"], **key, position=position, follows=projection.follows)
    applied = range(batch.start, position + 1)
    metrics.EVENTS_APPLIED.labels(projection.name).inc(len(applied))
    if tracing.spans and generation.state == "active":
        tracing.spans.applied(tenant, projection.name, applied, began_ns, time.time_ns())
    return Progress(advanced=True, more=left["more"])


async def _record_failure(core: Core, generation: Generation, tenant: int, error: Exception) -> None:
    key = {"projection": generation.projection, "generation": generation.generation}
    # Tenants see the cause in their stats, and only our own messages are known to be free of user text.
    if isinstance(error, Unavailable | EmbedderError | RedisError):
        cause = "Redis can't be reached." if isinstance(error, RedisError) else str(error)
        logger.warning("projection_postponed", tenant=tenant, cause=cause, **key)
        metrics.BATCH_FAILURES.labels(generation.projection, "outage").inc()
        pause = OUTAGE_PAUSE_SECONDS
        if isinstance(error, EmbedderError):
            cause = "The embedder is failing."
    else:
        cause, pause = f"An event could not be applied ({type(error).__name__}).", FAULT_PAUSE_SECONDS
        metrics.BATCH_FAILURES.labels(generation.projection, "fault").inc()
        logger.error("projection_paused", tenant=tenant, exc_info=error, **key)
    async with core.db.transaction(Role.WORKER, tenant) as tx:
        await tx.execute(SQL["fail"], **key, error=cause, longest_pause=pause)
