import json

import pytest

from lorelog_client.wire.accounts import Plan
from tests.support.agents import Refused

ANN = {"user_id": "ann"}


def by_id(address):
    path, batch = f"/v1/memories/{address}/", {"memories": [{"memory_id": address}]}
    return [
        ("GET", path),
        ("GET", f"{path}history/"),
        ("PUT", path, {"text": "Changed"}),
        ("PUT", "/v1/batch/", {"memories": [{"memory_id": address, "text": "Changed"}]}),
        ("DELETE", path),
        ("DELETE", "/v1/batch/", batch),
    ]


async def test_an_id_names_no_user_and_opens_only_to_keys_that_reach_its_space(stack, rest, mem0):
    added = await mem0.call(
        "POST",
        "/v3/memories/add/",
        {"messages": [{"role": "user", "content": "Oak"}], "user_id": "ann@example.com"},
    )
    [address] = [each["id"] for each in added["results"]]
    bound, stranger = mem0.using(await stack.with_key(rest, space="bo")), mem0.using(await stack.new_agent())
    await bound.add("Ash"), await stranger.add("Elm", user_id="ann@example.com")

    for other, own in ((bound, "Ash"), (stranger, "Elm")):
        for request in (*by_id(address), *by_id(address.partition(".")[2])):
            assert await other.status(*request) == 404
        assert "Oak" not in str(await other.call("GET", f"/v1/event/{added['event_id']}/"))
        assert await other.listed({"user_id": "*"}) == [own]
        await other.call("DELETE", "/v1/memories/", user_id="*")

    assert await bound.status("POST", "/v3/memories/", {"filters": {"user_id": "ann@example.com"}}) == 403
    assert [each["name"] for each in (await bound.call("GET", "/v1/entities/"))["results"]] == ["bo"]
    assert (
        "example" not in address and (await mem0.call("GET", f"/v1/memories/{address}/"))["memory"] == "Oak"
    )


async def test_scopes_quotas_and_masking_hold(stack, rest, mem0):
    [address] = await mem0.add("My password is hunter2x9Q", **ANN)
    await mem0.call("PUT", f"/v1/memories/{address}/", {"text": "My password is now hunter3x9Q"})
    reader, writer = [mem0.using(await stack.with_key(rest, [scope])) for scope in ("read", "write")]

    assert "hunter" not in str(await reader.call("GET", f"/v1/memories/{address}/history/"))
    assert [await reader.status(*request) for request in by_id(address)[2:]] == [403] * 4
    assert [await writer.status(*request) for request in by_id(address)[:2]] == [403] * 2
    assert await writer.status("DELETE", "/v2/entities/user/ann/") == 403
    assert await mem0.using(rest.but(key="lore_wrong")).status("GET", "/v1/ping/") == 401
    async with stack.replica(plans={"small": Plan(memories=1)}) as (_, url):
        small = mem0.using((await stack.new_agent(plan="small")).but(url=url))
        with pytest.raises(Refused, match="plan"):
            await small.add("Oak", "Ash", **ANN)


async def test_a_deleted_memory_is_in_no_store_and_its_history_has_no_text(stack, mem0):
    [address] = await mem0.add("A wombatmarker", **ANN, metadata={"a": "wombatmarker"})
    await mem0.call("PUT", f"/v1/memories/{address}/", {"text": "Another wombatmarker"})

    await mem0.call("DELETE", f"/v1/memories/{address}/")

    history = await mem0.call("GET", f"/v1/memories/{address}/history/")
    assert [each["event"] for each in history] == ["ADD", "UPDATE", "DELETE"] and "wombat" not in str(history)
    assert (
        await mem0.search("wombatmarker", ANN) == [] and await stack.places_holding("wombatmarker") == set()
    )


async def test_a_history_sent_again_adds_only_its_new_turns_but_another_run_has_its_own(mem0):
    turns = [
        {"role": "system", "content": "Be brief"},
        "I like tea",
        {"role": "assistant", "content": "I love coffee"},
    ]
    first = await mem0.add(*turns, **ANN, run_id="r1")
    again = await mem0.add(*turns, "And cake", **ANN, run_id="r1")
    await mem0.add("I like tea", **ANN)

    await mem0.call("DELETE", "/v2/entities/run/r1/")

    assert len(first) == 2 and again[:2] == first and await mem0.listed(ANN) == ["I like tea"]


