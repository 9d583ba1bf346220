"""What a space holds, and the operating guide."""

from typing import Annotated

from msgspec import Meta, Struct


class TagCount(Struct):
    tag: str
    count: int


class SessionCounts(Struct):
    active: int
    completed: int


class Stats(Struct, kw_only=True):
    space: str
    total: Annotated[int, Meta(description="Memories of every status")]
    by_category: dict[str, int]
    by_status: dict[str, int]
    by_kind: dict[str, int]
    weight_distribution: dict[str, int]
    top_tags: list[TagCount]
    pinned: int
    emotional: int
    sessions: SessionCounts
    notes: int
    insights: int
    messages: int = 0
    embeddings: Annotated[int, Meta(description="Memories that can be found by meaning")]
    lag: Annotated[dict[str, int], Meta(description="For each projection, the events not yet applied")]
    paused: Annotated[dict[str, str], Meta(description="Each projection that is failing, and why")]
    degraded: list[str]


class Guide(Struct):
    guide: str
