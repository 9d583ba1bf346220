"""Puts a backup in place, begins a new epoch, and erases and revokes again whatever has been since.

It is all one transaction. So nobody sees a forgotten memory in between, and a failure changes nothing.
"""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager
from datetime import datetime
from pathlib import Path
from zipfile import ZipFile

from msgspec import Struct

from lorelog.config.settings import Settings
from lorelog.domain.errors import SetupError
from lorelog.stores.ledger import Ledger, open_ledger
from lorelog.stores.ledger.entries import lineage_of
from lorelog.stores.ledger.outbox import Outbox
from lorelog.stores.postgres import Transaction, statements
from lorelog.stores.postgres.epoch import load_epoch
from lorelog.stores.postgres.migrate import known_migrations, migrate
from lorelog_workers.repair import archive, schema
from lorelog_workers.repair.findings import Report
from lorelog_workers.repair.reapply import begin_epoch, reapply
from lorelog_workers.repair.within import Within

SQL = statements(__file__)
CHUNK_BYTES = 2**20


class Restored(Struct, frozen=True, kw_only=True):
    # None when the database was restored by other means.
    taken_at: datetime | None
    epoch: str
    tenants: int
    events: int
    # How many of each type of entry the database lacked. None with no ledger.
    reapplied: dict[str, int] | None
    grants_ended: int


async def restore(
    settings: Settings, path: Path, replace: bool, use_ledger: bool, report: Report
) -> Restored:
    with archive.reading(path) as (file, manifest):
        schema.refuse_newer(manifest.migrations, "backup")
        async with schema.as_owner(settings, "Restoring") as owner, owner.connection.transaction():
            ledger = await _ledger(settings, manifest.epoch) if use_ledger else None
            replaced = await _make_room(owner, ledger, replace)
            await schema.apply_migrations(owner, manifest.migrations)
            await _load(owner, file, manifest, report)
            restored = await _finish(owner, settings, ledger, manifest.taken_at, report)
            await owner.execute(SQL["retire"], collections=replaced)
            # Last, so that the statistics quote nothing that has just been erased again.
            for table in await schema.load_tables(owner):
                await owner.connection.execute(f"ANALYZE {table.name}")
    await migrate(settings)
    return restored


async def finish_restore(settings: Settings, use_ledger: bool, report: Report) -> Restored:
    """For a database that was put back by other means."""
    async with schema.as_owner(settings, "Restoring") as owner, owner.connection.transaction():
        if not await schema.applied_migrations(owner):
            raise SetupError("The database holds no Lorelog data. Restore it first, or name a backup's file.")
        ledger = await _ledger(settings, await load_epoch(owner)) if use_ledger else None
        restored = await _finish(owner, settings, ledger, None, report)
    await migrate(settings)
    return restored


async def _ledger(settings: Settings, epoch: str) -> Ledger:
    ledger = open_ledger(settings.ledger)
    if ledger and await ledger.knows(lineage_of(epoch)):
        return ledger
    problem = f"The ledger at {ledger.url} has nothing of this database's" if ledger else "There is no ledger"
    raise SetupError(
        f"{problem}, so whatever was forgotten or revoked since would come back. "
        "Set LORELOG_LEDGER_URL to the one that was in use, or accept that with --without-ledger."
    )


async def _make_room(owner: Transaction, ledger: Ledger | None, replace: bool) -> list[str]:
    """Drops what is there, and returns the names of its collections."""
    tables = await schema.load_tables(owner)
    if not tables:
        return []
    async with _across_tenants(owner, tables):
        tenants, events = await owner.one(SQL["size"])
    if tenants and not replace:
        raise SetupError(
            f"The database already holds {tenants:,} tenant(s) and {events:,} event(s). "
            "Add --replace to discard them, or restore into an empty one."
        )
    # The tables are locked by now, so these are the last.
    if ledger and any(table.name == "ledger_outbox" for table in tables):
        await Outbox(Within(owner), ledger).drain()
    collections = [row["collection"] for row in await owner.fetch(SQL["collections"])]
    await schema.drop_everything(owner)
    return collections


async def _load(owner: Transaction, file: ZipFile, manifest: archive.Manifest, report: Report) -> None:
    done, total = 0, sum(copied.rows for copied in manifest.tables.values())

    async def chunks(table: str) -> AsyncIterator[bytes]:
        nonlocal done
        with file.open(archive.member(table)) as copied:
            while chunk := copied.read(CHUNK_BYTES):
                yield chunk
                done += chunk.count(b"\n")
                report("Loading rows", done, total)

    tables = await schema.load_tables(owner)
    if {table.name for table in tables} != set(manifest.tables):
        raise SetupError("The backup's tables are not those that its migrations make. Nothing was changed.")
    # What the triggers would add is in the backup already.
    async with (
        _across_tenants(owner, tables),
        schema.altered(owner, tables, "DISABLE TRIGGER USER", "ENABLE TRIGGER USER"),
    ):
        await owner.connection.execute(f"TRUNCATE {', '.join(table.name for table in tables)}")
        for table in tables:
            columns = manifest.tables[table.name].columns
            await owner.connection.copy_to_table(table.name, columns=columns, source=chunks(table.name))
        # A table can't be altered back while a deferred check on it is waiting.
        await owner.connection.execute("SET CONSTRAINTS ALL IMMEDIATE")
    await owner.execute(
        SQL["set_sequences"], names=list(manifest.sequences), values=list(manifest.sequences.values())
    )


async def _finish(
    owner: Transaction, settings: Settings, ledger: Ledger | None, taken_at: datetime | None, report: Report
) -> Restored:
    await schema.apply_migrations(owner, known_migrations())
    async with _across_tenants(owner, await schema.load_tables(owner)):
        epoch = await begin_epoch(owner, "database.restored")
        await owner.execute(SQL["compact_soon"])
        await owner.execute(SQL["start_vectors_over"])
        reapplied = await reapply(owner, settings, ledger, lineage_of(epoch), report) if ledger else None
        grants = len(await owner.fetch(SQL["sign_everyone_out"]))
        tenants, events = await owner.one(SQL["size"])
    return Restored(
        taken_at=taken_at,
        epoch=epoch,
        tenants=tenants,
        events=events,
        reapplied=reapplied,
        grants_ended=grants,
    )


def _across_tenants(owner: Transaction, tables: list[schema.Table]) -> AbstractAsyncContextManager[None]:
    """Also locks everyone else out of the tables, until the transaction ends."""
    isolated = [table for table in tables if table.isolated]
    return schema.altered(owner, isolated, "NO FORCE ROW LEVEL SECURITY", "FORCE ROW LEVEL SECURITY")
