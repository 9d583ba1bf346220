"""Delivery: the memories that are due, given what is happening."""

from msgspec.structs import asdict

from lorelog.app.call import Call
from lorelog.delivery.chat import chat_context
from lorelog.delivery.cues import MAX_CUED, find_cued
from lorelog.delivery.deliveries import Deliveries
from lorelog.delivery.framing import compose
from lorelog.domain.delivery.prompts import (
    ALSO_ANSWERS,
    ANSWERS,
    MAX_ANSWERS,
    SAVE_THE_RULE,
    SURELY_ANSWERS,
    cause_of,
    sets_a_rule,
)
from lorelog.domain.delivery.shell import commands_in
from lorelog.domain.delivery.triggers import CLOSE, Due, Fit, Moment, due
from lorelog.domain.entries import Findable
from lorelog.domain.errors import Invalid
from lorelog.domain.ranking.rank import Ranked
from lorelog.domain.state import Insight, Memory
from lorelog.retrieval.entries import Choice, Shelf, load_entries, load_hits, made_whole
from lorelog.retrieval.filters import filter_of, for_prompts
from lorelog.retrieval.later import with_later
from lorelog.retrieval.offers import Offers, ask_indexes, rank_offers
from lorelog.retrieval.presentation import fitting_insight
from lorelog.retrieval.sources import Source, degraded_of, names_of, views_of
from lorelog.stores.postgres import Transaction
from lorelog.stores.vector_search import VectorSearch
from lorelog_client.wire.delivery import Context, Delivered, Happening
from lorelog_client.wire.finding import Situated

MAX_RELEVANT = 10
# More than any budget could show.
MAX_LOADED = 100
# About as many as a budget shows in full.
MAX_LINKED = 30
MAX_INSIGHTS = 2
TOO_MANY = f"delivery: only the {MAX_CUED:,} weightiest memories with such a trigger were looked at"


async def deliver_context(call: Call, request: Happening, *, vectors: VectorSearch) -> Context:
    if request.event == "chat-turn":
        return await chat_context(call, request, vectors)
    if request.thread is not None or request.budget is not None:
        raise Invalid("`thread` and `budget` are for the `event` chat-turn only.")
    query = request.prompt.strip() or cause_of(request.error)
    views = await views_of(call, request.spaces, embedded=bool(query))
    moment = Moment(
        event=request.event,
        path=request.path or None,
        symbols=frozenset(request.symbols),
        commands=commands_in(request.command),
        now=call.clock(),
    )
    place = Situated(branch=request.branch, conversation=request.conversation, path=request.path)
    sources = [
        Source(view, filter_of(view.space, place, ["memory", "insight"], ["active", "revoked"], unasked=True))
        for view in views
    ]
    listening = [Source(view, for_prompts(view.space, wanted)) for view, wanted in sources]
    offers = await ask_indexes(call, vectors, listening if query else sources, query)
    shelf = Shelf(moment.now, spaces=names_of(views) if request.spaces else {})
    async with call.reading() as tx:
        fits = _fits(await rank_offers(tx, offers, MAX_RELEVANT, call.settings.ranking))
        cued = await find_cued(tx, sources, moment)
        entries = await load_entries(tx, list(dict.fromkeys([*fits, *cued])), shelf)
    owed = [
        (entry, why)
        for subject, entry in entries.items()
        if (why := _due(entry, moment, fits.get(subject, Fit())))
    ]
    async with call.reading() as tx:
        # The request's own space may have nothing yet, and so no secret to key the conversation with.
        written = next((view for view in views if view.space.space), views[0])
        deliveries = await Deliveries.open(tx, written.space, request, moment.now)
        allowed = [entry for entry, why in owed if deliveries.allows(entry, why.cooldown)]
        memories = _in_order([entry for entry in allowed if isinstance(entry, Memory)])
        loaded = [m for place, m in enumerate(memories) if place < MAX_LOADED or m.fields.kind == "directive"]
        insights = [entry.subject for entry in allowed if isinstance(entry, Insight)][:MAX_INSIGHTS]
        composed = compose(
            request.event,
            await _as_delivered(tx, offers, loaded, shelf),
            [
                fitting_insight(each)
                for each in (await load_entries(tx, insights, shelf)).values()
                if isinstance(each, Insight)
            ],
            more=len(memories) - len(loaded),
            advice=[SAVE_THE_RULE] * sets_a_rule(request.prompt),
        )
        shown = {memory.id for memory in composed.memories} | {insight.id for insight in composed.insights}
        await deliveries.record(entry for entry in allowed if entry.id in shown)
    degraded = [*degraded_of(views), *offers.degraded] + [TOO_MANY] * (len(cued) >= MAX_CUED)
    return Context(**composed._asdict(), degraded=degraded)


def _fits(ranked: list[Ranked]) -> dict[int, Fit]:
    bar = max([ANSWERS, *(ALSO_ANSWERS * min(SURELY_ANSWERS, each.strength) for each in ranked)])
    answers = [each.candidate.subject for each in ranked if each.strength >= bar][:MAX_ANSWERS]
    return {
        each.candidate.subject: Fit(
            closeness=each.closeness,
            by_phrase="trigger" in each.parts,
            answers=each.candidate.subject in answers,
        )
        for each in ranked
    }


def _due(entry: Findable, moment: Moment, fit: Fit) -> Due | None:
    if isinstance(entry, Memory):
        return due(entry.fields, moment, fit)
    return Due() if fit.closeness >= CLOSE else None


def _in_order(memories: list[Memory]) -> list[Memory]:
    """Directives, then checkpoints from the newest, then the rest as they came."""
    tasks = sorted((m for m in memories if m.fields.kind == "task"), key=lambda m: (m.occurred_at, m.subject))
    others = [m for m in memories if m.fields.kind not in ("directive", "task")]
    return [*(m for m in memories if m.fields.kind == "directive"), *reversed(tasks), *others]


async def _as_delivered(
    tx: Transaction, offers: Offers, memories: list[Memory], shelf: Shelf
) -> list[Delivered]:
    choices = [Choice(memory.subject) for memory in memories]
    linked = await with_later(tx, offers.candidates, choices[:MAX_LINKED], offers.scale)
    hits = await load_hits(tx, [*linked, *choices[MAX_LINKED:]], shelf)
    # No budget has room for more than three long texts.
    long = [subject for subject, hit in hits.items() if hit.truncated]
    wanted = [s for s in long if hits[s].kind == "directive"] + [
        s for s in long if hits[s].kind != "directive"
    ][:3]
    hits |= await made_whole(tx, {subject: hits[subject] for subject in wanted})
    return [Delivered(**asdict(hit), shown="full") for hit in hits.values()]
