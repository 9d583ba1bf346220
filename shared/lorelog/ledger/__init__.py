"""The ledger of erasures and revocations, which outlives the database."""

from lorelog.core import Core


async def publish(core: Core) -> None:
    """Called after an erasure or a revocation has committed, and before its reply."""
