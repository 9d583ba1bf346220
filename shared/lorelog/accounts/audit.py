"""The record of administrative acts. It holds ids and fixed words, never a name that someone chose."""

from lorelog.database import Transaction, statements

SQL = statements(__file__)
OPERATOR = "operator"


async def record_act(tx: Transaction, actor: str, act: str, target: str, detail: str = "") -> None:
    """In the act's own transaction, so that neither happens without the other."""
    await tx.execute(SQL["record"], actor=actor, act=act, target=target, detail=detail)
