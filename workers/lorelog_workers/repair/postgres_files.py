"""Takes deleted rows out of Postgres's tables, its statistics and its write-ahead log, in that order."""

import asyncio
import time

import asyncpg

from lorelog.domain.errors import SetupError
from lorelog.runtime.background import in_background
from lorelog.stores.postgres import Transaction, statements
from lorelog.stores.postgres.pool import ACQUIRE_SECONDS
from lorelog_workers.repair import schema
from lorelog_workers.repair.findings import Report

SQL = statements(__file__)
PATIENCE_SECONDS = 60
POLL_SECONDS = 0.1
# Requests that wait for a table fill their pool, and then those that wait for the pool time out.
MAX_WAIT_SECONDS = ACQUIRE_SECONDS / 2
WATCH_SECONDS = 0.5
CLEARS_STATISTICS_FROM = 18


async def rewrite_tables(owner: Transaction, report: Report, watcher: Transaction | None) -> list[str]:
    """Returns what couldn't be done. With a `watcher`, no request is kept waiting until it fails."""
    tables, left = await schema.load_tables(owner), []
    await owner.execute(SQL["give_way"])
    await _outlast_readers(owner)
    done, total = 0, sum(table.size for table in tables)
    for table in tables:
        report("Rewriting tables", done, total)
        if watcher is None:
            await _vacuum(owner, table.name)
        elif not await _vacuum_giving_way(owner, table.name, watcher):
            left.append(f"The table {table.name}, which is too large to rewrite while it is in use.")
        # A rewrite leaves no visibility map, without which an index-only scan reads the table after all.
        await owner.connection.execute(f"VACUUM (SKIP_LOCKED) {table.name}")
        done += table.size
    report("Rewriting tables", done, total)
    return left


async def wipe_statistics_and_log(owner: Transaction, report: Report) -> list[str]:
    """Returns what couldn't be done."""
    left = await _renew_statistics(owner, [table.name for table in await schema.load_tables(owner)])
    try:
        return left + await _overwrite_log(owner, report)
    except asyncpg.InsufficientPrivilegeError as error:
        return [*left, f"Postgres's write-ahead log, until the server writes over it: {error.args[0]}."]


async def _outlast_readers(owner: Transaction) -> None:
    """A vacuum keeps any deleted row that an older transaction, a standby or a replication slot might read."""
    barrier = (await owner.one(SQL["barrier"]))[0]
    deadline = time.monotonic() + PATIENCE_SECONDS
    while holder := await owner.first(SQL["older"], barrier=barrier):
        if time.monotonic() > deadline:
            raise SetupError(
                f"Postgres is keeping deleted rows for {holder[0]}, and has been for {PATIENCE_SECONDS} s. "
                "Run this again once that has ended."
            )
        await asyncio.sleep(POLL_SECONDS)


async def _vacuum_giving_way(owner: Transaction, table: str, watcher: Transaction) -> bool:
    began = time.monotonic()
    async with in_background(_vacuum(owner, table), _until_holding_up(watcher, table)) as tasks:
        finished, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in finished:
            task.result()
    # Those who waited get through before the next table is locked.
    await asyncio.sleep(min(time.monotonic() - began, MAX_WAIT_SECONDS))
    return tasks[0] in finished


async def _until_holding_up(watcher: Transaction, table: str) -> None:
    while True:
        await asyncio.sleep(WATCH_SECONDS)
        if await watcher.first(SQL["held_up"], table=table, seconds=MAX_WAIT_SECONDS):
            return


async def _vacuum(owner: Transaction, table: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    before = await owner.one(SQL["file"], table=table)
    while True:
        try:
            await owner.connection.execute(f"VACUUM FULL {table}")
            break
        except (asyncpg.LockNotAvailableError, asyncpg.DeadlockDetectedError):
            if time.monotonic() > deadline:
                raise SetupError(
                    f"The table {table} stayed in use for {PATIENCE_SECONDS} s, perhaps by a backup. Try again later."
                ) from None
            await asyncio.sleep(1)
    # Postgres passes over a table that isn't ours to vacuum, with only a warning.
    if before == await owner.one(SQL["file"], table=table):
        raise SetupError(f"Postgres didn't let this login vacuum the table {table}.")


async def _renew_statistics(owner: Transaction, tables: list[str]) -> list[str]:
    """They quote a sample of each column's values, and ANALYZE leaves those of an empty table as they were."""
    left = []
    can_clear = owner.connection.get_server_version().major >= CLEARS_STATISTICS_FROM
    for table in tables:
        async with owner.connection.transaction():
            await owner.execute(SQL["wait_for_locks"])
            if can_clear:
                await owner.execute(SQL["clear_statistics"], table=table)
            await owner.connection.execute(f"ANALYZE {table}")
        if not can_clear and await owner.first(SQL["was_emptied"], table=table):
            left.append(
                f"Postgres's statistics of the emptied table {table}: clearing them needs Postgres 18."
            )
    await _outlast_readers(owner)
    await _vacuum(owner, "pg_statistic")
    return left


async def _overwrite_log(owner: Transaction, report: Report) -> list[str]:
    """A checkpoint renames old segments for reuse, content and all. Ending one early fills it with zeros."""
    first = await _end_segment(owner)
    await owner.execute(SQL["checkpoint"])
    segments = [row["name"] for row in await owner.fetch(SQL["segments"])]
    spare, ended = [name for name in segments if name > first], first
    while spare and ended < spare[-1]:
        ended = await _end_segment(owner)
        report("Overwriting the log", sum(name <= ended for name in spare), len(spare))
    if kept := len(segments) - len(spare):
        return [
            f"{kept} segment(s) of Postgres's write-ahead log, "
            "which it keeps for archiving, a replication slot or wal_keep_size."
        ]
    return []


async def _end_segment(owner: Transaction) -> str:
    return str((await owner.one(SQL["end_segment"]))[0])
