"""A space's insights."""

import struct

from lorelog.call import Call
from lorelog.database import statements
from lorelog.domain.entries import state_of
from lorelog.domain.presentation import insight_record
from lorelog.domain.state import Insight
from lorelog.log.reader import HEAD
from lorelog.queries.cursors import Cursors
from lorelog.queries.view import current_view
from lorelog_client.wire.insights import Insights, MyInsights

SQL = statements(__file__)
MOST = 50


async def my_insights(call: Call, request: MyInsights) -> Insights:
    view = await current_view(call)
    limit, cursors = min(request.limit, MOST), Cursors(view, "insights")
    observations, bits, position = cursors.read(request.cursor, first=(HEAD, 0, 0))
    # A cursor holds whole numbers, so a weight goes as its bits.
    [weight] = struct.unpack(">d", struct.pack(">q", bits))
    async with call.reading() as tx:
        rows = await tx.fetch(
            SQL["most_observed"],
            space=view.space.space,
            observations=observations,
            weight=weight,
            position=position,
            limit=limit + 1,
        )
    states = [state_of(row["record"]) for row in rows[:limit]]
    next_cursor = None
    if rows[limit:]:
        last = rows[limit - 1]
        [bits] = struct.unpack(">q", struct.pack(">d", last["weight"]))
        next_cursor = cursors.write(last["observations"], bits, last["position"])
    results = [insight_record(state) for state in states if isinstance(state, Insight)]
    return Insights(results=results, next_cursor=next_cursor, degraded=view.degraded)
