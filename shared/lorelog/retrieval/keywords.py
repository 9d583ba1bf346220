"""The full-text index: BM25 over the postings."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from msgspec.structs import asdict

from lorelog.domain.bm25 import Statistics, term_number
from lorelog.domain.facets import Filter
from lorelog.retrieval.view import View
from lorelog.stores.postgres import Transaction, statements
from lorelog.stores.vector_search import Pair, diversified

SQL = statements(__file__)
# A term's passages are counted in this many blocks, of some 48 each. Beyond, they are estimated.
COUNTED = 24
# In a recall, commoner terms than fit in this many postings offer no candidates, though they count in each score.
POSTINGS_BUDGET = 8000
# Listing more entries than this, of a tag or a period, takes longer than it saves.
FEW = 8000
# Among messages, most of whose postings are an assistant's.
TO_SHARE_OUT, SHARED_POSTINGS_BUDGET = 150, 4000


class KeywordMatch(NamedTuple):
    subject: int
    passage: int
    score: float
    weight: float
    pinned: bool
    facets: list[int] | None


async def load_statistics(tx: Transaction, view: View, terms: Sequence[str]) -> Statistics:
    numbered = {term_number(term): term for term in terms}
    rows = await tx.fetch(SQL["frequencies"], space=view.space.space, terms=list(numbered), most=COUNTED)
    frequencies = {numbered[number]: count for number, count in rows}
    return Statistics(passages=view.passages, mean_length=view.mean_length, frequencies=frequencies)


async def match_keywords(
    tx: Transaction,
    view: View,
    statistics: Statistics,
    wanted: Filter,
    limit: int,
    skip: Sequence[int] = (),
    budget: int | None = None,
    with_facets: bool = False,
) -> list[KeywordMatch]:
    """The best passages first. With a `budget`, only about that many postings are read."""
    scoring = _scoring(view, statistics, budget)
    if not scoring["terms"]:
        return []
    rows = await tx.fetch(
        SQL["bm25"],
        **asdict(wanted),
        **scoring,
        is_dated=wanted.is_dated,
        few=FEW,
        skip=skip,
        limit=limit,
        with_facets=with_facets,
    )
    return [KeywordMatch(*row) for row in rows]


async def best_passages(
    tx: Transaction, view: View, statistics: Statistics, wanted: Filter, limit: int
) -> list[Pair]:
    """What the index offers a recall."""

    async def search(skip: list[int]) -> list[Pair]:
        matches = await match_keywords(
            tx, view, statistics, wanted, limit, [*wanted.besides, *skip], POSTINGS_BUDGET
        )
        return [(match.subject, match.passage) for match in matches]

    return await diversified(search, limit)


async def best_of_each(
    tx: Transaction, view: View, statistics: Statistics, wanted: Filter, parts: Sequence[tuple[Filter, int]]
) -> list[list[Pair]]:
    """For parts of what is `wanted`, each with its limit. Scoring is the cost, so it is done once for all."""
    if len(parts) == 1:
        return [await best_passages(tx, view, statistics, *parts[0])]
    facets: dict[Pair, list[int]] = {}

    async def search(skip: list[int]) -> list[Pair]:
        matches = await match_keywords(
            tx,
            view,
            statistics,
            wanted,
            TO_SHARE_OUT,
            [*wanted.besides, *skip],
            SHARED_POSTINGS_BUDGET,
            with_facets=True,
        )
        facets.update({(match.subject, match.passage): match.facets or [] for match in matches})
        return [(match.subject, match.passage) for match in matches]

    found = await diversified(search, TO_SHARE_OUT)
    return [
        list(islice((pair for pair in found if part.admits_facets(facets[pair])), limit))
        for part, limit in parts
    ]


def _scoring(view: View, statistics: Statistics, budget: int | None) -> dict[str, object]:
    terms = statistics.worth_reading(budget)
    return {
        "space": view.space.space,
        "terms": [term_number(term) for term in terms],
        "weights": [statistics.weight(term) for term in terms],
        "flat": statistics.flat,
        "sloped": statistics.sloped,
        "most": budget,
    }
