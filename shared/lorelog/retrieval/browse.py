"""Entries chosen by their fields alone, with no index involved."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from asyncpg import Record
from msgspec.structs import asdict

from lorelog.domain.entries import phrase_form
from lorelog.domain.facets import Filter
from lorelog.domain.space import Space
from lorelog.retrieval.sources import Source
from lorelog.retrieval.view import View
from lorelog.stores.eventlog.reader import HEAD
from lorelog.stores.postgres import Transaction, statements

SQL = statements(__file__)


class Volunteers(NamedTuple):
    pinned: list[int]
    triggered: list[int]


async def browse(
    tx: Transaction, space: Space, wanted: Filter, sort_by: str, limit: int, now: datetime
) -> list[int]:
    """With no query to be relevant to, `relevance` means pinned first, then the weightiest."""
    return [row["subject"] for row in await browse_rows(tx, space, wanted, sort_by, limit, now)]


async def browse_rows(
    tx: Transaction, space: Space, wanted: Filter, sort_by: str, limit: int, now: datetime
) -> list[Record]:
    """Each has the columns that it is sorted by, so that those of several spaces can be merged."""
    return await tx.fetch(SQL[sort_by], **asdict(wanted), space=space.space, limit=limit, now=now)


async def passing(tx: Transaction, space: Space, wanted: Filter, as_of: int = HEAD) -> list[int]:
    rows = await tx.fetch(SQL["passing"], **asdict(wanted), space=space.space, as_of=as_of)
    return [subject for (subject,) in rows]


async def find_volunteers(tx: Transaction, view: View, wanted: Filter, query: str) -> Volunteers:
    if not view.has_volunteers:
        return Volunteers([], [])
    rows = await tx.fetch(
        SQL["volunteers"], **asdict(wanted), space=view.space.space, query=phrase_form(query)
    )
    return Volunteers(
        pinned=[row["subject"] for row in rows if row["rides"]],
        triggered=[row["subject"] for row in rows if row["triggered"]],
    )


async def find_pins(tx: Transaction, sources: Sequence[Source]) -> list[int]:
    return [each for view, wanted in sources for each in (await find_volunteers(tx, view, wanted, "")).pinned]
