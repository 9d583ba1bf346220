"""Full-text search over titles and content."""

import asyncio
from datetime import datetime

from msgspec.structs import asdict

from lorelog.app.call import Call
from lorelog.domain.bm25 import term_number
from lorelog.domain.entries import passages_of
from lorelog.domain.errors import Invalid
from lorelog.domain.facets import Filter
from lorelog.domain.limits import PREVIEW
from lorelog.domain.search import Search, parse_search, search_score
from lorelog.domain.state import Memory, Message, State, SubjectType
from lorelog.retrieval.browse import browse
from lorelog.retrieval.cursors import Cursors
from lorelog.retrieval.entries import Choice, Shelf, load_entries, load_hits
from lorelog.retrieval.filters import filter_of, narrows, shows_archived
from lorelog.retrieval.keywords import load_statistics, match_keywords
from lorelog.retrieval.view import View, current_view
from lorelog.stores.eventlog.reader import load_states
from lorelog.stores.postgres import Transaction, statements
from lorelog_client.wire.finding import Found, SearchMemories, SearchMessages

SQL = statements(__file__)
MAX_LIMIT = 100
# How many of the best matches a search looks at, over all its pages.
DEPTH = 5000
CHUNK = 100
# How much text one request reads for its phrases. Past it the page ends early, with a cursor.
MAX_CHARACTERS = 3_000_000
TOO_DEEP = f"search: only the best {DEPTH:,} matches were looked at. Add a word or a filter to reach the rest"


async def search_memories(call: Call, request: SearchMemories) -> Found:
    if not request.query.strip() and not narrows(request):
        raise Invalid("Give a `query`, or a filter such as `tags`.")
    return await _search(call, request, "memory")


async def search_messages(call: Call, request: SearchMessages) -> Found:
    return await _search(call, SearchMemories(**asdict(request)), "message")


async def _search(call: Call, request: SearchMemories, among: SubjectType) -> Found:
    view = await current_view(call)
    now, search = call.clock(), parse_search(request.query)
    wanted = filter_of(view.space, request, [among], ["active", "revoked"])
    cursors = Cursors(view, f"search for {request.query}")
    async with call.reading() as tx:
        searchable = search.terms or search.phrases or search.exclusions or not request.query.strip()
        passages = await _ranked(tx, view, search, wanted, now) if searchable else []
        best: dict[int, Choice] = {}
        ranked = [choice for choice in passages if best.setdefault(choice.subject, choice) is choice]
        # Scores move as the space changes, so a cursor names the memory to go on from. If that one is gone,
        # starting over repeats some results, where guessing its place could skip some.
        [resume] = cursors.read(request.cursor, first=(0,))
        start = next((place for place, choice in enumerate(ranked) if choice.subject == resume), 0)
        page, following = await _page(tx, view, search, ranked[start:], min(request.limit, MAX_LIMIT), now)
        hits = await load_hits(tx, page, Shelf(now, archived=shows_archived(request)))
    emptied = search.exclusions and not page and following is None
    return Found(
        results=list(hits.values()),
        next_cursor=None if following is None else cursors.write(following),
        notices=[f"{search.exclusions[0]} leaves out what has that word. To look for it, put it in quotes."]
        if emptied
        else [],
        degraded=view.degraded + ([TOO_DEEP] if len(passages) == DEPTH and following is None else []),
    )


async def _ranked(tx: Transaction, view: View, search: Search, wanted: Filter, now: datetime) -> list[Choice]:
    if not search.terms:
        return [Choice(subject) for subject in await browse(tx, view.space, wanted, "relevance", DEPTH, now)]
    matches = await match_keywords(tx, view, await load_statistics(tx, view, search.terms), wanted, DEPTH)
    best = max((match.score for match in matches), default=1)
    choices = [
        Choice(m.subject, search_score(m.score / best, m.weight, m.pinned), m.passage) for m in matches
    ]
    return sorted(choices, key=lambda choice: (choice.score, choice.subject), reverse=True)


async def _page(
    tx: Transaction, view: View, search: Search, ranked: list[Choice], limit: int, now: datetime
) -> tuple[list[Choice], int | None]:
    """The first matches among `ranked`, and the subject that the next page starts from."""
    page: list[Choice] = []
    read = 0
    for start in range(0, len(ranked), CHUNK):
        chunk = await _without_unwanted_words(tx, search, ranked[start : start + CHUNK])
        entries = (
            await load_entries(tx, [choice.subject for choice in chunk], Shelf(now, archived=True))
            if search.reads_text
            else {}
        )
        for choice in chunk:
            if read > MAX_CHARACTERS:
                return page, choice.subject
            match: Choice | None = choice
            if search.reads_text:
                match, size = await _read(tx, view, search, choice, entries.get(choice.subject))
                read += size
            if match and len(page) == limit:
                return page, choice.subject
            page += [match] if match else []
    return page, None


async def _without_unwanted_words(tx: Transaction, search: Search, choices: list[Choice]) -> list[Choice]:
    if not search.unwanted_terms:
        return choices
    terms = [term_number(term) for term in search.unwanted_terms]
    rows = await tx.fetch(SQL["holding"], subjects=[choice.subject for choice in choices], terms=terms)
    unwanted = {row["subject"] for row in rows}
    return [choice for choice in choices if choice.subject not in unwanted]


async def _read(
    tx: Transaction, view: View, search: Search, choice: Choice, entry: State | None
) -> tuple[Choice | None, int]:
    """The choice if its text has the phrases, pointing at the passage that shows one; and how much was read."""
    if not isinstance(entry, Memory | Message):
        return None, 0
    if len(entry.fields.content) <= PREVIEW:
        return choice if search.accepts(_text(entry)) else None, len(entry.fields.content)
    whole = (await load_states(tx, [choice.subject])).get(choice.subject)
    if not isinstance(whole, Memory | Message):
        return None, 0

    def locate() -> Choice | None:
        if not search.accepts(_text(whole)):
            return None
        showing = (
            n for n, passage in passages_of(view.space, whole).items() if search.shows_a_phrase(passage.text)
        )
        return choice._replace(passage=next(showing, choice.passage))

    return await asyncio.to_thread(locate), len(whole.fields.content)


def _text(entry: Memory | Message) -> str:
    return f"{getattr(entry.fields, 'title', None) or ''}\n{entry.fields.content}"
