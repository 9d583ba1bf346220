"""Asks both indexes at once, gathers the evidence on what they offer, and ranks it."""

import asyncio
from dataclasses import dataclass

from msgspec.structs import asdict

from lorelog.call import Call
from lorelog.database import statements
from lorelog.domain.decay import Accesses, effective_weight
from lorelog.domain.facets import Filter
from lorelog.domain.ranking import Candidate, rank
from lorelog.domain.text.analyser import query_terms
from lorelog.queries.entries import Choice
from lorelog.queries.keywords import KeywordMatch, match_keywords
from lorelog.queries.meaning import match_meaning
from lorelog.queries.view import View
from lorelog.vectors import unpack

SQL = statements(__file__)
FROM_EACH_INDEX = 60


@dataclass(frozen=True)
class Relevant:
    """Best first."""

    results: list[Choice]
    insights: list[int]
    notices: list[str]
    degraded: list[str]


async def find_relevant(call: Call, view: View, query: str, wanted: Filter, triggered: list[int]) -> Relevant:
    now = call.core.clock()
    meaning, keywords = await asyncio.gather(
        match_meaning(call, view, query, wanted, FROM_EACH_INDEX), _keywords(call, view, query, wanted)
    )
    scores = {(match.subject, match.passage): match.score for match in keywords}
    pairs = list(dict.fromkeys([*scores, *meaning.nearest, *((subject, None) for subject in triggered)]))
    async with call.reading() as tx:
        rows = await tx.fetch(
            SQL["candidates"],
            **asdict(wanted),
            space=view.space.space,
            subjects=[subject for subject, _ in pairs],
            passages=[passage for _, passage in pairs],
            generation=view.vectors.generation,
            now=now,
        )
    candidates = []
    for row in rows:
        cosine = None
        if meaning.vector is not None and row["vector"] is not None:
            cosine = float(unpack(row["vector"]) @ meaning.vector)
        paraphrased = bool(row["is_trigger"] and meaning.model and (cosine or 0) >= meaning.model.paraphrase)
        accesses = Accesses(row["accesses"], row["last_at"])
        candidates.append(
            Candidate(
                subject=row["subject"],
                passage=row["passage"],
                keywords=scores.get((row["subject"], row["passage"]), 0),
                cosine=None if row["is_trigger"] else cosine,
                triggered=paraphrased or row["subject"] in triggered,
                weight=row["weight"],
                effective_weight=effective_weight(
                    row["weight"], row["retention"], row["updated_at"], accesses, now
                ),
                pinned=row["pinned"],
            )
        )
    ranked = rank(candidates, meaning.model.related if meaning.model else 1)
    insights = {row["subject"] for row in rows if row["type"] == "insight"}
    return Relevant(
        results=[Choice(r.subject, r.score, r.passage, r.parts) for r in ranked if r.subject not in insights],
        insights=[r.subject for r in ranked if r.subject in insights],
        notices=[],
        degraded=meaning.degraded,
    )


async def _keywords(call: Call, view: View, query: str, wanted: Filter) -> list[KeywordMatch]:
    async with call.reading() as tx:
        return await match_keywords(tx, view.space, query_terms(query), wanted, FROM_EACH_INDEX)
