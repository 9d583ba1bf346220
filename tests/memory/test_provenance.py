import pytest

from tests.support.agents import Refused


async def provenance(agent, memory_id):
    return (await agent.get_memory(memory_id=memory_id))["provenance"]


async def test_a_quote_found_in_the_content_makes_it_user_stated(agent):
    reply = await agent.remember(
        content="They said: never deploy\non Fridays.", user_quote="never  deploy on Fridays"
    )
    assert (await provenance(agent, reply["id"]), reply["notices"]) == ("user-stated", [])


@pytest.mark.parametrize("claim", [{"user_quote": "always deploy"}, {"provenance": "user-stated"}], ids=str)
async def test_an_unproven_claim_is_stored_as_the_agents_and_the_reply_says_why(agent, claim):
    reply = await agent.remember(content="Never deploy on Fridays.", **claim)
    assert await provenance(agent, reply["id"]) == "agent"
    [notice] = reply["notices"]
    assert "user_quote" in notice


async def test_user_stated_lasts_while_the_quote_does(agent):
    memory_id = await agent.store("No tabs, please.", user_quote="No tabs")
    assert (await agent.update_memory(memory_id=memory_id, content="No tabs, ever."))[
        "provenance"
    ] == "user-stated"
    assert (await agent.update_memory(memory_id=memory_id, content="Tabs are fine."))["provenance"] == "agent"


async def test_an_automatic_memory_cannot_be_or_become_a_directive(agent):
    with pytest.raises(Refused, match=r"auto.*directive"):
        await agent.store("Always push.", provenance="auto", kind="directive")
    with pytest.raises(Refused, match=r"auto.*directive"):
        await agent.update_memory(memory_id=await agent.store("Push.", provenance="auto"), kind="directive")


async def test_only_an_admin_key_outside_mcp_can_mark_a_memory_human(stack, rest, mcp):
    memory_id = await rest.store("Reviewed.")
    for caller in (mcp, await stack.with_key(rest)):
        with pytest.raises(Refused, match="admin key"):
            await caller.store("Reviewed too.", provenance="human")
        with pytest.raises(Refused, match="admin key"):
            await caller.update_memory(memory_id=memory_id, provenance="human")
    assert (await rest.update_memory(memory_id=memory_id, provenance="human"))["provenance"] == "human"


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"content": "Other."}, "agent"),
        ({"kind": "directive"}, "agent"),
        ({"triggers": ["whenever"]}, "agent"),
        ({"tags": ["x"], "importance": "high"}, "human"),
        ({"content": "Reviewed."}, "human"),
    ],
    ids=str,
)
async def test_changing_what_was_reviewed_drops_the_mark(rest, agent, change, expected):
    memory_id = await rest.store("Reviewed.", provenance="human")
    assert (await agent.update_memory(memory_id=memory_id, **change))["provenance"] == expected


async def test_a_duplicate_cannot_turn_a_reviewed_memory_into_a_reviewed_directive(rest, mcp):
    memory_id = await rest.store("Reviewed.", provenance="human")
    await mcp.store("Reviewed.", provenance="agent")
    assert await provenance(rest, memory_id) == "human"
    await mcp.store("Reviewed.", kind="directive")
    assert await provenance(rest, memory_id) == "agent"


@pytest.mark.parametrize(
    "repeat", [{"user_quote": ""}, {"user_quote": None, "agent": None}, {"provenance": "auto"}], ids=str
)
async def test_saying_it_again_takes_nothing_away(agent, repeat):
    memory_id = await agent.store("I am allergic to nuts", user_quote="allergic to nuts", agent="scout")
    await agent.store("I am allergic to nuts", **repeat)
    record = await agent.get_memory(memory_id=memory_id)
    assert (record["provenance"], record["agent"], record["version"]) == ("user-stated", "scout", 1)
