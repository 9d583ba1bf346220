"""Recording an insight, or one more observation of it."""

from lorelog.domain.events import InsightFields
from lorelog.domain.identity import fingerprint
from lorelog.domain.insights import observe
from lorelog.domain.state import Insight
from lorelog.ids import new_id
from lorelog.log.append import Append
from lorelog_client.wire.insights import InsightRecorded, RecordInsight


async def record_insight(append: Append, request: RecordInsight) -> InsightRecorded:
    seen = InsightFields(
        id=new_id("ins"), pattern=request.pattern, cause=request.cause, solution=request.solution
    )
    known = await append.matching(Insight, fingerprint(append.space, seen))
    events = observe(known, seen, request.confidence, append.at)
    insight = append.change(known, events) if known else append.create(Insight, events)
    return InsightRecorded(id=insight.id, observations=insight.observations, confidence=insight.confidence)
