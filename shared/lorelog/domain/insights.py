"""Decides what another observation does to an insight."""

from datetime import datetime

from msgspec.structs import replace

from lorelog.domain.events import Event, InsightFields, InsightObserved
from lorelog.domain.state import Insight

# The share of the remaining doubt that seeing it once more removes.
REINFORCEMENT = 0.2


def observe(insight: Insight | None, seen: InsightFields, confidence: float, at: datetime) -> list[Event]:
    if insight is None:
        return [InsightObserved(text=seen, created_at=at, confidence=confidence, observations=1)]
    confidence = max(confidence, insight.confidence)
    return [
        InsightObserved(
            text=replace(insight.fields, solution=seen.solution),
            created_at=insight.created_at,
            confidence=round(confidence + (1 - confidence) * REINFORCEMENT, 6),
            observations=insight.observations + 1,
        )
    ]
