"""The full-text index: BM25 over the postings."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import asdict

from lorelog.database import Transaction, statements
from lorelog.domain.bm25 import Statistics, estimated_count, term_number
from lorelog.domain.facets import Filter
from lorelog.queries.view import View

SQL = statements(__file__)
# A term's passages are counted up to here. Beyond, the estimate is off by about 5%.
COUNTED = 400


class KeywordMatch(NamedTuple):
    subject: int
    passage: int
    score: float
    weight: float
    pinned: bool


async def load_statistics(tx: Transaction, view: View, terms: Sequence[str]) -> Statistics:
    numbered = {term_number(term): term for term in terms}
    rows = await tx.fetch(SQL["frequencies"], space=view.space.space, terms=list(numbered), most=COUNTED)
    frequencies = {
        numbered[number]: seen if seen < COUNTED else estimated_count(seen, furthest)
        for number, seen, furthest in rows
    }
    return Statistics(passages=view.passages, mean_length=view.mean_length, frequencies=frequencies)


async def match_keywords(
    tx: Transaction,
    view: View,
    statistics: Statistics,
    wanted: Filter,
    limit: int,
    skip: Sequence[int] = (),
    budget: int | None = None,
) -> list[KeywordMatch]:
    """The best passages first. With a `budget`, only about that many postings are read."""
    terms = statistics.worth_reading(budget)
    if not terms:
        return []
    rows = await tx.fetch(
        SQL["bm25"],
        **asdict(wanted),
        space=view.space.space,
        terms=[term_number(term) for term in terms],
        weights=[statistics.weight(term) for term in terms],
        flat=statistics.flat,
        sloped=statistics.sloped,
        most=budget,
        skip=skip,
        limit=limit,
    )
    return [KeywordMatch(*row) for row in rows]
