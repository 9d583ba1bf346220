"""Finds the memories that what is happening may make due."""

from collections.abc import Sequence

from msgspec.structs import asdict

from lorelog.domain.delivery.triggers import Moment, cues_at
from lorelog.retrieval.sources import Source
from lorelog.stores.postgres import Transaction, statements

SQL = statements(__file__)
MAX_CUED = 1000


async def find_cued(tx: Transaction, sources: Sequence[Source], moment: Moment) -> list[int]:
    return [
        subject
        for view, wanted in sources
        for (subject,) in await tx.fetch(
            SQL["cued"], **asdict(wanted), cues=cues_at(view.space, moment), limit=MAX_CUED
        )
    ]
