import pickle
from datetime import UTC, datetime, timedelta, timezone

import pydantic
import pytest

from lorelog_client import AsyncClient, Client, errors
from lorelog_client.wire.memories import Remember
from lorelog_client.wire.values import Anchor, Link, Trigger
from tests.client.proxy import answer
from tests.local.processes import free_port


async def test_values_keep_their_types_in_a_body_a_query_and_a_reply(client):
    at = datetime(2026, 5, 1, 17, 30, tzinfo=timezone(timedelta(hours=8)))
    triggers = ["deploy", Trigger(path="*.yml", not_before=at)]
    wanted = {"tags": ["a,b", "null"], "metadata": {"n": 1}}
    stored = await client.remember(content="one", occurred_at=at, triggers=triggers, **wanted)
    await client.remember(content="two", tags=["a", "b"])

    [memory] = (await client.list_memories(since=at, until=at, **wanted)).results

    assert (memory.id, memory.occurred_at, memory.triggers) == (stored.id, at, triggers)
    assert memory.occurred_at.tzinfo is UTC


async def test_none_empties_a_field_and_one_left_out_is_untouched(client):
    stored = await client.remember(content="text", thread="t", agent="scout")

    memory = await client.update_memory(memory_id=stored.id, thread=None)

    assert (memory.thread, memory.agent) == (None, "scout")


async def test_each_space_has_its_own_memories(client):
    hers = client.in_space("zoë & co/+1?")
    await hers.remember(content="hers")

    assert (await hers.my_memory_stats()).space == "zoë & co/+1?"
    assert [(await c.list_memories()).total for c in (hers, client)] == [1, 0]
    with pytest.raises(TypeError):
        client.in_space(None)


async def test_pages_are_fetched_as_they_are_needed(client, proxy):
    batch = await client.remember_batch(memories=[Remember(content=f"memory {n}") for n in range(5)])
    memories = client.each(client.list_memories, limit=2)

    first = await anext(memories)
    assert len(proxy.heads) == 2

    assert [first.id, *[memory.id async for memory in memories]] == batch.ids[::-1]
    pages = client.pages(client.search_memories, query="memory", limit=3)
    assert [len(page.results) async for page in pages] == [3, 2]


async def test_refusals_are_raised_by_type(client, connect, stack, rest):
    stored = await client.remember(content="text")
    reader = connect(rest.url, (await stack.with_key(rest, ["read"])).key)

    for kind, call in {
        errors.Invalid: client.remember(content=" "),
        errors.TooLarge: client.recall(query="x" * 9000),
        errors.NotFound: client.get_memory(memory_id="mem_none"),
        errors.Conflict: client.update_memory(memory_id=stored.id, content="new", expected_version=7),
        errors.Forbidden: reader.forget(memory_id=stored.id),
        errors.Unauthenticated: connect(rest.url, "lore_wrong").my_memory_stats(),
    }.items():
        with pytest.raises(kind) as raised:
            await call
        assert type(raised.value) is kind
        assert str(pickle.loads(pickle.dumps(raised.value))) == raised.value.detail


async def test_a_mistake_is_named_before_anything_is_sent(client, proxy):
    for memory_id in ("", "..", "a/history", "a?x", None):
        with pytest.raises(errors.Invalid, match="memory_id"):
            await client.forget(memory_id=memory_id)
    with pytest.raises(errors.Invalid, match="`content` is not valid Unicode"):
        await client.remember(content="\ud800")
    with pytest.raises(TypeError, match=r"recall\(\).*'question'.*query"):
        await client.recall(question="tea")
    with pytest.raises(TypeError, match="keywords"):
        await client.remember("tea")
    assert proxy.heads == []


async def test_what_a_newer_server_adds_is_tolerated(client, proxy, rest):
    record = await rest.get_memory(memory_id=await rest.store("text"))
    newer = {
        "colour": "red",
        "category": "recipe",
        "triggers": ["x" * 900, {"path": "*.py", "weekday": "monday"}],
        "anchors": [{"path": "a.py", "line": 3}],
        "links": [{"to": "b", "strength": 1}],
    }
    proxy.faults = [answer(200, record | newer)]

    memory = await client.get_memory(memory_id=record["id"])

    assert (memory.category, memory.triggers) == ("recipe", ["x" * 900, Trigger(path="*.py")])
    assert (memory.anchors, memory.links) == ([Anchor(path="a.py")], [Link(to="b")])
    assert memory.created_at == datetime.fromisoformat(record["created_at"])


async def test_an_answer_from_something_else_is_not_taken_for_lorelogs(client, proxy):
    proxy.faults = [
        answer(200, b"<html>\xff"),
        answer(200, {"id": 1}),
        answer(404, b"Not Found"),
        answer(301, b"", Location="/elsewhere"),
    ]

    while proxy.faults:
        with pytest.raises(errors.UnexpectedReply, match=proxy.url):
            await client.get_memory(memory_id="mem_1")
    assert len(proxy.heads) == 4


async def test_the_environment_gives_the_url_and_key_but_no_proxy_to_this_machine(connect, rest, monkeypatch):
    variables = {"LORELOG_URL": rest.url + "/", "LORELOG_API_KEY": rest.key, "no_proxy": "", "NO_PROXY": ""}
    for name, value in (variables | {"http_proxy": f"http://127.0.0.1:{free_port()}"}).items():
        monkeypatch.setenv(name, value)

    assert (await connect().my_memory_stats()).total == 0


@pytest.mark.parametrize(
    ("url", "key", "named"),
    [
        ("", "lore_x", "LORELOG_URL"),
        ("localhost:8420", "lore_x", "not a server's URL"),
        ("http://127.0.0.1:99999", "lore_x", "not a server's URL"),
        ("http://127.0.0.1", "", "LORELOG_API_KEY"),
        ("http://127.0.0.1", "lore_…", "characters"),
    ],
)
def test_a_bad_url_or_key_is_named_at_once(url, key, named):
    with pytest.raises(errors.LorelogError, match=named):
        Client(url, key)


async def test_closing_a_client_for_one_space_leaves_the_connections_open(rest):
    async with AsyncClient(rest.url, rest.key) as client:
        async with client.in_space("a") as hers:
            await hers.remember(content="text")

        assert (await client.list_memories()).total == 0


async def test_an_sdks_reply_can_stand_in_a_list_of_messages(client):
    class Reply(pydantic.BaseModel):
        role: str
        content: str

    added = await client.add_messages(thread="chat", messages=[Reply(role="assistant", content="Hello")])

    assert [each.id for each in (await client.list_messages(thread="chat")).results] == added.ids != [None]
