"""What a space holds, and how far behind the projections are."""

from collections import Counter
from collections.abc import Iterable
from typing import get_args

from lorelog.call import Call
from lorelog.database import statements
from lorelog.domain.weights import importance_of
from lorelog.queries.view import catch_up
from lorelog_client.wire.stats import SessionCounts, Stats, TagCount
from lorelog_client.wire.values import Category, Importance, Kind, Nothing, Status

SQL = statements(__file__)


async def my_memory_stats(call: Call, _: Nothing) -> Stats:
    view = await catch_up(call, "vectors")
    space, now = view.space.space, call.core.clock()
    async with call.reading() as tx:
        # Lag first: if it is zero, the counts that follow are complete.
        lag = await tx.fetch(SQL["lag"], space=space, bound=call.key.space is not None)
        groups = await tx.fetch(SQL["groups"], space=space, now=now)
        tags = await tx.fetch(SQL["top_tags"], space=space)
        sessions = await tx.one(SQL["sessions"], space=space, now=now)
        embedded = await tx.one(SQL["embedded"], space=space, generation=view.vectors.generation)

    counts: Counter[tuple[str, object]] = Counter()
    for group in groups:
        counts["type", group["type"]] += group["count"]
        if group["type"] == "memory":
            counts["importance", importance_of(group["weight"])] += group["count"]
            for field in ("status", "category", "kind", "pinned", "emotional"):
                counts[field, group[field]] += group["count"]

    def by(field: str, values: Iterable[str]) -> dict[str, int]:
        return {value: counts[field, value] for value in values}

    return Stats(
        space=call.space,
        total=counts["type", "memory"],
        by_category=by("category", get_args(Category)),
        by_status=by("status", get_args(Status)),
        by_kind=by("kind", get_args(Kind)),
        weight_distribution=by("importance", get_args(Importance)),
        top_tags=[TagCount(**row) for row in tags],
        pinned=counts["pinned", True],
        emotional=counts["emotional", True],
        sessions=SessionCounts(**sessions),
        notes=counts["type", "note"],
        insights=counts["type", "insight"],
        embeddings=embedded["count"],
        lag={row["projection"]: row["lag"] for row in lag},
        paused={row["projection"]: row["error"] for row in lag if row["error"]},
        degraded=view.degraded,
    )
