"""The arcs that wait to be distilled, straight from the log."""

from collections.abc import Set
from datetime import datetime

from lorelog.database import Transaction, statements
from lorelog.domain.identity import pending_fingerprint
from lorelog.domain.space import Space
from lorelog.domain.state import Arc
from lorelog.log.reader import load_states
from lorelog_client.wire.delivery import ArcRecord, Arcs

SQL = statements(__file__)
MOST = 20


async def pending_arcs(
    tx: Transaction, space: Space, now: datetime, resolved: Set[int], notices: list[str]
) -> Arcs:
    """`resolved` are left out: the command under way has dealt with them, though the log doesn't say so yet."""
    subjects = [subject for subject in await pending_subjects(tx, space, now) if subject not in resolved]
    return Arcs(results=await load_arcs(tx, subjects[:MOST]), total=len(subjects), notices=notices)


async def pending_subjects(tx: Transaction, space: Space, now: datetime) -> list[int]:
    """Newest first."""
    return [
        row["subject"]
        for row in await tx.fetch(SQL["pending"], fingerprint=pending_fingerprint(space), now=now)
    ]


async def load_arcs(tx: Transaction, subjects: list[int]) -> list[ArcRecord]:
    states = await load_states(tx, subjects)
    return [
        ArcRecord(
            id=arc.subject,
            failed=arc.failed,
            error=arc.error,
            fixed=arc.fixed,
            failed_at=arc.created_at,
            fixed_at=arc.updated_at,
        )
        for subject in subjects
        if isinstance(arc := states.get(subject), Arc) and arc.fixed is not None
    ]
