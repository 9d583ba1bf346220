"""Asks both indexes for a query's candidates, and ranks them."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from msgspec.structs import replace

from lorelog.app.call import Call
from lorelog.domain.bm25 import Statistics, pooled
from lorelog.domain.facets import Filter
from lorelog.domain.ranking.evidence import TOLD_WITHIN
from lorelog.domain.ranking.inputs import Reading, Scale
from lorelog.domain.ranking.question import Question, narrowed, read_question, regular_names
from lorelog.domain.ranking.rank import Ranked, rank
from lorelog.domain.ranking.weights import Weights
from lorelog.retrieval.browse import Volunteers, browse, find_volunteers
from lorelog.retrieval.candidates import Candidates
from lorelog.retrieval.filters import checkpoints
from lorelog.retrieval.keywords import best_passages, load_statistics
from lorelog.retrieval.searches import by_keywords, by_kind, for_qdrant, searches_of
from lorelog.retrieval.sources import Source
from lorelog.retrieval.view import View
from lorelog.runtime.aside import aside
from lorelog.stores.postgres import Transaction
from lorelog.stores.vector_search import Pair, VectorSearch

FROM_THE_PERIOD = 40
MAX_PERIODS = 3
# Of a long prompt. Only trigger phrases are looked for in the rest.
READ_CHARACTERS = 8192


@dataclass(frozen=True, kw_only=True)
class Offers:
    """What the indexes have for a query. With no query, there is no `question`."""

    question: Question | None = None
    candidates: Candidates
    scale: Scale | None
    volunteers: Volunteers
    reading: Reading | None = None
    # Yet to be loaded.
    by_meaning: Sequence[Pair] = ()
    disclosures: Sequence[Pair] = ()
    superseded: Sequence[Pair] = ()
    degraded: Sequence[str] = ()


async def ask_indexes(
    call: Call, vectors: VectorSearch, sources: Sequence[Source], query: str, *, replacing: bool = True
) -> Offers:
    """Both at once. No connection is held while waiting for the embedder, which may be a slow endpoint.

    With `replacing`, a superseded memory that matches stands in for its replacement.
    """
    now, generation = call.clock(), sources[0].view.vectors
    sources = [each for each in sources if each.view.passages]
    if not (query and sources):
        return Offers(
            candidates=Candidates(sources, now),
            scale=vectors.scale(generation),
            volunteers=Volunteers([], []),
        )
    read = query[:READ_CHARACTERS]
    question, searching = await aside(len(read), read_question, read, now), None
    searches = [each for source in sources for each in searches_of(source, question, replacing)]
    try:
        async with call.reading() as tx:
            # The embedder waits for these only if they may take a name out of its text.
            statistics = None
            if question.people and call.settings.ranking.named:
                statistics = await _statistics(tx, sources, question)
                if regulars := regular_names(question, statistics):
                    question = narrowed(question, read, regulars)
            scans = [await for_qdrant(tx, search, question) for search in searches]
            searching = asyncio.create_task(
                vectors.nearest(generation, call.key.tenant, question.to_embed, scans)
            )
            statistics = statistics or await _statistics(tx, sources, question)
            by_words = [
                found for source in sources for found in await by_keywords(tx, source, statistics, searches)
            ]
            volunteers, by_date = Volunteers([], []), []
            for view, wanted in sources:
                pinned, triggered = await find_volunteers(tx, view, wanted, query)
                if question.resumes:
                    triggered += await browse(
                        tx, view.space, checkpoints(view.space, wanted), "recency", 1, now
                    )
                volunteers = Volunteers(volunteers.pinned + pinned, volunteers.triggered + triggered)
                by_date += await _from_periods(tx, view, statistics, question, wanted, now)
            candidates = Candidates(sources, now, statistics)
            best, others, outdated = by_kind(searches, by_words)
            await candidates.add(
                tx, best, [*others, *((each, None) for each in volunteers.triggered), *by_date]
            )
        nearest = await searching
    finally:
        if searching:
            searching.cancel()
    best, others, more = by_kind(searches, nearest.found)
    return Offers(
        question=question,
        candidates=candidates,
        reading=nearest.reading,
        by_meaning=best,
        disclosures=others,
        superseded=outdated + more,
        scale=nearest.reading.scale if nearest.reading else None,
        volunteers=volunteers,
        degraded=nearest.degraded,
    )


async def rank_offers(tx: Transaction, offers: Offers, limit: int, weights: Weights) -> list[Ranked]:
    if offers.question is None:
        return []
    candidates = offers.candidates
    await candidates.add(tx, offers.by_meaning, offers.disclosures)
    await candidates.add_replacements(tx, offers.superseded)
    triggered = set(offers.volunteers.triggered)
    return rank(
        offers.question, offers.reading, candidates.all(), candidates.statistics, triggered, limit, weights
    )


async def _statistics(tx: Transaction, sources: Sequence[Source], question: Question) -> Statistics:
    return pooled([await load_statistics(tx, view, question.terms) for view, _ in sources])


async def _from_periods(
    tx: Transaction, view: View, statistics: Statistics, question: Question, wanted: Filter, now: datetime
) -> list[Pair]:
    """Of each period that the query names: those that share words with it first, and then any."""
    found: list[Pair] = []
    for period in (periods := question.periods[:MAX_PERIODS]):
        limit, until = FROM_THE_PERIOD // len(periods), min(wanted.until, period.end + TOLD_WITHIN)
        then = replace(wanted, since=max(wanted.since, period.start), until=until)
        inside = await browse(tx, view.space, then, "chronological", limit + 1, now)
        matching = await best_passages(tx, view, statistics, then, limit) if len(inside) > limit else []
        found += [*matching, *((subject, None) for subject in inside[: max(0, limit - len(matching))])]
    return found
