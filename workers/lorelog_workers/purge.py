"""Erases what has passed its deadline. The deadlines are in guard rows, so no projection can move one."""

from datetime import timedelta
from functools import partial

from lorelog.commands.forget import ERASURES
from lorelog.core import Core
from lorelog.database import Role, statements
from lorelog.log.append import Append, Author
from lorelog.log.reader import load_spaces

SQL = statements(__file__)
AT_A_TIME = 100
DELIVERIES_KEPT_FOR = timedelta(days=30)


async def purge(core: Core) -> None:
    while await _purge_subjects(core) == AT_A_TIME:
        pass
    await _purge_receipts(core)
    async with core.db.transaction(Role.WORKER, None) as tx:
        await tx.execute(SQL["drop_old_deliveries"], before=core.clock() - DELIVERIES_KEPT_FOR)


async def _purge_subjects(core: Core) -> int:
    async with core.db.transaction(Role.WORKER, None) as tx:
        expired = await tx.fetch(SQL["expired"], now=core.clock(), limit=AT_A_TIME)
    for tenant, space, subject in expired:
        async with core.db.transaction(Role.WORKER, tenant) as tx:
            name = (await load_spaces(tx, [space]))[space].name
        await core.writer.run(Author(tenant=tenant, key=None), name, partial(_erase, subject))
    return len(expired)


async def _erase(due: int, append: Append) -> None:
    """An arc, or a session with its notes."""
    for subject, subject_type in await append.tx.fetch(SQL["to_erase"], subject=due, now=append.at):
        append.record(subject, [ERASURES[subject_type]])


async def _purge_receipts(core: Core) -> None:
    now = core.clock()
    async with core.db.transaction(Role.WORKER, None) as tx:
        rows = await tx.fetch(SQL["tenants_with_old_receipts"], now=now)
    for row in rows:
        async with core.db.transaction(Role.WRITE, row["tenant"]) as tx:
            await tx.execute(SQL["drop_old_receipts"], now=now)
