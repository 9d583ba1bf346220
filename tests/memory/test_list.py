import time

import pytest

from tests.support.agents import Refused, ids


async def test_pages_cover_everything_once_newest_first_despite_new_writes(agent):
    stored = await agent.store_all(*(f"Item {n}" for n in range(125)))

    first = await agent.list_memories(limit=1000)
    await agent.store("Latecomer")
    second = await agent.list_memories(cursor=first["next_cursor"])
    third = await agent.list_memories(cursor=second["next_cursor"])

    assert [len(page["results"]) for page in (first, second, third)] == [100, 20, 5]
    assert ids(first) + ids(second) + ids(third) == stored[::-1]
    assert (first["total"], third["next_cursor"]) == (125, None)


async def test_each_sort_order(agent):
    a, b, c = await agent.store_all({"content": "a", "weight": 0.5}, {"content": "b", "weight": 0.9}, "c")
    await agent.update_memory(memory_id=a, tags=["edited"])
    await agent.get_memory(memory_id=a)
    await agent.get_memory(memory_id=b)

    orders = {
        "created_at": [c, b, a],
        "updated_at": [a, c, b],
        "last_accessed_at": [b, a, c],
        "weight": [b, c, a],
    }
    for sort_by, expected in orders.items():
        first = await agent.list_memories(sort_by=sort_by, limit=2)
        assert ids(first) + await agent.listed(sort_by=sort_by, cursor=first["next_cursor"]) == expected


async def test_a_cursor_from_elsewhere_is_refused(agent):
    elsewhere = agent.but(space="elsewhere")
    await agent.store_all("a", "b")
    await elsewhere.store_all("a", "b")
    cursor = (await agent.list_memories(limit=1))["next_cursor"]

    for caller, arguments in ((agent, {"cursor": "é!"}), (agent, {"sort_by": "weight"}), (elsewhere, {})):
        with pytest.raises(Refused, match="`cursor`"):
            await caller.list_memories(**{"cursor": cursor, **arguments})


async def test_only_long_content_is_shortened_and_it_is_marked(agent):
    _, long = await agent.store_all("x" * 2000, "y" * 2001)

    shortened, whole = (await agent.list_memories())["results"]

    assert (shortened["content"], shortened["truncated"]) == ("y" * 2000 + "…", True)
    assert (whole["content"], whole["truncated"]) == ("x" * 2000, False)
    assert (await agent.get_memory(memory_id=long))["content"] == "y" * 2001


@pytest.fixture
def in_tokyo():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "Asia/Tokyo")
        time.tzset()
        yield
    time.tzset()


async def test_times_are_utc_whatever_the_server_zone_or_the_offset_given(agent, in_tokyo):
    memory_id = await agent.store("The eclipse began.", occurred_at="2026-03-01T02:00:00+08:00")
    await agent.store("The eclipse ended.", occurred_at="2026-02-28T18:00:01Z")
    assert (await agent.get_memory(memory_id=memory_id))["occurred_at"] == "2026-02-28T18:00:00Z"

    for instant in ("2026-02-28T18:00:00Z", "2026-03-01T02:00:00+08:00", "2026-02-28 18:00"):
        period = {"since": instant, "until": instant}
        assert await agent.listed(**period) == await agent.searched("eclipse", **period) == [memory_id]
        assert await agent.recalled("eclipse", **period) == await agent.recalled(**period) == [memory_id]
    assert len(await agent.listed(since="0001-01-01", until="9999-12-31")) == 2
    unescaped = await agent.request("GET", "/v1/memories?until=2026-03-01T02:00:00+08:00")
    assert ids(unescaped.json()) == [memory_id]


async def test_stats_are_all_zero_when_new(agent):
    stats = await agent.my_memory_stats()
    assert stats.pop("space") == "default"
    values = [v for value in stats.values() for v in (value.values() if isinstance(value, dict) else [value])]
    assert len(values) > 30 and not any(values)


async def test_stats_count_each_kind_of_thing(agent):
    await agent.store_all(
        {"content": "a", "category": "fact", "tags": ["x", "y"], "pin": True, "importance": "high"},
        {"content": "b", "kind": "decision", "tags": ["x"], "emotional": True},
        {"content": "c", "status": "archived", "importance": "low"},
    )
    await agent.but(space="elsewhere").store("d")
    await agent.start_session(description="Open")
    await agent.end_session(session_id=(await agent.start_session(description="Shut"))["session_id"])
    await agent.save_note(name="n", content="c")
    await agent.record_insight(pattern="p", cause="c", solution="s")

    stats = await agent.settled()

    def nonzero(value):
        return {key: count for key, count in value.items() if count} if isinstance(value, dict) else value

    assert {name: nonzero(value) for name, value in stats.items() if nonzero(value)} == {
        "space": "default",
        "total": 3,
        "by_category": {"fact": 1, "decision": 1, "general": 1},
        "by_status": {"active": 2, "archived": 1},
        "by_kind": {"finding": 2, "decision": 1},
        "weight_distribution": {"low": 1, "normal": 1, "high": 1},
        "top_tags": [{"tag": "x", "count": 2}, {"tag": "y", "count": 1}],
        "pinned": 1,
        "emotional": 1,
        "sessions": {"active": 1, "completed": 1},
        "notes": 1,
        "insights": 1,
        "embeddings": 3,
    }
