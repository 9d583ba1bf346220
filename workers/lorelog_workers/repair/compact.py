"""Rewrites every store's files, so that what was erased before it began is in none of them."""

import time

from msgspec import Struct

from lorelog.core import Core
from lorelog.database import Role
from lorelog.domain.errors import SetupError
from lorelog.epoch import load_epoch
from lorelog.ledger.entries import lineage_of
from lorelog.qdrant.inspecting import collection_names
from lorelog_workers import deletions
from lorelog_workers.purge import purge
from lorelog_workers.reindex import Standing, renew_collection
from lorelog_workers.repair import postgres_files, redis_files, schema
from lorelog_workers.repair.findings import Report
from lorelog_workers.vector_collections import Collections

PATIENCE_SECONDS = 60


class Compacted(Struct, frozen=True, kw_only=True):
    # Of Lorelog's tables, with their indexes.
    bytes_before: int
    bytes_after: int
    # Where erased bytes may remain, and why.
    left: list[str]


async def compact(core: Core, report: Report) -> Compacted:
    async with schema.as_owner(core.settings, "Compacting") as owner:
        await schema.require_current(owner)
        before = await schema.load_tables(owner)
        async with core.db.transaction(Role.WORKER, None) as tx:
            epoch = await load_epoch(tx)
        await _finish_erasing(core)
        left = await redis_files.rewrite(core, epoch)
        # Before Postgres, since it leaves the old generation's rows to be vacuumed.
        await _renew_vectors(core, report)
        await _drop_earlier_collections(core, epoch)
        left += await postgres_files.rewrite(owner, report)
        after = await schema.load_tables(owner)
    return Compacted(
        bytes_before=sum(table.size for table in before),
        bytes_after=sum(table.size for table in after),
        left=left,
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


async def _renew_vectors(core: Core, report: Report) -> None:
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

    await renew_collection(core, watch)


async def _drop_earlier_collections(core: Core, epoch: str) -> None:
    for name in await collection_names(core.qdrant):
        if name.startswith(f"lorelog_{lineage_of(epoch)}") and not name.startswith(f"lorelog_{epoch}_"):
            await core.qdrant.drop(name)
