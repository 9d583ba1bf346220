"""The context for a chat's next turn: the profile, and then what bears on the prompt."""

import asyncio

from msgspec.structs import asdict, replace

from lorelog.app.call import Call
from lorelog.delivery.page import Page
from lorelog.delivery.profile import HEADINGS, Profiler, Stretch, source_of
from lorelog.domain.identity import thread_number
from lorelog.domain.ranking.rank import Ranked
from lorelog.domain.ranking.weights import Weights
from lorelog.retrieval.entries import Shelf, load_chosen
from lorelog.retrieval.filters import for_prompts
from lorelog.retrieval.later import with_later
from lorelog.retrieval.offers import Offers, ask_indexes, rank_offers
from lorelog.retrieval.recall import choice_of
from lorelog.retrieval.sources import Source, degraded_of, names_of, views_of
from lorelog.stores.postgres import Transaction, statements
from lorelog.stores.vector_search import VectorSearch
from lorelog_client.wire.delivery import Context, Delivered, Happening
from lorelog_client.wire.finding import Situated

SQL = statements(__file__)
USUAL_BUDGET = 1000
# Of the current thread. The model is taken to have them.
LATEST_TURNS = 10
MAX_RELEVANT = 20
# On the scale where 0 is unrelated and 1 is a paraphrase.
NEAR = 0.2
# Of the budget, and of what is left then.
PROFILE_SHARE, EARLIER_SHARE = 0.55, 0.4
# In characters. Of a longer text, only the passage that matched is quoted.
WHOLE_UP_TO = 240
EARLIER, RELEVANT = "Said earlier in this conversation:", "May bear on this turn:"


async def chat_context(call: Call, request: Happening, vectors: VectorSearch) -> Context:
    views = await views_of(call, request.spaces, embedded=True)
    place = Situated(branch=request.branch, conversation=request.conversation, path=request.path)
    sources = [source_of(view, place) for view in views]
    shelf = Shelf(call.clock(), spaces=names_of(views) if request.spaces else {})
    page = Page(
        USUAL_BUDGET if request.budget is None else request.budget, [*HEADINGS.values(), EARLIER, RELEVANT]
    )
    thread = thread_number(views[0].space, request.thread) if request.thread else None
    first, latest = 0, []
    if thread is not None:
        async with call.reading() as tx:
            first, latest = await tx.one(SQL["thread"], thread=thread, latest=LATEST_TURNS)
    sources = [Source(view, replace(wanted, besides=latest)) for view, wanted in sources]

    async def write_profile() -> None:
        async with call.reading() as tx:
            profiler = Profiler(tx, page, sources, shelf, vectors.scale(views[0].vectors))
            await profiler.write(int(page.room * PROFILE_SHARE), but_thread=thread)
            # Apart, so that what is said in a conversation doesn't change how its context begins.
            if latest and first < min(latest):
                earlier = Stretch(thread, inside=True, first=first, last=min(latest) - 1)
                await profiler.write_stretch(EARLIER, earlier, int(page.room * EARLIER_SHARE))

    profiling = asyncio.create_task(write_profile())
    try:
        listening = [Source(view, for_prompts(view.space, wanted)) for view, wanted in sources]
        offers = await ask_indexes(call, vectors, listening, request.prompt.strip())
        await profiling
    finally:
        profiling.cancel()
    async with call.reading() as tx:
        await _write_relevant(tx, page, offers, call.settings.ranking, shelf)
    once = {(hit.space, hit.id): hit for hit in reversed(page.hits())}
    return Context(
        memories=[Delivered(**asdict(hit), shown="full") for hit in reversed(once.values())],
        insights=[],
        text=page.text(),
        omitted=page.omitted,
        degraded=[*degraded_of(views), *offers.degraded],
    )


async def _write_relevant(
    tx: Transaction, page: Page, offers: Offers, weights: Weights, shelf: Shelf
) -> None:
    ranked = await rank_offers(tx, offers, MAX_RELEVANT, replace(weights, floor=0))
    bearing = [each for each in ranked if _may_bear(each, weights.floor)][:MAX_RELEVANT]
    # Finding `later` is the cost, so it is done only for those that could fit.
    chosen, room = [], page.room
    for each in bearing:
        if (size := page.least_size(each.candidate.text)) <= room:
            chosen.append(choice_of(each))
            room -= size
    page.omitted += len(bearing) - len(chosen)
    linked = await with_later(tx, offers.candidates, chosen, offers.scale)
    for _, hit in await load_chosen(tx, linked, shelf, whole_up_to=WHOLE_UP_TO):
        page.add(RELEVANT, hit)


def _may_bear(ranked: Ranked, strictness: float) -> bool:
    """Laxer than recall: a prompt seldom asks for what its answer should allow for, and the model can pass it over."""
    if ranked.strength >= strictness or "short_answer" in ranked.parts:
        return True
    return ranked.candidate.is_statement and ranked.closeness >= strictness * NEAR
