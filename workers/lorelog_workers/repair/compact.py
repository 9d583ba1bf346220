"""Rewrites every store's files, so that what was erased before it began is in none of them."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta

import structlog
from msgspec import Struct
from msgspec.structs import asdict

from lorelog.app.core import Core
from lorelog.domain.errors import Conflict, SetupError, Unavailable
from lorelog.stores.ledger.entries import lineage_of
from lorelog.stores.postgres import Role, Transaction, statements
from lorelog.stores.postgres.epoch import load_epoch
from lorelog.stores.postgres.generations import load_generations
from lorelog.stores.qdrant.inspecting import collection_names
from lorelog_workers import deletions
from lorelog_workers.purge import purge
from lorelog_workers.reindex import Standing, renew_collection
from lorelog_workers.repair import postgres_files, redis_files, schema
from lorelog_workers.repair.findings import Report
from lorelog_workers.vector_collections import Collections

SQL = statements(__file__)
logger = structlog.get_logger()
PATIENCE_SECONDS = 60
INTERVAL = timedelta(days=1)
# For one that failed or was interrupted.
RETRY_AFTER = timedelta(hours=1)


class Compacted(Struct, frozen=True, kw_only=True):
    # Of Lorelog's tables, with their indexes.
    bytes_before: int
    bytes_after: int
    # Where erased bytes may remain, and why.
    left: list[str]


async def compact(core: Core, report: Report) -> Compacted:
    async with _turn(core) as owner:
        return await _compact(core, owner, report, give_way=False)


async def may_compact(core: Core) -> bool:
    return bool((await core.db.lone(schema.SQL["is_owner"]))[0][0])


async def compact_if_due(core: Core) -> None:
    """Fails for as long as the last compaction is unfinished, so that the operator hears of it."""
    if not await may_compact(core):
        raise SetupError("Compacting needs the login that owns the database, as `lorelog migrate` does.")
    [standing] = await core.db.lone(SQL["standing"], now=core.clock())
    if standing["due"]:
        async with _turn(core) as owner:
            # Another process may have had the turn before.
            if (await owner.one(SQL["standing"], now=core.clock()))["due"]:
                outcome = await _compact(core, owner, lambda *_: None, give_way=True)
                (logger.warning if outcome.left else logger.info)("compacted", **asdict(outcome))
    elif standing["overdue"]:
        raise Unavailable("The last compaction is unfinished, so forgotten text may still be on disk.")


@asynccontextmanager
async def _turn(core: Core) -> AsyncIterator[Transaction]:
    # The lock has a connection of its own, since VACUUM can't run in a transaction.
    async with schema.as_owner(core.settings, "Compacting") as holder, holder.connection.transaction():
        await holder.connection.execute(SQL["take_turn"].text)
        async with schema.as_owner(core.settings, "Compacting") as owner:
            await schema.require_current(owner)
            yield owner


async def _compact(core: Core, owner: Transaction, report: Report, *, give_way: bool) -> Compacted:
    began = core.clock()
    await owner.execute(SQL["schedule"], at=began + RETRY_AFTER)
    await owner.execute(SQL["take_up"])
    before, epoch = await schema.load_tables(owner), await load_epoch(owner)
    await _finish_erasing(core)
    left = await redis_files.rewrite(core, epoch)
    # Before Postgres, since it leaves the old generation's rows to be vacuumed.
    unfinished = await _renew_vectors(core, report)
    await _drop_earlier_collections(core, epoch)
    # Not from the pool, which those who wait may have filled.
    async with schema.as_owner(core.settings, "Compacting") as watcher:
        unfinished += await postgres_files.rewrite_tables(owner, report, watcher if give_way else None)
    left += await postgres_files.wipe_statistics_and_log(owner, report)
    await owner.execute(SQL["schedule"], at=began + INTERVAL)
    if not unfinished:
        await owner.execute(SQL["wiped"])
    return Compacted(
        bytes_before=sum(table.size for table in before),
        bytes_after=sum(table.size for table in await schema.load_tables(owner)),
        left=unfinished + left,
    )


async def _finish_erasing(core: Core) -> None:
    """What workers would do in their own time, if any is running."""
    await purge(core)
    # Deleting needs a collection to delete from, and after a restore there is none yet.
    await Collections(core).check()
    while True:
        async with core.db.transaction(Role.WORKER, None) as tx:
            if not await tx.first(deletions.SQL["unfinished"]):
                return
        await deletions.finish_deletions(core)


async def _renew_vectors(core: Core, report: Report) -> list[str]:
    """Returns what couldn't be done. A reindex can take days, and must not keep text in Postgres meanwhile."""
    deadline = time.monotonic() + PATIENCE_SECONDS

    def watch(standing: Standing) -> None:
        nonlocal deadline
        report("Copying vectors", standing.done, standing.total)
        if not standing.error:
            deadline = time.monotonic() + PATIENCE_SECONDS
        elif time.monotonic() > deadline:
            raise SetupError(
                f"Copying the vectors was held up. {standing.error} Run this again once that is over."
            )

    try:
        await renew_collection(core, watch)
    except Conflict as error:
        return [f"Qdrant's files. {error}"]
    return []


async def _drop_earlier_collections(core: Core, epoch: str) -> None:
    # Listed first: a collection is recorded before it is made.
    names = await collection_names(core.qdrant)
    async with core.db.transaction(Role.WORKER, None) as tx:
        wanted = {generation.collection for generation in await load_generations(tx)}
    for name in names:
        if name.startswith(f"lorelog_{lineage_of(epoch)}") and name not in wanted:
            await core.qdrant.drop(name)
