import asyncio

import numpy as np
import pytest

from lorelog.stores.qdrant.changing import Point
from lorelog.stores.qdrant.inspecting import Points
from lorelog.stores.qdrant.points import pack
from lorelog_workers.repair import stretches
from lorelog_workers.repair.rebuild import rebuild
from tests.repair.repairing import CAT, CAT_BY_MEANING, faults, furnish, id_of, quietly, tamper

DAMAGE = [
    ("text", "DELETE FROM entries WHERE {mine} AND subject = 1"),
    ("text", "UPDATE entries SET record = 'x', type = 'note', space = 9 WHERE {mine} AND subject = 2"),
    ("text", "DELETE FROM passages WHERE {mine} AND subject = 1"),
    ("text", "UPDATE passages SET text = 'x', terms = '{{1}}', counts = '{{1}}' WHERE {mine}"),
    ("text", "INSERT INTO passages VALUES ({tenant}, 1, 1, 7, 1, false, '{{7}}', '{{1}}', NULL, 'x')"),
    ("text", "DELETE FROM posting_blocks WHERE {mine} AND first = 2"),
    ("text", "UPDATE posting_blocks SET postings[1] = postings[1] + 1 WHERE {mine} AND first = 2"),
    (
        "text",
        "UPDATE posting_blocks SET postings = postings || postings, passages = passages || passages WHERE {mine}",
    ),
    (
        "text",
        "INSERT INTO posting_blocks VALUES (1, 7, 1, {tenant}, DEFAULT, ARRAY[posting(1, 1, 1)], '{{7}}')",
    ),
    ("text", "DELETE FROM space_sizes WHERE {mine}"),
    ("text", "UPDATE past_versions SET weight = 0 WHERE {mine}"),
    ("text", "DELETE FROM taggings WHERE {mine}"),
    ("text", "UPDATE tallies SET count = 7 WHERE {mine}"),
    ("text", "DELETE FROM cues WHERE {mine}"),
    ("text", "UPDATE sessions SET description = 'x' WHERE {mine}"),
    ("text", "UPDATE checkpoints SET position = 999 WHERE {mine} AND projection = 'text'"),
    ("graph", "DELETE FROM edges WHERE {mine}"),
    ("graph", "INSERT INTO edges VALUES ({tenant}, 1, 7, '', 'name', 'Nobody')"),
    ("vectors", "DELETE FROM embeddings WHERE {mine} AND subject = 2"),
    ("vectors", "UPDATE embeddings SET vector = 'x' WHERE {mine} AND subject = 1"),
]


async def rebuilt(stack, agent, *projections, embed=False):
    return await rebuild(stack.worker, projections, await id_of(agent), embed, quietly)


async def answers(agent):
    return [
        await agent.recalled(CAT_BY_MEANING),
        await agent.searched("ferry"),
        await agent.list_memories(as_of=3),
        await agent.related_memories(entity="Maria Keller"),
        await agent.my_sessions(),
    ]


async def passage_of(stack, agent, subject):
    query = "SELECT subject, passage, facets, occurred_at FROM passages JOIN entries USING (tenant, subject)"
    [row] = await stack.sql(f"{query} WHERE tenant = $1 AND subject = $2", agent.tenant, subject)
    return dict(row)


async def test_each_damaged_row_is_found_and_then_mended(stack, rest, monkeypatch):
    monkeypatch.setattr(stretches, "MAX_BYTES", 1000)
    await furnish(rest)
    before = await answers(rest)

    for projection, damage in DAMAGE:
        await tamper(stack, rest, damage)
        assert projection in [part for part, _, _ in await faults(stack, rest)], damage

        assert projection in (await rebuilt(stack, rest, projection)).mended.counts, damage

        assert await faults(stack, rest) == [], damage
    assert await answers(rest) == before


@pytest.mark.parametrize("damage", ["missing", "another vector", "other facets", "left over"])
async def test_a_damaged_point_is_found_and_then_mended(stack, rest, damage):
    *_, cat = await rest.store_all("The ferry leaves at noon.", "The bins go out on Monday.", CAT)
    await rest.settled()
    collection, row = await stack.collection(), await passage_of(stack, rest, 3)
    points, pair = Points(stack.core.qdrant, collection), (3, row["passage"])
    right = (await points.get([pair], vectors=True))[pair].vector
    changes = {
        "another vector": {"vector": -right},
        "other facets": {"facets": [7]},
        "left over": {"passage": 7},
    }
    async with stack.workers_stopped():  # or they could mend it first
        if damage == "missing":
            await points.delete([pair])
        else:
            point = Point(**{"space": 1, "vector": right, **row, **changes[damage]})
            await stack.core.qdrant.of_tenant(collection, rest.tenant).upsert([point])
        assert [fault[:2] for fault in await faults(stack, rest)] == [("vectors", 3)]

        await rebuilt(stack, rest, "vectors")

    assert await faults(stack, rest) == []
    assert len(await stack.points(rest)) == 3
    assert (await rest.recalled(CAT_BY_MEANING))[0] == cat


