"""Loads all that ranking wants to know of the passages that the indexes offered, and of the turns around them."""

from collections.abc import Collection, Sequence
from datetime import datetime
from itertools import pairwise

import numpy as np
from msgspec.structs import asdict

from lorelog.database import Transaction, statements
from lorelog.domain.bm25 import Statistics, term_number
from lorelog.domain.decay import Accesses, effective_weight
from lorelog.domain.facets import Filter
from lorelog.domain.ranking.inputs import Candidate
from lorelog.domain.ranking.threads import REACH
from lorelog.queries.crowding import Pair
from lorelog.queries.view import View

SQL = statements(__file__)


async def turns_around(tx: Transaction, seeds: Collection[int]) -> dict[int, int]:
    """Numbers the subjects near the seeds in their threads, so that consecutive turns differ by one."""
    windows = [row["subjects"] for row in await tx.fetch(SQL["turns_around"], seeds=list(seeds), reach=REACH)]
    previous = {later: earlier for window in windows for earlier, later in pairwise(window)}
    turns: dict[int, int] = {}
    for subject in sorted({subject for window in windows for subject in window}):
        turns[subject] = turns[previous[subject]] + 1 if subject in previous else _lone_turn(subject)
    return turns


async def load_candidates(
    tx: Transaction,
    view: View,
    wanted: Filter,
    statistics: Statistics,
    offered: Sequence[Pair],
    turns: dict[int, int],
    now: datetime,
) -> list[Candidate]:
    pairs = {pair: None for pair in offered if pair[1] is not None}
    loose = {subject for subject, passage in offered if passage is None} | turns.keys()
    pairs |= {(subject, None): None for subject in sorted(loose - {subject for subject, _ in pairs})}
    terms = list(statistics.frequencies)
    rows = await tx.fetch(
        SQL["load"],
        **asdict(wanted),
        space=view.space.space,
        generation=view.vectors.generation,
        subjects=[subject for subject, _ in pairs],
        passages=[passage for _, passage in pairs],
        terms=[term_number(term) for term in terms],
        now=now,
    )
    weights = [statistics.weight(term) for term in terms]
    candidates = []
    for row in rows:
        damping = statistics.flat + statistics.sloped * row["length"]
        matched = [
            (term, weight, n) for term, weight, n in zip(terms, weights, row["counts"], strict=True) if n
        ]
        accesses = Accesses(row["accesses"] or 0, row["last_at"])
        candidates.append(
            Candidate(
                subject=row["subject"],
                passage=row["passage"],
                text=row["text"],
                vector=row["vector"] and np.frombuffer(row["vector"], "<f2"),
                bm25=sum(weight * n / (n + damping) for _, weight, n in matched),
                matched=frozenset(term for term, _, _ in matched),
                occurred_at=row["occurred_at"],
                thread=row["thread"],
                turn=turns.get(row["subject"], _lone_turn(row["subject"])),
                weight=row["weight"],
                effective_weight=effective_weight(
                    row["weight"], row["retention"], row["updated_at"], accesses, now
                ),
                pinned=row["pinned"],
                is_trigger=row["is_trigger"],
                is_insight=row["is_insight"],
            )
        )
    return candidates


def _lone_turn(subject: int) -> int:
    """Far from every other subject's, since what lies between them is not known."""
    return subject * 1000
