"""Idempotency keys: a write that is sent again gets its first reply, and happens once."""

from collections.abc import Awaitable, Callable, Sequence
from datetime import timedelta
from typing import Any, NamedTuple

import msgspec
from asyncpg import Record

from lorelog.database import statements
from lorelog.domain.errors import Conflict, Gone
from lorelog.log.append import Append

SQL = statements(__file__)
KEPT_FOR = timedelta(hours=24)
REUSED = "This `Idempotency-Key` was used for a different request. Use a new key for each write."
# Gives a reply for each request.
Commands = Callable[[Append, list[Any]], Awaitable[list[Any]]]


class Write(NamedTuple):
    request: object
    idempotency_key: str | None


async def once(
    append: Append, writes: Sequence[Write], name: str, reply_type: type, commands: Commands
) -> list[Any]:
    digests = {
        place: _digests(append, name, key, request)
        for place, (request, key) in enumerate(writes)
        if key is not None
    }
    if not digests:
        return await commands(append, [write.request for write in writes])
    keys = {key for key, _ in digests.values()}
    if len(keys) < len(digests):
        raise Conflict("Writes that share an `Idempotency-Key` must be made one at a time.")
    kept = {row["key_digest"]: row for row in await append.tx.fetch(SQL["find"], keys=keys, now=append.at)}
    replies = {
        place: _replay(kept[key], request, reply_type)
        for place, (key, request) in digests.items()
        if key in kept
    }
    if new := [place for place in range(len(writes)) if place not in replies]:
        replies |= zip(new, await commands(append, [writes[place].request for place in new]), strict=True)
    if keyed := [place for place in new if place in digests]:
        await append.tx.execute(
            SQL["keep"],
            space=append.space.space,
            keys=[digests[place][0] for place in keyed],
            requests=[digests[place][1] for place in keyed],
            replies=[msgspec.json.encode(replies[place]) for place in keyed],
            quotes=append.quotes,
            expires_at=append.at + KEPT_FOR,
        )
    return [replies[place] for place in range(len(writes))]


def _digests(append: Append, name: str, key: str, request: object) -> tuple[bytes, bytes]:
    """The key itself is not stored, so the second can't be used to confirm a guess at forgotten text."""
    identity = msgspec.json.encode([name, request], order="deterministic")
    return append.space.digest("idempotency-key", key), append.space.digest("request", key, identity)


def _replay(receipt: Record, request_digest: bytes, reply_type: type) -> Any:
    if receipt["request_digest"] != request_digest:
        raise Conflict(REUSED)
    if receipt["reply"] is None:
        raise Gone("This request was carried out before, and what it changed has since been erased.")
    return msgspec.json.decode(receipt["reply"], type=reply_type)
