"""What a space holds, and how far behind the projections are."""

from typing import get_args

from lorelog.app.call import Call
from lorelog.memories.tallies import count_memories, load_tallies
from lorelog.retrieval.view import current_view
from lorelog.stores.postgres import statements
from lorelog_client.wire.stats import SessionCounts, Stats, TagCount
from lorelog_client.wire.values import Category, Importance, Kind, Nothing, Status

SQL = statements(__file__)


async def my_memory_stats(call: Call, _: Nothing) -> Stats:
    view = await current_view(call, "vectors")
    space, now = view.space.space, call.clock()
    async with call.reading() as tx:
        # Lag first: if it is zero, the counts that follow are complete.
        lag = await tx.fetch(SQL["lag"], space=space, bound=call.key.space is not None)
        tallies = await load_tallies(tx, space, "type", "class", "importance", "mark")
        session_notes = await tx.one(SQL["session_notes"], space=space, now=now)
        tags = await tx.fetch(SQL["top_tags"], space=space)
        sessions = await tx.one(SQL["sessions"], space=space, now=now)
        embedded = await tx.one(SQL["embedded"], space=space, generation=view.vectors.generation)

    def by(field: str, values: object) -> dict[str, int]:
        return {value: count_memories(tallies["class"], **{field: value}) for value in get_args(values)}

    return Stats(
        space=call.space,
        total=tallies["type"]["memory"],
        by_category=by("category", Category),
        by_status=by("status", Status),
        by_kind=by("kind", Kind),
        weight_distribution={level: tallies["importance"][level] for level in get_args(Importance)},
        top_tags=[TagCount(**row) for row in tags],
        pinned=tallies["mark"]["pinned"],
        emotional=tallies["mark"]["emotional"],
        sessions=SessionCounts(**sessions),
        notes=tallies["type"]["note"] + session_notes["count"],
        insights=tallies["type"]["insight"],
        messages=tallies["type"]["message"],
        embeddings=embedded["count"],
        lag={row["projection"]: row["lag"] for row in lag},
        paused={row["projection"]: row["error"] for row in lag if row["error"]},
        degraded=view.degraded,
    )
