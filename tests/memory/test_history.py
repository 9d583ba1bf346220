from datetime import timedelta

import pytest

from tests.support.agents import Refused


async def test_history_shows_each_change_with_its_time_key_and_agent(stack, agent):
    other_key = await stack.with_key(agent)
    memory_id = await agent.store("Draft.", agent="writer")
    await other_key.update_memory(memory_id=memory_id, content="Final.", agent="editor")
    await agent.pin_memory(memory_id=memory_id)
    await agent.update_memory(memory_id=memory_id, status="archived")
    await agent.reinstate_memory(memory_id=memory_id)
    successor = await agent.store("Next.", supersedes=memory_id)

    changes = (await agent.memory_history(memory_id=memory_id))["results"]

    assert [(c["version"], c["type"], c["agent"], c["values"]) for c in changes] == [
        (1, "memory.stored", "writer", {"content": "Draft.", "agent": "writer"}),
        (2, "memory.updated", "editor", {"content": "Final.", "agent": "editor"}),
        (3, "memory.updated", None, {"pinned": True}),
        (4, "memory.archived", None, {}),
        (5, "memory.reinstated", None, {}),
        (6, "memory.superseded", None, {"superseded_by": successor}),
    ]
    assert changes[0]["key_id"] == changes[2]["key_id"] != changes[1]["key_id"]
    assert [c["at"] for c in changes] == sorted(c["at"] for c in changes)


async def test_a_memory_reads_as_it_stood_at_a_position_or_a_time(agent, clock):
    await agent.store("Earlier.")
    first = await agent.remember(content="Monday's plan.")
    clock.advance(days=2)
    second = await agent.update_memory(memory_id=first["id"], content="Wednesday's plan.")

    async def content(as_of):
        return (await agent.get_memory(memory_id=first["id"], as_of=as_of))["content"]

    tuesday = clock() - timedelta(days=1)
    for as_of in (first["position"], str(first["position"]), tuesday.isoformat(), tuesday.date().isoformat()):
        assert await content(as_of) == "Monday's plan."
    for as_of in (second["position"], second["updated_at"], "2999-01-01"):
        assert await content(as_of) == "Wednesday's plan."
    for as_of in (first["position"] - 1, "2001-01-01T00:00:00Z"):
        with pytest.raises(Refused, match="did not exist yet"):
            await content(as_of)
    with pytest.raises(Refused, match="`as_of` 20250101 is past the end of the log"):
        await content("20250101")


async def test_a_long_history_comes_in_pages(agent):
    memory_id = await agent.store("Take 1")
    for take in (2, 3):
        await agent.update_memory(memory_id=memory_id, content=f"Take {take}")

    first = await agent.memory_history(memory_id=memory_id, limit=2)
    second = await agent.memory_history(memory_id=memory_id, cursor=first["next_cursor"])

    assert [change["version"] for change in first["results"] + second["results"]] == [1, 2, 3]
    assert (first["total"], second["next_cursor"]) == (3, None)


async def test_a_list_reads_as_it_stood_with_the_fields_it_then_had(agent):
    retagged = await agent.store("A", tags=["old"])
    archived = await agent.store("B", tags=["old"])
    forgotten = await agent.remember(content="C", tags=["old"])
    await agent.update_memory(memory_id=retagged, content="A2", tags=["new"])
    await agent.update_memory(memory_id=archived, status="archived")
    await agent.forget(memory_id=forgotten["id"])
    later = await agent.store("D", tags=["old"])

    then = await agent.list_memories(tags=["old"], as_of=forgotten["position"])

    assert [(m["id"], m["content"], m["status"]) for m in then["results"]] == [
        (archived, "B", "active"),
        (retagged, "A", "active"),
    ]
    assert then["total"] == 2
    assert await agent.listed(tags=["new"], as_of=forgotten["position"]) == []
    assert await agent.listed(tags=["old"]) == [later]
    assert await agent.listed(as_of=0) == []


async def test_event_times_never_go_backwards(rest, clock):
    first = await rest.get_memory(memory_id=await rest.store("First."))
    clock.advance(hours=-1)
    second = await rest.get_memory(memory_id=await rest.store("Second."))
    assert second["created_at"] == first["created_at"]
