"""The one loop behind every projection: lock the checkpoint, read a bounded batch, apply it, advance."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import structlog
from asyncpg import Record
from redis import RedisError

from lorelog.core import Core
from lorelog.database import Raced, Role, Transaction, statements
from lorelog.domain.errors import Unavailable
from lorelog.embedder import EmbedderError
from lorelog.generations import Generation, GenerationState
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
    core: Core,
    projection: Projection,
    tenant: int,
    states: Sequence[GenerationState] = ("active", "building"),
) -> Progress:
    """Apply one batch to each generation that is behind."""
    advanced = more = False
    for state in states:
        step = _Step(core, projection, tenant)
        progress = await step.take(state)
        advanced, more = advanced or progress.advanced, more or progress.more
        if not step.is_being_replaced:
            break
    return Progress(advanced, more)


@dataclass
class _Step:
    core: Core
    projection: Projection
    tenant: int
    generation: Generation | None = None
    is_being_replaced: bool = False

    async def take(self, state: GenerationState) -> Progress:
        try:
            # The first try may only make the checkpoint, which must outlast a failure.
            return await self._attempt(state) or await self._attempt(state) or _NOTHING
        except Exception as error:
            if self.generation is None:
                raise
            if isinstance(error, Raced):
                return Progress(advanced=False, more=True)
            await _record_failure(self.core, self.generation, self.tenant, error)
            return _NOTHING

    async def _attempt(self, state: GenerationState) -> Progress | None:
        name, follows = self.projection.name, self.projection.follows
        began_ns = time.time_ns()
        async with self.core.db.transaction(Role.WORKER, self.tenant) as tx:
            locked = await tx.first(SQL["lock"], projection=name, state=state, follows=follows)
            if locked is None:
                return _NOTHING
            self.is_being_replaced = locked["is_being_replaced"]
            key = {"projection": name, "generation": locked["generation"]}
            if locked["position"] is None:
                return None if locked["reachable"] and await tx.first(SQL["open"], **key) else _NOTHING
            self.generation = Generation(
                **key, state=state, model=locked["model"], collection=locked["collection"]
            )
            batch = await self._read_batch(tx, self.generation, locked)
            if not batch.events:
                return _NOTHING
            with metrics.BATCH_SECONDS.labels(name).time():
                position = await self.projection.apply(batch)
            left = await tx.one(SQL["advance"], **key, position=position, follows=follows)
        applied = range(batch.start, position + 1)
        metrics.EVENTS_APPLIED.labels(name).inc(len(applied))
        if tracing.spans and state == "active":
            tracing.spans.applied(self.tenant, name, applied, began_ns, time.time_ns())
        return Progress(advanced=True, more=left["more"])

    async def _read_batch(self, tx: Transaction, generation: Generation, locked: Record) -> Batch:
        rows = await tx.fetch(
            SQL["next_events"],
            after=locked["position"],
            through=min(locked["position"] + MOST_EVENTS, locked["reachable"]),
            most_bytes=MOST_BYTES,
        )
        return Batch(
            core=self.core,
            tx=tx,
            tenant=self.tenant,
            epoch=locked["epoch"],
            generation=generation,
            reachable=locked["reachable"],
            ahead=locked["ahead"],
            is_first=locked["is_first"],
            events=[Logged(*row) for row in rows],
        )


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
