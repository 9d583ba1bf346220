"""The part of the text projection that isn't kept by subject: postings of no passage, and each space's totals."""

from collections.abc import AsyncIterator
from functools import partial

from lorelog.app.core import Core
from lorelog.stores.postgres import Role, statements
from lorelog.stores.postgres.sql import Statement
from lorelog_workers.projections.batch import Batch
from lorelog_workers.repair.stretches import Flaw
from lorelog_workers.repair.turns import take_turn

SQL = statements(__file__)
PAGE = 1000
LOWEST = -(2**63)


async def sweep(core: Core, tenant: int, *, mend: bool) -> AsyncIterator[Flaw]:
    """Triggers keep these in step with passages and entries, so one statement can judge them while workers run."""
    last: list[int] | None = [LOWEST] * 3
    while last:
        async with core.db.transaction(Role.WORKER, tenant) as tx:
            last, strays = await tx.one(SQL["page"], last=last, limit=PAGE)
        if strays and mend:
            await take_turn(core, "text", tenant, partial(_drop, strays))
        for subject in sorted({key[-1] for key in strays}):
            yield Flaw(subject, "it has postings that belong to none of its passages")

    for statement, table in ((SQL["wrong_sizes"], "space_sizes"), (SQL["wrong_tallies"], "tallies")):
        async with core.db.transaction(Role.WORKER, tenant) as tx:
            wrong = await tx.unhurried.fetch(statement, mend=False)
        if wrong and mend:
            await take_turn(core, "text", tenant, partial(_correct, statement))
        for row in wrong:
            yield Flaw(row["space"], f"the totals in `{table}` of the space begun here are wrong")


async def _correct(totals: Statement, batch: Batch) -> None:
    await batch.tx.unhurried.execute(totals, mend=True)


async def _drop(strays: list[list[int]], batch: Batch) -> None:
    await batch.before_writing()
    await batch.tx.execute(SQL["lock"], spaces=[key[0] for key in strays])
    await batch.tx.execute(SQL["drop"], keys=strays)
