"""Recall: ask both indexes, load what they offer, rank it, and reply."""

from collections.abc import Sequence
from datetime import datetime

from msgspec.structs import replace

from lorelog.app.call import Call
from lorelog.domain.budgets import MAX_PINS, longest_shown, pin_notices
from lorelog.domain.errors import Invalid
from lorelog.domain.ranking.rank import Ranked
from lorelog.domain.state import Insight, SubjectType
from lorelog.retrieval.browse import browse_rows, find_pins, passing
from lorelog.retrieval.entries import Choice, Shelf, load_entries, load_hits
from lorelog.retrieval.filters import filter_of, narrows, only, shows_archived
from lorelog.retrieval.later import with_later
from lorelog.retrieval.offers import ask_indexes, rank_offers
from lorelog.retrieval.presentation import fitting_insight, index_line, shortened
from lorelog.retrieval.sources import Source, degraded_of, names_of, views_of
from lorelog.retrieval.view import View
from lorelog.stores.eventlog.reader import HEAD, position_at
from lorelog.stores.postgres import Transaction
from lorelog.stores.vector_search import VectorSearch
from lorelog_client.wire.finding import Recall, Recalled

MAX_LIMIT = 20
MAX_INSIGHTS = 3


async def recall(call: Call, request: Recall, *, vectors: VectorSearch) -> Recalled:
    query = request.query.strip()
    if not (query or narrows(request) or request.sort_by != "relevance"):
        raise Invalid("`query` must not be blank, unless a filter such as `kind` or `tags` is given.")
    views = await views_of(call, request.spaces, embedded=bool(query))
    types: list[SubjectType] = ["memory", "note", "message", "insight"] if query else ["memory", "note"]
    return await recall_in(call, vectors, views, replace(request, limit=min(request.limit, MAX_LIMIT)), types)


async def recall_in(
    call: Call, vectors: VectorSearch, views: Sequence[View], request: Recall, types: Sequence[SubjectType]
) -> Recalled:
    now, limit, query = call.clock(), request.limit, request.query.strip()
    sources = [Source(view, filter_of(view.space, request, types, ["active", "revoked"])) for view in views]
    as_of = HEAD
    if request.as_of is not None:
        async with call.reading() as tx:
            as_of = await position_at(tx, request.as_of)
            sources = [
                Source(view, only(view.space, await passing(tx, view.space, wanted, as_of)))
                for view, wanted in sources
            ]
    shelf = Shelf(now, as_of, shows_archived(request), names_of(views) if request.spaces else {})
    offers = await ask_indexes(call, vectors, sources, query, replacing=as_of == HEAD and not request.status)
    async with call.reading() as tx:
        ranked = await rank_offers(tx, offers, limit, call.settings.ranking)
        results = [each for each in ranked if not each.candidate.is_insight][:limit]
        fitting = [each.candidate.subject for each in ranked if each.candidate.is_insight][:MAX_INSIGHTS]
        chosen, pinned = [choice_of(each, request.explain) for each in results], offers.volunteers.pinned
        if not query:
            chosen = list(map(Choice, await _browse_all(tx, sources, request.sort_by, limit, now)))
            pinned = await find_pins(tx, sources)
        chosen = await with_later(tx, offers.candidates, chosen, offers.scale)
        # Pins are about the present.
        pinned = pinned if as_of == HEAD else []
        subjects = {choice.subject for choice in chosen}
        hits = await load_hits(tx, chosen, shelf, replaced=True)
        riders = [Choice(subject, score=0) for subject in pinned[:MAX_PINS] if subject not in subjects]
        riding = list((await load_hits(tx, riders, Shelf(now, spaces=shelf.spaces))).values())
        insights = await load_entries(tx, fitting, shelf)
    if request.detail == "index":
        hits = {subject: index_line(hit) for subject, hit in hits.items()}
        riding = list(map(index_line, riding))
    lengths = [len(hit.content) for hit in riding]
    longest = longest_shown(lengths)

    order = list(hits)
    if request.sort_by != "relevance":
        order.sort(
            key=lambda subject: (hits[subject].occurred_at, subject), reverse=request.sort_by == "recency"
        )
    return Recalled(
        results=[hits[subject] for subject in order],
        pinned=[shortened(hit, longest) for hit in riding],
        insights=[fitting_insight(state) for state in insights.values() if isinstance(state, Insight)],
        notices=pin_notices(len(pinned), lengths),
        degraded=[*degraded_of(views), *offers.degraded],
    )


async def _browse_all(
    tx: Transaction, sources: Sequence[Source], sort_by: str, limit: int, now: datetime
) -> list[int]:
    found = [
        row
        for view, wanted in sources
        for row in await browse_rows(tx, view.space, wanted, sort_by, limit, now)
    ]
    found.sort(key=tuple, reverse=sort_by != "chronological")
    return [row["subject"] for row in found[:limit]]


def choice_of(ranked: Ranked, explain: bool = False) -> Choice:
    parts = {name: round(part, 4) for name, part in ranked.parts.items() if round(part, 4)}
    # The sum of the parts as they are shown, so that they add up exactly.
    score = min(1.0, round(sum(parts.values()), 4))
    found = ranked.candidate
    return Choice(
        found.subject, score, None if found.via else found.passage, parts if explain else None, via=found.via
    )
