"""Insights: a recurring pattern, its cause and its solution."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from lorelog_client.wire.values import Cursor, Limit, Request, Text


class RecordInsight(Request, kw_only=True):
    pattern: Annotated[Text, Meta(description="What keeps happening")]
    cause: Text
    solution: Text
    confidence: Annotated[float, Meta(ge=0, le=1)] = 0.7


class InsightRecorded(Struct, kw_only=True):
    id: str
    observations: int
    confidence: float
    notices: list[str] = []


class MyInsights(Request, kw_only=True):
    limit: Annotated[Limit, Meta(description="At most 50")] = 20
    cursor: Cursor | None = None


class InsightRecord(Struct, kw_only=True):
    id: str
    pattern: str
    cause: str
    solution: str
    confidence: float
    observations: int
    truncated: bool = False
    created_at: datetime
    updated_at: datetime

    @property
    def text(self) -> str:
        return f"Pattern: {self.pattern}\nCause: {self.cause}\nSolution: {self.solution}"


class Insights(Struct, kw_only=True):
    results: list[InsightRecord]
    next_cursor: str | None
    degraded: list[str]
