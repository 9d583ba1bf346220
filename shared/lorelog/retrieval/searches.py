"""What each index is asked for a query."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Literal, NamedTuple

from msgspec.structs import replace

from lorelog.domain.bm25 import Statistics
from lorelog.domain.facets import Filter
from lorelog.domain.ranking.question import Question
from lorelog.retrieval.browse import passing
from lorelog.retrieval.filters import apart_from_replies, disclosing, superseded
from lorelog.retrieval.keywords import best_of_each, best_passages
from lorelog.retrieval.sources import Source
from lorelog.retrieval.view import View
from lorelog.stores.postgres import Transaction
from lorelog.stores.vector_search import Pair, Scan

FROM_EACH_INDEX = 40
REPLIES, DISCLOSURES, SUPERSEDED = 10, 30, 5
# Passages in the space. Beyond, an assistant's turns are found by their words, or beside the turn that they answer.
REPLIES_SCANNED_UP_TO = 20_000


class Search(NamedTuple):
    view: View
    wanted: Filter
    limit: int
    of: Literal["best", "replies", "disclosures", "superseded"]


def searches_of(source: Source, question: Question, replacing: bool) -> Iterator[Search]:
    """Each kind that would crowd out the others, or be crowded out, is searched apart."""
    view, space = source.view, source.view.space
    wanted, replies = apart_from_replies(space, source.wanted)
    yield Search(view, wanted, FROM_EACH_INDEX, "best")
    if replies and view.has_messages:
        yield Search(view, replies, FROM_EACH_INDEX if question.is_about_replies else REPLIES, "replies")
        if question.seeks:
            yield Search(view, disclosing(space, wanted, question.seeks), DISCLOSURES, "disclosures")
    if replacing and view.has_superseded:
        yield Search(view, superseded(space, wanted), SUPERSEDED, "superseded")


async def for_qdrant(tx: Transaction, search: Search, question: Question) -> Scan:
    view, wanted, limit, of = search
    if of == "replies" and view.passages > REPLIES_SCANNED_UP_TO and not question.is_about_replies:
        return Scan(view.space.space, view.passages, wanted, 0)
    # Qdrant holds no values to compare, so it is told which subjects pass.
    among = await passing(tx, view.space, wanted) if wanted.condition else wanted.among
    return Scan(view.space.space, view.passages, replace(wanted, among=among), limit)


async def by_keywords(
    tx: Transaction, source: Source, statistics: Statistics, searches: Sequence[Search]
) -> list[list[Pair]]:
    """For each of the source's searches, in their order."""
    own = [each for each in searches if each.view is source.view]
    current = [(each.wanted, each.limit) for each in own if each.of != "superseded"]
    found = await best_of_each(tx, source.view, statistics, source.wanted, current)
    return found + [
        await best_passages(tx, view, statistics, wanted, limit)
        for view, wanted, limit, _ in own[len(current) :]
    ]


def by_kind(
    searches: Sequence[Search], found: Sequence[list[Pair]]
) -> tuple[list[Pair], list[Pair], list[Pair]]:
    """The best of each search in turn, then the disclosures, then what is superseded."""

    def of(*kinds: str) -> list[Pair]:
        lists = [pairs for search, pairs in zip(searches, found, strict=False) if search.of in kinds]
        return [pair for row in zip_longest(*lists) for pair in row if pair]

    return of("best", "replies"), of("disclosures"), of("superseded")
