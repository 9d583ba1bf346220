"""Full-text search over titles and content."""

import asyncio
from datetime import datetime

from lorelog.call import Call
from lorelog.database import Transaction
from lorelog.domain.errors import Invalid
from lorelog.domain.facets import Filter, filter_of, narrows
from lorelog.domain.presentation import PREVIEW
from lorelog.domain.search import Search, parse_search, search_score
from lorelog.domain.space import Space
from lorelog.domain.state import Memory, State
from lorelog.log.reader import load_states
from lorelog.queries.browse import browse
from lorelog.queries.cursors import Cursors
from lorelog.queries.entries import Choice, load_entries, load_hits
from lorelog.queries.keywords import match_keywords
from lorelog.queries.view import catch_up
from lorelog_client.wire.finding import Found, SearchMemories

MOST = 100
# How many of the best matches a search looks at, over all its pages.
DEPTH = 5000
CHUNK = 100
TOO_DEEP = f"search: only the best {DEPTH:,} matches were looked at. Add a word or a filter to reach the rest"


async def search_memories(call: Call, request: SearchMemories) -> Found:
    if not request.query.strip() and not narrows(request):
        raise Invalid("Give a `query`, or a filter such as `tags`.")
    view = await catch_up(call)
    now, limit = call.core.clock(), min(request.limit, MOST)
    search = parse_search(request.query)
    wanted = filter_of(view.space, request, ["memory"], ["active", "revoked"])
    cursors = Cursors(view, f"search for {request.query}")
    [place] = cursors.read(request.cursor, first=(0,))
    async with call.reading() as tx:
        searchable = search.terms or search.reads_text or not request.query.strip()
        ranked = await _ranked(tx, view.space, search, wanted, now) if searchable else []
        places: list[int] = []
        while len(places) <= limit and (chunk := ranked[place : place + CHUNK]):
            accepted = await _accepted(tx, search, [choice.subject for choice in chunk], now)
            places += [place + index for index, choice in enumerate(chunk) if choice.subject in accepted]
            place += CHUNK
        hits = await load_hits(tx, [ranked[index] for index in places[:limit]], now)
    more = len(places) > limit
    return Found(
        results=list(hits.values()),
        next_cursor=cursors.write(places[limit]) if more else None,
        degraded=view.degraded + ([TOO_DEEP] if len(ranked) == DEPTH and not more else []),
    )


async def _ranked(
    tx: Transaction, space: Space, search: Search, wanted: Filter, now: datetime
) -> list[Choice]:
    if not search.terms:
        return [Choice(subject) for subject in await browse(tx, space, wanted, "relevance", DEPTH, now)]
    matches = await match_keywords(tx, space, search.terms, wanted, DEPTH)
    best = max((match.score for match in matches), default=1)
    choices = [
        Choice(m.subject, search_score(m.score / best, m.weight, m.pinned), m.passage) for m in matches
    ]
    return sorted(choices, key=lambda choice: (choice.score, choice.subject), reverse=True)


async def _accepted(tx: Transaction, search: Search, subjects: list[int], now: datetime) -> set[int]:
    if not search.reads_text:
        return set(subjects)
    entries = await load_entries(tx, subjects, now)
    long = [
        s for s, entry in entries.items() if isinstance(entry, Memory) and len(entry.fields.content) > PREVIEW
    ]
    states: dict[int, State] = {**entries, **await load_states(tx, long)}
    texts = {
        s: f"{m.fields.title or ''}\n{m.fields.content}" for s, m in states.items() if isinstance(m, Memory)
    }
    return await asyncio.to_thread(
        lambda: {subject for subject, text in texts.items() if search.accepts(text)}
    )