async def test_a_vector_that_is_wrong_in_both_stores_is_found_only_by_embedding_again(stack, rest):
    cat = await rest.store(CAT)
    await rest.settled()
    wrong = np.eye(384, dtype=np.float32)[0]
    point = Point(space=1, vector=wrong, **await passage_of(stack, rest, 1))
    await stack.core.qdrant.of_tenant(await stack.collection(), rest.tenant).upsert([point])
    await stack.sql("UPDATE embeddings SET vector = $2 WHERE tenant = $1", rest.tenant, pack(wrong))
    assert await faults(stack, rest) == []
    assert await faults(stack, rest, embed=True) == [("vectors", 1, "a vector is not that of its text")]

    await rebuilt(stack, rest, "vectors", embed=True)

    assert await faults(stack, rest, embed=True) == []
    assert await rest.recalled(CAT_BY_MEANING) == [cat]


async def test_a_damaged_session_in_redis_is_found_and_then_mended(stack, rest):
    await rest.start_session(description="Planning the move")
    await rest.settled()
    [key] = await stack.core.redis.keys(f"lorelog:*:{rest.tenant}:session:1")
    right = await stack.core.redis.get(key)

    # Or a refill, after another test's restart of Redis, could mend it first.
    async with stack.workers_stopped():
        for damaged in (right.replace(b"move", b"heist"), b"not JSON"):
            await stack.core.redis.set(key, damaged)
            assert [fault[:2] for fault in await faults(stack, rest)] == [("sessions", 1)]
            await rebuilt(stack, rest, "sessions")
            assert await stack.core.redis.get(key) == right


async def test_recall_gives_the_same_answer_throughout_a_rebuild(stack, rest, monkeypatch):
    monkeypatch.setattr(stretches, "MAX_EVENTS", 10)
    cat, *_ = await rest.store_all(CAT, *(f"Crate {n} is on the radiator shelf." for n in range(60)))
    await rest.settled()

    async def answer():
        reply = await rest.recall(query="kitten on the radiator")
        return [hit["id"] for hit in reply["results"]], reply["degraded"]

    before, during = await answer(), []
    # Damage that ranking doesn't feel, so that every subject is written again in every store.
    await tamper(stack, rest, "UPDATE entries SET session_id = 'x' WHERE {mine}")
    await tamper(stack, rest, "UPDATE embeddings SET position = 999 WHERE {mine}")
    rebuilding = asyncio.create_task(rebuilt(stack, rest, "text"))
    while not rebuilding.done():
        during.append(await answer())

    assert (await rebuilding).mended.counts == {"text": 61, "vectors": 61}
    assert (before[0][0], before[1]) == (cat, [])
    assert len(during) > 1 and during == [before] * len(during)


async def test_a_rebuild_amid_edits_and_forgets_leaves_everything_right(stack, rest, monkeypatch):
    monkeypatch.setattr(stretches, "MAX_EVENTS", 5)
    crates = await rest.store_all(*(f"Crate {n} is in the cellar." for n in range(30)))
    await rest.settled()
    await tamper(stack, rest, "DELETE FROM posting_blocks WHERE {mine}")

    async def change():
        for edited, forgotten in zip(crates[::2], crates[1::2], strict=True):
            await rest.update_memory(memory_id=edited, content=f"{edited} is in the attic.")
            await rest.forget(memory_id=forgotten)

    await asyncio.gather(rebuilt(stack, rest, "text"), change())

    await rest.settled()
    assert await faults(stack, rest) == []
    assert len(await stack.points(rest)) == 15


async def test_a_subject_whose_events_cannot_be_read_is_left_as_it_is(stack, rest):
    stored = await rest.store_all(CAT, "The ferry leaves at noon.")
    await rest.settled()
    await tamper(stack, rest, "UPDATE events SET version = version + 7 WHERE {mine} AND position = 1")

    outcome = await rebuilt(stack, rest, "text")

    assert ([fault.position for fault in outcome.skipped.listed], outcome.mended.counts) == ([1], {})
    assert set(await rest.listed()) == set(stored)
    await tamper(stack, rest, "UPDATE events SET version = version - 7 WHERE {mine} AND version > 7")
