import pytest
from pytest import approx

from tests.support.agents import Refused


async def effective_weight(agent):
    [record] = (await agent.list_memories())["results"]
    return record["effective_weight"]


@pytest.mark.parametrize(
    ("fields", "days", "expected"),
    [
        ({}, 0, 0.6),
        ({}, 100, 0.2196),
        ({"emotional": True}, 10, 0.5426),
        ({"emotional": True}, 1000, 0.48),
        ({"pin": True}, 1000, 0.6),
        ({"kind": "directive"}, 1000, 0.6),
    ],
    ids=str,
)
async def test_weight_fades_by_one_percent_a_day(rest, clock, fields, days, expected):
    await rest.store("Something.", **fields)
    clock.advance(days=days)
    assert await effective_weight(rest) == approx(expected, abs=0.0002)


async def test_an_access_or_a_change_starts_the_fading_again(agent, clock):
    memory_id = await agent.store("Something.")
    clock.advance(days=100)
    await agent.get_memory(memory_id=memory_id)
    clock.advance(days=10)
    assert await effective_weight(agent) == approx(0.5426 + 0.02, abs=0.0002)

    await agent.update_memory(memory_id=memory_id, tags=["touched"])
    assert await effective_weight(agent) == approx(0.62, abs=0.0002)


async def test_accesses_add_at_most_three_tenths_and_the_whole_is_at_most_one(rest):
    memory_id = await rest.store("Something.", weight=0.5)
    for _ in range(17):
        await rest.get_memory(memory_id=memory_id)
    assert await effective_weight(rest) == approx(0.8, abs=0.0002)
    assert (await rest.update_memory(memory_id=memory_id, weight=0.9))["effective_weight"] == 1


async def test_only_get_memory_is_an_access_and_it_leaves_the_version_alone(stack, agent):
    memory_id = await agent.store("The kettle is descaled monthly.")
    await agent.recall(query="kettle")
    await agent.search_memories(query="kettle")
    await agent.memory_history(memory_id=memory_id)
    [untouched] = (await agent.list_memories())["results"]
    assert (untouched["access_count"], untouched["last_accessed_at"]) == (0, None)

    reader = await stack.with_key(agent, ["read"])
    read = await reader.get_memory(memory_id=memory_id)

    assert (read["access_count"], read["version"], read["updated_at"]) == (1, 1, untouched["updated_at"])
    assert read["last_accessed_at"] > read["created_at"]
    with pytest.raises(Refused, match="`write` scope"):
        await reader.pin_memory(memory_id=memory_id)


async def test_an_old_important_memory_still_beats_a_fresh_normal_one(agent, clock):
    old = await agent.store("Backups are kept in the Oslo vault.", importance="high", thread="a")
    clock.advance(days=700)
    fresh = await agent.store("Backups are kept in the Oslo vault.", thread="b")
    assert await agent.recalled("where are backups kept?") == await agent.searched("backups") == [old, fresh]
