import pytest

from lorelog.conversations import threads
from lorelog_client.wire.accounts import Plan
from tests.conversations.chats import context, said, say, turns
from tests.support.agents import Refused, ids
from tests.transfer.files import counts, fetch, held, send

TOKEN = "ghp_" + "k3Zp9Qw7Lm2Xv8Rt5Yb1Nc6Hd4Jf0Gs7Ae2U"


async def test_providers_lists_go_in_as_they_are(rest):
    messages = [
        {"role": "system", "content": "Be brief."},
        {
            "role": "user",
            "content": [{"type": "text", "text": "Weather?"}, {"type": "image_url", "image_url": {}}],
        },
        {
            "role": "assistant",
            "content": None,
            "tool_calls": [{"id": "c", "type": "function"}],
            "refusal": None,
        },
        {"role": "tool", "tool_call_id": "c", "content": "\0 rain"},
        {"type": "function_call_output", "call_id": "c", "output": "rain"},
        {
            "role": "assistant",
            "content": [{"type": "thinking", "thinking": "Hm."}, {"type": "text", "text": "Wet."}],
        },
        {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "t", "content": "rain"}]},
        {"role": "user", "content": " \n"},
        {"role": "user", "content": "Thanks", "id": 7, "name": "Ann", "metadata": {"app": "web"}},
    ]

    reply = await rest.add_messages(thread="chat", messages=messages)

    assert [n for n, each in enumerate(reply["ids"]) if each] == [1, 5, 8]
    assert (reply["created"], reply["skipped"]) == (3, 6)
    *_, last = listed = (await rest.mcp.list_messages(thread="chat"))["results"]
    assert [(m["role"], m["content"]) for m in listed] == [
        ("user", "Weather?"),
        ("assistant", "Wet."),
        ("user", "Thanks"),
    ]
    assert (last["given_id"], last["name"], last["metadata"]) == ("7", "Ann", {"app": "web"})


async def test_a_malformed_message_is_named_and_nothing_is_stored(rest):
    for message, cause in [
        ({"role": "robot", "content": "Hi"}, "`role` must be one of"),
        ({"content": "Hi"}, "`role` must be one of"),
        ({"role": "user", "contnet": "Hi"}, "`content` is required"),
        ({"role": "user", "content": 5}, "`content` must be a string"),
        ({"role": "user", "content": [{"type": "text"}]}, "Each block"),
        ({"role": "user", "content": "Hi", "occurred_at": "soon"}, "`occurred_at` must be a time"),
        ({"role": "user", "content": "a\0b"}, "`content`"),
        ("Hi", "must be a JSON object"),
    ]:
        with pytest.raises(Refused, match=rf"messages\[1\].*{cause}"):
            await rest.add_messages(thread="chat", messages=[*turns("Fine"), message])

    assert (await rest.list_threads())["results"] == []


@pytest.mark.parametrize("with_ids", [False, True])
async def test_a_history_sent_again_adds_what_is_new_and_nothing_forgotten(rest, with_ids):
    history = turns("Plan a trip", "Where to?", "go on", "To Skye.", "go on", "By ferry.")
    history = [each | {"id": str(n)} for n, each in enumerate(history)] if with_ids else history

    first = await rest.add_messages(thread="chat", messages=history[:4])
    await rest.forget(memory_id=first["ids"][3])
    second = await rest.add_messages(thread="chat", messages=history)

    assert [bool(each) for each in second["ids"]] == [False] * 4 + [True] * 2
    assert await said(rest) == ["Plan a trip", "Where to?", "go on", "go on", "By ferry."]
    assert (await rest.add_messages(thread="other", messages=history))["created"] == 6
    assert (await rest.forget_thread(thread="chat"))["forgotten"] == 5
    assert (await rest.add_messages(thread="chat", messages=history))["created"] == 6


async def test_a_known_id_with_other_text_is_reported(rest):
    for text in ("Hello", "Goodbye"):
        reply = await rest.add_messages(
            thread="chat", messages=[{"role": "user", "content": text, "id": "a"}]
        )

    assert reply["ids"] == [None] and "other text" in reply["notices"][0]


async def test_a_long_thread_is_paged_and_forgotten_whole(stack, rest, monkeypatch):
    monkeypatch.setattr(threads, "FORGOTTEN_AT_A_TIME", 20)
    texts = [f"Quokka {n}" for n in range(60)]
    await say(rest, *texts)
    await say(rest, "Elsewhere", thread="later")
    assert sum(map(bool, await say(rest, *texts[-4:], "Quokka again"))) == 1

    page = await rest.list_messages(thread="chat", limit=59)
    rest_of_it = await rest.list_messages(thread="chat", cursor=page["next_cursor"])
    assert [m["content"] for m in page["results"] + rest_of_it["results"]] == [*texts, "Quokka again"]
    latest = await rest.list_threads(limit=1)
    older = await rest.list_threads(cursor=latest["next_cursor"])
    assert [(t["thread"], t["messages"]) for t in latest["results"] + older["results"]] == [
        ("chat", 61),
        ("later", 1),
    ]

    keyed = {"thread": "chat", "headers": {"Idempotency-Key": "once"}}
    assert (await rest.forget_thread(**keyed))["forgotten"] == 61
    assert await stack.places_holding("Quokka") == set()
    await say(rest, "A new start")
    await rest.forget_thread(**keyed)
    assert await said(rest) == ["A new start"]


