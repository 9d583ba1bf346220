"""Reads the events after a place in the log: all of a tenant's, or those of one space."""

from datetime import datetime
from typing import Any, NamedTuple

import msgspec
from asyncpg import Record

from lorelog.stores.postgres import Transaction, statements

SQL = statements(__file__)
MAX_BYTES = 4 * 1024 * 1024


class Place(NamedTuple):
    position: int
    # The surrogate that the followed space's name had there. It is how a follower learns of an erasure.
    space: int = 0
    # Of the event there.
    hash: bytes = b""


class FeedPage(NamedTuple):
    rows: list[Record]
    places: list[Place]
    # Where to go on from. It may be past the last row, when other spaces have written since.
    end: Place
    more: bool


async def log_end(tx: Transaction, space_name: str | None) -> Place:
    row = await tx.first(SQL["end"], name=space_name)
    return Place(*row) if row else Place(0)


async def read_page(
    tx: Transaction, space_name: str | None, after: Place, limit: int, now: datetime, *, payloads: bool
) -> FeedPage:
    end = await log_end(tx, space_name)
    if end.position <= after.position:
        return FeedPage([], [], after, more=False)
    if after.space not in (0, end.space):
        # The name has another surrogate now, or none. The old one's last event is its erasure.
        erased_at = (await tx.one(SQL["last_of_space"], space=after.space))["position"]
        rows = await _rows(tx, after.space, erased_at - 1, erased_at, 1, now, payloads)
        place = Place(erased_at, 0, rows[0]["hash"])
        return FeedPage(rows, [place], place, more=end.space != 0)
    rows = await _rows(
        tx, None if space_name is None else end.space, after.position, end.position, limit + 1, now, payloads
    )
    fitting = [row for row in rows[:limit] if row["bytes_before"] < MAX_BYTES]
    places = [Place(row["position"], end.space, row["hash"]) for row in fitting]
    more = len(fitting) < len(rows)
    return FeedPage(fitting, places, places[-1] if more else end, more)


def envelope(row: Record) -> dict[str, Any]:
    """What is told of an event besides its text."""
    told = {
        name: row[name]
        for name in ("position", "type", "version", "at", "key_id", "space", "space_number", "subject", "id")
    }
    return told | {"data": msgspec.json.decode(row["data"]), "hash": row["hash"].hex()}


async def _rows(
    tx: Transaction, space: int | None, after: int, through: int, limit: int, now: datetime, payloads: bool
) -> list[Record]:
    return await tx.fetch(
        SQL["events"],
        space=space,
        after=after,
        through=through,
        limit=limit,
        now=now,
        most_bytes=MAX_BYTES if payloads else 0,
    )
