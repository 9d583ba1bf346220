"""Idempotency keys: a write that is sent again gets its first reply, and happens once."""

from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import TypeVar

import msgspec

from lorelog.database import statements
from lorelog.domain.errors import Conflict, Gone
from lorelog.log.append import Append

SQL = statements(__file__)
KEPT_FOR = timedelta(hours=24)
T = TypeVar("T")


async def once(
    append: Append, key: str, request: bytes, reply_type: type[T], command: Callable[[], Awaitable[T]]
) -> T:
    key_digest = append.space.digest("idempotency-key", key)
    # The key itself is not stored, so this can't be used to confirm a guess at forgotten text.
    request_digest = append.space.digest("request", key, request)
    receipt = await append.tx.first(SQL["find"], key=key_digest, now=append.at)
    if receipt is None:
        reply = await command()
        await append.tx.execute(
            SQL["keep"],
            space=append.space.space,
            key=key_digest,
            request=request_digest,
            reply=msgspec.json.encode(reply),
            quotes=append.quotes,
            expires_at=append.at + KEPT_FOR,
        )
        return reply
    if receipt["request_digest"] != request_digest:
        raise Conflict(
            "This `Idempotency-Key` was used for a different request. Use a new key for each write."
        )
    if receipt["reply"] is None:
        raise Gone("This request was carried out before, and what it changed has since been erased.")
    return msgspec.json.decode(receipt["reply"], type=reply_type)
