"""Which of the ledger's entries the database doesn't reflect. For any but a restored one, that is none."""

from collections import defaultdict
from collections.abc import AsyncIterator
from datetime import datetime
from typing import NamedTuple

from asyncpg import Record

from lorelog.app.core import Core
from lorelog.stores.ledger import Ledger
from lorelog.stores.ledger.entries import (
    Entry,
    EpochBegun,
    Erased,
    KeyEnded,
    SpaceErased,
    SubjectErased,
    TenantChanged,
    WebhookDeleted,
    lineage_of,
)
from lorelog.stores.postgres import Role, statements
from lorelog.stores.postgres.epoch import load_epoch
from lorelog.stores.postgres.transactions import Transactions
from lorelog_workers.repair.findings import Fault, Report

SQL = statements(__file__)


class Outstanding(NamedTuple):
    tenant: int
    id: str
    # Their names.
    spaces: list[str]
    # Each with its type and its space's name.
    subjects: list[Record]
    keys: list[KeyEnded]
    webhooks: list[str]
    # Whether or not the database has them.
    changes: list[TenantChanged]


async def outstanding(
    db: Transactions, ledger: Ledger, lineage: str, report: Report, since: datetime | None = None
) -> AsyncIterator[Outstanding]:
    """For a backup, give no `since`: it may be from another epoch than the ledger's later pages."""
    async with db.transaction(Role.WORKER, None) as tx:
        numbers = {row["id"]: row["tenant"] for row in await tx.fetch(SQL["tenants"])}
    async for entries, done, total in ledger.read(lineage, since):
        by_tenant: dict[str, list[Entry]] = defaultdict(list)
        for entry in entries:
            if not isinstance(entry, EpochBegun) and entry.tenant in numbers:
                by_tenant[entry.tenant].append(entry)
        for tenant_id, own in by_tenant.items():
            yield await _sift(db, numbers[tenant_id], tenant_id, own)
        report("Ledger pages", done, total)


async def check_ledger(core: Core, ledger: Ledger, only: str | None, report: Report) -> AsyncIterator[Fault]:
    async with core.db.transaction(Role.WORKER, None) as tx:
        lineage = lineage_of(await load_epoch(tx))
        is_unpublished = await tx.first(SQL["unpublished_beginning"], lineage=lineage)
    if not is_unpublished and not await ledger.knows(lineage):
        yield Fault(
            None, "ledger", None, "it has nothing of this database's: it is the wrong one, or was emptied"
        )
    async for due in outstanding(core.db, ledger, lineage, report):
        back = [
            *((row["subject"], f"an erased {row['type']}") for row in due.subjects),
            *((None, "an erased space") for _ in due.spaces),
            *((None, f"the revoked or rotated {key.key}") for key in due.keys),
            *((None, f"the deleted {webhook}") for webhook in due.webhooks),
        ]
        if any(change.state == "deleting" for change in due.changes):
            async with core.db.transaction(Role.WORKER, None) as tx:
                # It may have been deleted only just now.
                if due.id in {row["id"] for row in await tx.fetch(SQL["tenants"])}:
                    back.append((None, "the deleted tenant"))
        if only in (None, due.id):
            for position, what in back:
                yield Fault(due.id, "ledger", position, f"{what} is back")


async def _sift(db: Transactions, tenant: int, tenant_id: str, entries: list[Entry]) -> Outstanding:
    def firsts(kind: type[Erased]) -> dict[str, object]:
        erased = [entry for entry in entries if isinstance(entry, kind)]
        return {"positions": [e.position for e in erased], "hashes": [e.hash for e in erased]}

    keys = [entry for entry in entries if isinstance(entry, KeyEnded)]
    async with db.transaction(Role.WRITE, tenant) as tx:
        spaces = await tx.fetch(SQL["spaces"], **firsts(SpaceErased))
        subjects = await tx.fetch(SQL["subjects"], **firsts(SubjectErased))
        alive = await tx.fetch(
            SQL["keys"],
            ids=[key.key for key in keys],
            revoked=[key.revoked_at is not None for key in keys],
            unbound=[key.unbound for key in keys],
            ends=[key.expires_at for key in keys],
        )
        deleted = [entry.webhook for entry in entries if isinstance(entry, WebhookDeleted)]
        webhooks = await tx.fetch(SQL["webhooks"], ids=deleted)
    names = [row["name"] for row in spaces]
    return Outstanding(
        tenant,
        tenant_id,
        names,
        [row for row in subjects if row["name"] not in names],
        [keys[row["place"] - 1] for row in alive],
        [row["id"] for row in webhooks],
        [entry for entry in entries if isinstance(entry, TenantChanged)],
    )
