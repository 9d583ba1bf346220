import pytest

from tests.support.agents import Refused


async def test_an_update_changes_only_what_it_gives_and_replaces_lists_whole(agent):
    memory_id = await agent.store("Standup is at nine.", tags=["a", "b"], category="fact", metadata={"k": 1})

    changed = await agent.update_memory(memory_id=memory_id, tags=["c"], metadata={"k": True})

    assert (changed["content"], changed["category"], changed["tags"]) == (
        "Standup is at nine.",
        "fact",
        ["c"],
    )
    assert changed["metadata"]["k"] is True
    assert changed["version"] == 2
    assert changed["updated_at"] > changed["created_at"]


async def test_both_indexes_follow_an_edit(stack, agent):
    memory_id = await agent.store("The walrus sleeps on the ice floe.")
    assert await agent.recalled("which arctic animal rests there?") == [memory_id]

    await agent.update_memory(
        memory_id=memory_id, content="Invoices are paid within thirty days.", tags=["money"]
    )

    assert await agent.searched("walrus") == []
    assert await agent.recalled("which arctic animal rests there?") == []
    assert await agent.recalled("billing deadline", tags=["money"]) == [memory_id]
    assert len(await stack.points(agent)) == 1


async def test_an_optional_field_can_be_emptied(rest, mcp):
    memory_id = await rest.store("Body.", title="Heading", thread="t")
    assert (await mcp.update_memory(memory_id=memory_id, thread=""))["title"] == "Heading"
    emptied = await rest.update_memory(memory_id=memory_id, title=None)
    assert (emptied["title"], emptied["thread"]) == ("Body.", None)


async def test_calling_it_a_decision_leaves_a_chosen_kind_or_category_alone(agent):
    rule, plain = await agent.store_all({"content": "Never squash.", "kind": "directive"}, "We squash.")
    assert (await agent.update_memory(memory_id=rule, category="decision"))["kind"] == "directive"
    assert (await agent.update_memory(memory_id=plain, category="decision"))["kind"] == "decision"


async def test_an_update_must_give_something(agent):
    with pytest.raises(Refused, match="at least one field"):
        await agent.update_memory(memory_id=await agent.store("x"))


async def test_a_stale_expected_version_is_refused(agent):
    memory_id = await agent.store("One.")
    await agent.update_memory(memory_id=memory_id, content="Two.", expected_version=1)

    with pytest.raises(Refused, match=r"`expected_version` is 1.*version 2"):
        await agent.update_memory(memory_id=memory_id, content="Three.", expected_version=1)
    assert (await agent.get_memory(memory_id=memory_id))["content"] == "Two."


async def test_an_archived_memory_is_hidden_unless_asked_for_and_can_come_back(agent):
    memory_id = await agent.store("The wifi password is on the fridge.", pin=True)

    await agent.update_memory(memory_id=memory_id, status="archived")

    recalled = await agent.recall(query="wifi password")
    assert (
        recalled["results"]
        == recalled["pinned"]
        == await agent.searched("wifi")
        == await agent.listed()
        == []
    )
    for status in ("archived", "all"):
        assert await agent.recalled("how do I get on the wireless network?", status=status) == [memory_id]
        assert await agent.searched("wifi", status=status) == await agent.listed(status=status) == [memory_id]

    assert (await agent.reinstate_memory(memory_id=memory_id))["status"] == "active"
    assert await agent.recalled("how do I get on the wireless network?") == [memory_id]


async def test_an_update_cannot_set_a_status_that_needs_a_successor(agent):
    with pytest.raises(Refused, match="`status` must be one of active, archived"):
        await agent.update_memory(memory_id=await agent.store("x"), status="superseded")


async def test_a_superseded_memory_is_hidden_and_linked_to_its_successor(agent):
    old = await agent.store("The API lives at v1.example.test")
    new = await agent.store("The API lives at v2.example.test", supersedes=old)

    assert await agent.recalled("where does the API live?") == await agent.searched("API") == [new]
    assert await agent.listed() == [new]
    assert await agent.listed(status="superseded") == [old]
    record = await agent.get_memory(memory_id=old)
    assert (record["status"], record["superseded_by"]) == ("superseded", new)
    assert (await agent.get_memory(memory_id=new))["supersedes"] == old

    back = await agent.reinstate_memory(memory_id=old)
    assert (back["status"], back["superseded_by"]) == ("active", None)


async def test_superseding_twice_stores_the_memory_and_says_so(agent):
    old = await agent.store("Step 1.")
    await agent.store("Step 2.", supersedes=old)
    [notice] = (await agent.remember(content="Step 3.", supersedes=old))["notices"]
    assert "already superseded" in notice


async def test_a_revoked_memory_comes_up_as_a_warning(agent):
    wrong = await agent.store("The cache is safe to flush at peak hours.", title="Cache flushing")
    right = await agent.store("Doing that once took checkout down.", contradicts=wrong)

    replies = [
        await agent.recall(query="is the cache safe to flush?"),
        await agent.search_memories(query="peak"),
    ]
    for reply in (*replies, await agent.list_memories(status="revoked")):
        [warning] = [hit["content"] for hit in reply["results"] if hit["id"] == wrong]
        assert all(part in warning for part in ("Cache flushing", "once believed", "wrong", right, "Verify"))
        assert "peak hours" not in str(reply)
    record = await agent.get_memory(memory_id=wrong)
    assert (record["content"], record["warning"]) == ("The cache is safe to flush at peak hours.", warning)
    assert (record["status"], record["contradicted_by"]) == ("revoked", right)

    await agent.reinstate_memory(memory_id=wrong)
    assert "peak hours" in str(await agent.search_memories(query="peak"))


@pytest.mark.parametrize("link", ["supersedes", "contradicts"])
async def test_replacing_an_unknown_memory_stores_nothing(agent, link):
    with pytest.raises(Refused, match="mem_none"):
        await agent.store("New.", **{link: "mem_none"})
    assert await agent.listed() == []


async def test_a_link_to_a_forgotten_memory_reads_as_none(agent):
    old = await agent.store("Old.")
    await agent.forget(memory_id=await agent.store("New.", contradicts=old))
    record = await agent.get_memory(memory_id=old)
    assert (record["status"], record["contradicted_by"]) == ("revoked", None)


async def test_pinning_is_on_by_default_and_can_be_undone(agent):
    memory_id = await agent.store("x")
    assert (await agent.pin_memory(memory_id=memory_id))["pinned"] is True
    assert (await agent.pin_memory(memory_id=memory_id, pinned=False))["pinned"] is False


async def test_a_stored_memory_can_supersede_others_until_they_are_reinstated(agent):
    first, second, new = [await agent.store(f"Rent is {rent} a month.") for rent in (850, 900, 1420)]

    for old in (first, second, second):
        changed = await agent.update_memory(memory_id=old, superseded_by=new)
        assert (changed["status"], changed["superseded_by"], changed["version"]) == ("superseded", new, 2)

    assert await agent.recalled("how much is the rent") == [new]
    assert (await agent.get_memory(memory_id=new))["supersedes"] == first
    for successor, cause in ((new, "itself"), (first, "is superseded"), ("mem_none", "was not found")):
        with pytest.raises(Refused, match=cause):
            await agent.update_memory(memory_id=new, superseded_by=successor, tags=["lost"])
    await agent.reinstate_memory(memory_id=first)
    record = await agent.get_memory(memory_id=new)
    assert (record["supersedes"], record["tags"], record["version"]) == (None, [], 1)
