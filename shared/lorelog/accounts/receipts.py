"""Idempotency keys for administration, which has no space to keep a receipt in, or is erasing it.

Only an outcome of ids and counts is kept: never a secret, a name or a URL.
"""

import hashlib
from dataclasses import dataclass

import msgspec

from lorelog.call import Call
from lorelog.database import Transaction, statements
from lorelog.domain.chain import framed
from lorelog.domain.errors import Conflict, Gone
from lorelog.log.receipts import KEPT_FOR, REUSED

SQL = statements(__file__)


@dataclass(frozen=True)
class Receipt:
    tx: Transaction
    key_digest: bytes | None = None
    # The outcome that was kept, if this request is a repeat.
    earlier: str | None = None

    async def keep(self, outcome: str) -> None:
        if self.key_digest:
            await self.tx.execute(SQL["keep"], key=self.key_digest, outcome=outcome.encode())

    def refuse_second_secret(self) -> None:
        if self.earlier is not None:
            raise Gone(
                f"This request was carried out before, and made {self.earlier}. "
                "Its secret can't be shown again: if you don't have it, replace that one."
            )


async def claim_receipt(
    call: Call, tx: Transaction, request: msgspec.Struct, space: str | None = None
) -> Receipt:
    """In the act's own transaction, so a refusal leaves the idempotency key unused."""
    if call.idempotency_key is None:
        return Receipt(tx)
    # The idempotency key is in both digests and is not stored, so neither confirms a guess at a name.
    key = _digest(call.idempotency_key, space or call.key.space or "")
    identity = _digest(call.idempotency_key, type(request).__name__, msgspec.json.encode(request))
    now = call.core.clock()
    if await tx.first(SQL["claim"], key=key, request=identity, now=now, expires_at=now + KEPT_FOR):
        return Receipt(tx, key)
    row = await tx.one(SQL["earlier"], key=key)
    if row["request_digest"] != identity:
        raise Conflict(REUSED)
    return Receipt(tx, key, (row["reply"] or b"").decode())


def _digest(*parts: bytes | str) -> bytes:
    return hashlib.blake2b(framed(*parts), digest_size=16).digest()
