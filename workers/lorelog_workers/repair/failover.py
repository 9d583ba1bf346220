"""Recovers from the promotion of a standby. Nothing tells how much it lacks, so each is taken to have lost something.

Redis, Qdrant and the ledger may then be ahead of the log. A new epoch disowns Redis's keys, and has the collection
renewed. The ledger is applied again before any key is accepted.
"""

from datetime import timedelta

import structlog

from lorelog.app.core import Core
from lorelog.stores.ledger.entries import lineage_of
from lorelog.stores.postgres import Role, statements
from lorelog_workers.repair.reapply import begin_epoch, reapply

SQL = statements(__file__)
logger = structlog.get_logger()
# For clocks that differ, and for a transaction that began long before it committed.
SLACK = timedelta(minutes=10)


async def recover_from_failover(core: Core) -> None:
    if not (await core.db.lone(SQL["look"]))[0][0]:
        return
    # Or a tenant whose resumption is still in the outbox would be suspended again.
    await core.outbox.drain()
    async with core.db.transaction(Role.WORKER, None) as tx:
        if not (turn := await tx.first(SQL["take_turn"])):
            return
        epoch, reapplied = await begin_epoch(tx, "database.failed_over"), None
        if core.ledger:
            since = turn["whole_until"] - SLACK
            reapplied = await reapply(
                tx, core.settings, core.ledger, lineage_of(epoch), lambda *_: None, since
            )
    logger.warning("failed_over", epoch=epoch, reapplied=reapplied)
