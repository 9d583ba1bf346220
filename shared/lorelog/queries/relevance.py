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
from lorelog.domain.ranking.inputs import Background, Reading
from lorelog.domain.ranking.question import Question, read_question
from lorelog.domain.ranking.rank import Ranked, rank
from lorelog.queries.browse import Volunteers, browse, find_volunteers
from lorelog.queries.candidates import load_candidates, turns_around
from lorelog.queries.crowding import Pair, uncrowded
from lorelog.queries.keywords import load_statistics, match_keywords
from lorelog.queries.meaning import match_meaning
from lorelog.queries.sampling import sample_of
from lorelog.queries.view import View

FROM_EACH_INDEX = 50
# From the top of each index: the candidates whose neighbouring turns are loaded too.
SEEDS = 15
FROM_THE_PERIOD = 40
MOST_PERIODS = 3
# Commoner terms than fit in this many postings offer no candidates, though they still count in each score.
POSTINGS_BUDGET = 8000


@dataclass(frozen=True)
class Relevant:
    ranked: list[Ranked] = field(default_factory=list)
    pinned: list[int] = field(default_factory=list)
    degraded: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class _ByWords:
    statistics: Statistics
    best: list[Pair]
    dated: list[Pair]
    volunteers: Volunteers


async def find_relevant(call: Call, view: View, query: str, wanted: Filter, limit: int) -> Relevant:
    now, weights = call.core.clock(), call.core.settings.ranking
    sample = await sample_of(call, view)
    question = read_question(query, now, sample.regulars if weights.subject else frozenset())
    meaning, words = await asyncio.gather(
        match_meaning(call, view, question.to_embed, wanted, FROM_EACH_INDEX),
        _match_words(call, view, query, question, wanted, now),
    )
    triggered = words.volunteers.triggered
    offered = [*meaning.nearest, *words.best, *words.dated, *((subject, None) for subject in triggered)]
    async with call.reading() as tx:
        turns = await turns_around(
            tx, {subject for subject, _ in meaning.nearest[:SEEDS] + words.best[:SEEDS]}
        )
        candidates = await load_candidates(tx, view, wanted, words.statistics, offered, turns, now)
    reading = (
        None
        if meaning.model is None or meaning.vector is None
        else Reading(meaning.vector, meaning.model.scale)
    )
    background = Background(words.statistics, sample.vectors)
    ranked = rank(question, reading, candidates, background, set(triggered), limit, weights)
    return Relevant(ranked, words.volunteers.pinned, meaning.degraded)


async def _match_words(
    call: Call, view: View, query: str, question: Question, wanted: Filter, now: datetime
) -> _ByWords:
    async with call.reading() as tx:
        statistics = await load_statistics(tx, view, question.terms)
        best = await _best(tx, view, statistics, wanted, FROM_EACH_INDEX)
        dated: list[Pair] = []
        for period in (periods := question.periods[:MOST_PERIODS]):
            then = replace(
                wanted,
                since=max(wanted.since, period.start),
                until=min(wanted.until, period.end + TOLD_WITHIN),
            )
            share = FROM_THE_PERIOD // len(periods)
            matching = await _best(tx, view, statistics, then, share)
            others = await browse(tx, view.space, then, "chronological", max(0, share - len(matching)), now)
            dated += [*matching, *((subject, None) for subject in others)]
        return _ByWords(statistics, best, dated, await find_volunteers(tx, view.space, wanted, query))


async def _best(
    tx: Transaction, view: View, statistics: Statistics, wanted: Filter, limit: int
) -> list[Pair]:
    async def search(skip: list[int]) -> list[Pair]:
        matches = await match_keywords(tx, view, statistics, wanted, limit, skip, POSTINGS_BUDGET)
        return [(match.subject, match.passage) for match in matches]

    return await uncrowded(search, limit)