async def test_credentials_are_masked_whatever_the_policy(stack, rest):
    await rest.update_account(secrets="notice")
    history = ["Is hunter2Xk9z any good?", "It is weak.", f"password: hunter2Xk9z and {TOKEN}"]

    await say(rest, *history[:2])
    await rest.update_account(secrets="refuse")
    added = await say(rest, *history, "Change hunter2Xk9z now.")

    assert [bool(each) for each in added] == [False, False, True, True]
    assert not any("hunter2" in each for each in (await said(rest))[2:])
    assert await stack.places_holding(TOKEN) == set()


async def test_context_that_lorelog_supplied_is_not_stored(rest):
    await say(rest, "I am allergic to walnuts.")
    text = (await context(rest))["text"]
    assert "walnuts" in text

    await say(rest, text, "Noted.", f"{text}\nAny snack ideas?", thread="next")

    assert await said(rest, "next") == ["Noted.", "Any snack ideas?"]


async def test_messages_count_against_the_quota_but_not_among_memories(stack):
    agent = await stack.new_agent(plan="small")
    async with stack.replica(plans={"small": Plan(memories=3)}) as (_, url):
        agent = agent.but(url=url)
        first, _ = await say(agent, "Maria moved to Oslo.", "Maria moved to Oslo!")
        with pytest.raises(Refused, match="quota of `memories`"):
            await say(agent, "One more", "And another")

        stats = await agent.settled()
        assert (stats["total"], stats["messages"]) == (0, 2)
        assert await agent.listed() == await agent.recalled(sort_by="recency") == []
        assert (await agent.space_graph())["nodes"] == (await agent.near_duplicates())["results"] == []
        await agent.forget(memory_id=first)
        assert all(await say(agent, "One more", "And another"))


async def test_an_export_has_them_and_they_come_back_the_same(stack, rest):
    history = [
        each | {"id": f"m{n}"} for n, each in enumerate(turns("I keep bees.", "How many hives?", "Three"))
    ]
    *_, last = (await rest.add_messages(thread="bees", messages=history))["ids"]
    file, other = await fetch(rest), rest.but(space="other")

    assert counts(await send(other, file)) == {"created": 3}
    assert await held(other) == await held(rest)
    assert (await other.add_messages(thread="bees", messages=history))["created"] == 0
    assert "How many hives?" in (await fetch(rest, format="markdown")).decode()
    await rest.forget(memory_id=last)
    assert counts(await send(rest, file)) == {"skipped": 3}
    assert last not in ids(await held(rest), "messages")


async def test_what_is_passed_over_may_hold_anything(rest):
    for depth in (600, 950, 990, 100_000):
        extra = f'"tool_calls": {"[" * depth + "]" * depth}, "n": 1e400, "text": "\\ud800"'
        body = f'{{"thread": "chat", "messages": [{{"role": "tool", {extra}}}]}}'
        for sent in (body, body.split(', "n"')[0] + "}]}"):
            headers = {"Idempotency-Key": f"{depth}-{len(sent)}"}
            assert (
                await rest.request("POST", "/v1/messages", sent.encode(), headers=headers)
            ).status_code < 500


async def test_messages_are_searched_by_word_and_phrase_apart_from_memories(rest):
    asked, told = await say(rest, "Where do otters sleep?", "Padding. " * 400 + "Otters sleep afloat.")
    memory_id = await rest.store("Otters hold hands.")

    async def found(query):
        return {hit["id"] for hit in (await rest.search_messages(query=query))["results"]}

    assert await found("otter") == {asked, told}
    assert (await found('"sleep afloat"'), await found("otters -afloat")) == ({told}, {asked})
    assert [hit["id"] for hit in (await rest.search_memories(query="otter"))["results"]] == [memory_id]
    await rest.forget(memory_id=told)
    assert await found("otter") == {asked}


async def test_a_thread_is_read_around_a_message(rest):
    ids = await say(rest, *(f"Turn {n}" for n in range(40)))

    page = await rest.list_messages(around=ids[15], limit=20)
    following = await rest.list_messages(around=ids[15], cursor=page["next_cursor"])

    assert [each["id"] for each in page["results"] + following["results"]] == ids[5:]
    assert (await rest.list_messages(around=ids[2]))["results"][0]["id"] == ids[0]
    with pytest.raises(Refused, match="was not found"):
        await rest.but(space="another").list_messages(around=ids[2])
    with pytest.raises(Refused, match="exactly one"):
        await rest.list_messages()
