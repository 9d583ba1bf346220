"""A restore or a failover begins a new epoch. Positions may be reused, so whatever holds one names its epoch."""

from lorelog.stores.postgres import Transaction, statements

SQL = statements(__file__)


async def load_epoch(tx: Transaction) -> str:
    return str((await tx.one(SQL["epoch"]))["epoch"])


def redis_prefix(epoch: str) -> str:
    return f"lorelog:{epoch}"
