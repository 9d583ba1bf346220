"""Recall: what a space knows that bears on a query."""

from lorelog.call import Call
from lorelog.domain.errors import Invalid
from lorelog.domain.facets import filter_of, narrows
from lorelog.domain.presentation import index_line, insight_record
from lorelog.domain.state import Insight, SubjectType
from lorelog.queries.browse import browse, find_volunteers
from lorelog.queries.entries import Choice, load_entries, load_hits
from lorelog.queries.relevance import Relevant, find_relevant
from lorelog.queries.view import View, catch_up
from lorelog_client.wire.finding import Recall, Recalled

MOST = 20
MOST_PINNED = 5
MOST_INSIGHTS = 3


async def recall(call: Call, request: Recall) -> Recalled:
    asks = bool(request.query.strip())
    if not (asks or narrows(request) or request.sort_by != "relevance"):
        raise Invalid("`query` must not be blank, unless a filter such as `kind` or `tags` is given.")
    return await recall_in(call, await catch_up(call, vectors=asks), request)


async def recall_in(call: Call, view: View, request: Recall, *, notes: bool = True) -> Recalled:
    now, limit, query = call.core.clock(), min(request.limit, MOST), request.query.strip()
    types: list[SubjectType] = ["memory", "note"] if notes else ["memory"]
    wanted = filter_of(view.space, request, [*types, "insight"] if query else types, ["active", "revoked"])
    async with call.reading() as tx:
        volunteers = await find_volunteers(tx, view.space, wanted, query)
        browsed = [] if query else await browse(tx, view.space, wanted, request.sort_by, limit, now)
    relevant = Relevant([Choice(subject) for subject in browsed], [], [], [])
    if query and view.space.position:
        relevant = await find_relevant(call, view, query, wanted, volunteers.triggered)

    chosen = [
        choice if request.explain else choice._replace(explain=None) for choice in relevant.results[:limit]
    ]
    subjects = {choice.subject for choice in chosen}
    riders = [Choice(subject, score=0) for subject in volunteers.pinned if subject not in subjects][
        :MOST_PINNED
    ]
    async with call.reading() as tx:
        hits = await load_hits(tx, chosen + riders, now)
        insights = await load_entries(tx, relevant.insights[:MOST_INSIGHTS], now)
    if request.detail == "index":
        hits = {subject: index_line(hit) for subject, hit in hits.items()}

    order = [subject for subject in hits if subject in subjects]
    if request.sort_by != "relevance":
        order.sort(
            key=lambda subject: (hits[subject].occurred_at, subject), reverse=request.sort_by == "recency"
        )
    return Recalled(
        results=[hits[subject] for subject in order],
        pinned=[hit for subject, hit in hits.items() if subject not in subjects],
        insights=[insight_record(state) for state in insights.values() if isinstance(state, Insight)],
        notices=relevant.notices,
        degraded=view.degraded + relevant.degraded,
    )
