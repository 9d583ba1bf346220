"""Asks both indexes at once, gathers the evidence on what they offer, and ranks it."""

import asyncio
from dataclasses import dataclass, field
from datetime import datetime

from msgspec.structs import replace

from lorelog.call import Call
from lorelog.database import Transaction
from lorelog.domain.bm25 import Statistics
from lorelog.domain.facets import Filter
from lorelog.domain.ranking.evidence import TOLD_WITHIN
from lorelog.domain.ranking.inputs import Background
from lorelog.domain.ranking.question import Question, read_question
from lorelog.domain.ranking.rank import Ranked, rank
from lorelog.queries.browse import Volunteers, browse, find_volunteers
from lorelog.queries.candidates import Candidates
from lorelog.queries.crowding import Pair, uncrowded
from lorelog.queries.keywords import load_statistics, match_keywords
from lorelog.queries.meaning import match_meaning
from lorelog.queries.sampling import sample_of
from lorelog.queries.view import View

FROM_EACH_INDEX = 50
# Of a long prompt. Only trigger phrases are looked for in the rest.
READ_CHARACTERS = 8192
FROM_THE_PERIOD = 40
MOST_PERIODS = 3
# Commoner terms than fit in this many postings offer no candidates, though they still count in each score.
POSTINGS_BUDGET = 8000


@dataclass(frozen=True)
class Relevant:
    ranked: list[Ranked] = field(default_factory=list)
    pinned: list[int] = field(default_factory=list)
    degraded: list[str] = field(default_factory=list)


async def find_relevant(call: Call, view: View, query: str, wanted: Filter, limit: int) -> Relevant:
    now, weights = call.core.clock(), call.core.settings.ranking
    sample = await sample_of(call, view)
    question = read_question(
        query[:READ_CHARACTERS], now, sample.regulars if weights.subject else frozenset()
    )
    meaning, (candidates, volunteers) = await asyncio.gather(
        match_meaning(call, view, question.to_embed, wanted, FROM_EACH_INDEX),
        _match_words(call, view, query, question, wanted, now),
    )
    async with call.reading() as tx:
        await candidates.add(tx, meaning.nearest)
    background = Background(candidates.statistics, sample.vectors)
    ranked = rank(
        question, meaning.reading, candidates.all(), background, set(volunteers.triggered), limit, weights
    )
    return Relevant(ranked, volunteers.pinned, meaning.degraded)


async def _match_words(
    call: Call, view: View, query: str, question: Question, wanted: Filter, now: datetime
) -> tuple[Candidates, Volunteers]:
    async with call.reading() as tx:
        statistics = await load_statistics(tx, view, question.terms)
        best = await _best(tx, view, statistics, wanted, FROM_EACH_INDEX)
        volunteers = await find_volunteers(tx, view.space, wanted, query)
        others: list[Pair] = [(subject, None) for subject in volunteers.triggered]
        for period in (periods := question.periods[:MOST_PERIODS]):
            until = min(wanted.until, period.end + TOLD_WITHIN)
            then = replace(wanted, since=max(wanted.since, period.start), until=until)
            others += await _from_period(tx, view, statistics, then, FROM_THE_PERIOD // len(periods), now)
        candidates = Candidates(view, wanted, statistics, now)
        await candidates.add(tx, best, others)
    return candidates, volunteers


async def _from_period(
    tx: Transaction, view: View, statistics: Statistics, then: Filter, limit: int, now: datetime
) -> list[Pair]:
    """Those that share words with the query first, and then any."""
    inside = await browse(tx, view.space, then, "chronological", limit + 1, now)
    matching = await _best(tx, view, statistics, then, limit) if len(inside) > limit else []
    return [*matching, *((subject, None) for subject in inside[: max(0, limit - len(matching))])]


async def _best(
    tx: Transaction, view: View, statistics: Statistics, wanted: Filter, limit: int
) -> list[Pair]:
    async def search(skip: list[int]) -> list[Pair]:
        matches = await match_keywords(tx, view, statistics, wanted, limit, skip, POSTINGS_BUDGET)
        return [(match.subject, match.passage) for match in matches]

    return await uncrowded(search, limit)
