"""Erases and revokes again, in a database that has gone back in time, what the ledger says was erased and revoked."""

from collections import Counter
from datetime import datetime
from functools import partial
from itertools import groupby
from operator import itemgetter

from asyncpg import Record

from lorelog.accounts.audit import OPERATOR
from lorelog.accounts.issuing import revoke
from lorelog.config.settings import Settings
from lorelog.memories.forget import ERASURES
from lorelog.runtime.clock import system_clock
from lorelog.spaces.erasing import retire
from lorelog.stores.eventlog.append import Append, Author
from lorelog.stores.eventlog.writer import Writer
from lorelog.stores.ledger import Ledger
from lorelog.stores.ledger.entries import LINEAGE_LENGTH, TenantChanged
from lorelog.stores.postgres import Role, Transaction, statements
from lorelog_workers.repair.findings import Report
from lorelog_workers.repair.outstanding import Outstanding, outstanding
from lorelog_workers.repair.within import Within

SQL = statements(__file__)


async def reapply(
    tx: Transaction,
    settings: Settings,
    ledger: Ledger,
    lineage: str,
    report: Report,
    since: datetime | None = None,
) -> dict[str, int]:
    db = Within(tx)
    # No notifications: nothing has committed yet, and Redis may be gone too. The sweeper will find the work.
    writer = Writer(db, None, system_clock, settings)
    counts = Counter(dict.fromkeys(("subjects", "spaces", "keys", "webhooks", "tenants"), 0))
    latest: dict[int, TenantChanged] = {}
    async for due in outstanding(db, ledger, lineage, report, since):
        await _apply(db, writer, due)
        keys = {key.key for key in due.keys}
        counts.update(
            subjects=len(due.subjects), spaces=len(due.spaces), keys=len(keys), webhooks=len(due.webhooks)
        )
        for change in due.changes:
            latest[due.tenant] = max(latest.get(due.tenant, change), change, key=_precedence)
    for tenant, change in latest.items():
        async with db.transaction(Role.WORKER, tenant) as own:
            counts["tenants"] += len(await own.fetch(SQL["restate"], state=change.state))
    return dict(counts)


async def begin_epoch(tx: Transaction, act: str) -> str:
    """`act` is for the audit trail."""
    return str((await tx.one(SQL["begin_epoch"], lineage_length=LINEAGE_LENGTH, act=act))["epoch"])


async def _apply(db: Within, writer: Writer, due: Outstanding) -> None:
    author = Author(tenant=due.tenant, key=None)
    for name in due.spaces:
        await writer.run(author, name, retire)
    for name, subjects in groupby(sorted(due.subjects, key=itemgetter("name")), itemgetter("name")):
        await writer.run(author, name, partial(_erase, list(subjects)))
    async with db.transaction(Role.WRITE, due.tenant) as tx:
        await tx.execute(SQL["delete_webhooks"], ids=due.webhooks)
        for key in due.keys:
            await tx.execute(SQL["shorten"], id=key.key, expires_at=key.expires_at)
            if key.revoked_at:
                await revoke(tx, OPERATOR, key.key, key.revoked_at, "restored")
        await tx.execute(SQL["unbind"], ids=[key.key for key in due.keys if key.unbound])


async def _erase(subjects: list[Record], append: Append) -> None:
    for row in subjects:
        append.record(row["subject"], [ERASURES[row["type"]]])


def _precedence(change: TenantChanged) -> tuple[bool, datetime]:
    """A suspension can be lifted later. A deletion can't."""
    return change.state == "deleting", change.at