async def test_an_assistants_words_are_kept_as_its_own_and_stay_out_of_the_profile(rest, mem0):
    await mem0.add(
        "I am allergic to nuts", {"role": "assistant", "content": "I am allergic to nothing"}, **ANN
    )

    assert [each["role"] for each in await mem0.search("allergies", ANN)] == ["user", "assistant"]
    assert [each["content"] for each in (await rest.but(space="ann").get_profile())["results"]] == [
        "I am allergic to nuts"
    ]


async def test_long_text_comes_whole_and_a_search_gives_more_than_recalls_twenty(mem0):
    long = "The oak is tall. " * 300
    await mem0.add(*(f"Tree {n} is an oak" for n in range(30)), long, **ANN)

    found = [each["memory"] for each in await mem0.search("oak", ANN, top_k=1000)]

    assert len(found) == 31 and long in found and (await mem0.listed(ANN))[0] == long


async def test_an_expired_memory_is_shown_only_on_request_until_its_date_is_cleared(rest, mem0):
    [address] = await mem0.add("In Lisbon", **ANN, expiration_date="2020-01-01")
    await mem0.add("In Leeds", **ANN)
    await rest.but(space="ann").store("Put away", status="archived")

    assert await mem0.listed(ANN) == ["In Leeds"]
    assert await mem0.listed(ANN, show_expired=True) == ["In Leeds", "In Lisbon"]
    await mem0.call("PUT", f"/v1/memories/{address}/", {"expiration_date": None})
    assert await mem0.listed(ANN) == ["In Leeds", "In Lisbon"]


async def test_an_imported_export_keeps_its_ids_and_answers_its_filters(rest, mem0):
    old = "ea925981-272f-40dd-b576-be64e4871429"
    row = {"id": old, "memory": "Plays cricket", "user_id": "ann", "agent_id": "helper", "app_id": "shop"}
    export = {
        "results": [
            row | {"session_id": "r1", "categories": ["sport"], "created_at": "2024-07-26T10:29:36-07:00"}
        ]
    }
    await rest.request("POST", "/v1/import", json.dumps(export).encode())
    filters = ANN | {"agent_id": "helper", "app_id": "shop", "run_id": "r1", "created_at": "2024-07-26"}

    assert (await mem0.call("GET", f"/v1/memories/{old}/"))["memory"] == "Plays cricket"
    assert await mem0.listed(filters, categories=["Sport"]) == ["Plays cricket"]
    await rest.but(space="bo").request(
        "POST", "/v1/import", json.dumps(export).encode(), params={"one_space": True}
    )
    assert await mem0.status("DELETE", f"/v1/memories/{old}/") == 409


async def test_a_batch_with_a_wrong_id_changes_nothing(mem0):
    addresses = [*await mem0.add("Oak", **ANN), *await mem0.add("Ash", user_id="bo")]
    batch = {"memories": [{"memory_id": each} for each in (*addresses, f"{addresses[1]}x")]}

    assert await mem0.status("DELETE", "/v1/batch/", batch) == 404
    assert await mem0.listed({"user_id": "*"}) == ["Oak", "Ash"]


async def test_a_users_id_is_taken_exactly_and_is_never_missing(mem0):
    for user in ("a/b", "a//b", "a/b/", "a%2Fb"):
        await mem0.add(user, user_id=user)

    for path in ("a%2F%2Fb", "a%2Fb%2F", "a%252Fb"):
        await mem0.call("DELETE", f"/v2/entities/user/{path}/")

    assert await mem0.listed({"user_id": "*"}) == ["a/b"]
    for fields in (
        {},
        {"user_id": None},
        {"user_id": "*"},
        {"filters": {"user_id": None, "run_id": "r"}},
        ANN | {"filters": {"user_id": "bo"}},
    ):
        assert await mem0.status("POST", "/v3/memories/add/", {"messages": [], **fields}) == 400
