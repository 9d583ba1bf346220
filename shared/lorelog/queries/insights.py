"""A space's insights."""

from lorelog.call import Call
from lorelog.database import statements
from lorelog.domain.entries import state_of
from lorelog.domain.presentation import insight_record
from lorelog.domain.state import Insight
from lorelog.queries.view import current_view
from lorelog_client.wire.insights import Insights, MyInsights

SQL = statements(__file__)
MOST = 50


async def my_insights(call: Call, request: MyInsights) -> Insights:
    view = await current_view(call)
    async with call.reading() as tx:
        rows = await tx.fetch(SQL["most_observed"], space=view.space.space, limit=min(request.limit, MOST))
    states = [state_of(row["record"]) for row in rows]
    results = [insight_record(state) for state in states if isinstance(state, Insight)]
    return Insights(results=results, degraded=view.degraded)
