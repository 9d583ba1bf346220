import asyncio
import random

import pytest
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.store.base import BaseStore, GetOp, PutOp
from langgraph.store.memory import InMemoryStore

from lorelog_client import Client
from lorelog_client.adapters.langgraph import LorelogStore
from lorelog_client.errors import LorelogError
from tests.client.proxy import Proxy, answer

NAMESPACES = [("ann",), ("ann", "food"), ("ann", "food", "Tea"), ("bo", "food"), ("annie",), ("a/b", "日本")]
VALUES = [
    {"n": 0},
    {"n": 1, "kind": "tea", "text": "Green tea"},
    {"n": 2.5, "kind": "Tea", "tags": ["a", "b"], "deep": {"a": {"b": None, "c": 1}}},
    {"n": 3, "kind": ["tea"], "text": 'A "long" one\n\0' * 3000},
    {"n": 4, **{f"field{n}": "x" for n in range(30)}, "kind": "tea"},
]
FILTERS = [
    None,
    {"kind": "tea"},
    {"kind": {"$ne": "tea"}},
    {"n": {"$gt": 1, "$lte": 3}},
    {"tags": ["a", "b"]},
    {"deep": {"a": {"c": 1}}},
    {"text": None},
]


@pytest.fixture
def store(rest):
    with Client(rest.url, rest.key) as client:
        yield LorelogStore(client)


def plain(item):
    return item and (item.namespace, item.key, item.value)


def calls(choose):
    """A call, as a function of the store."""
    namespace, key, value = choose(NAMESPACES), choose(["k", "K", "k 2"]), choose(VALUES)
    prefix, wanted, depth = namespace[: choose(range(3))], choose(FILTERS), choose([None, 1, 2])
    return choose(
        [
            *[lambda store: store.put(namespace, key, value)] * 3,
            lambda store: store.delete(namespace, key),
            lambda store: plain(store.get(namespace, key)),
            *[lambda store: sorted(map(plain, store.search(prefix, filter=wanted, limit=99)), key=str)] * 2,
            lambda store: sorted(
                map(plain, store.search(prefix, query="tea", filter=wanted, limit=99)), key=str
            ),
            lambda store: held(store, max_depth=depth, prefix=prefix),
        ]
    )


def held(store, **given):
    """InMemoryStore also lists a namespace that was emptied, or only read."""
    names = store.list_namespaces(**given)
    return [name for name in names if store.search(name)] if isinstance(store, InMemoryStore) else names


async def test_the_same_calls_get_the_same_answers_as_from_langgraphs_own_store(store):
    theirs, choose = InMemoryStore(), random.Random(7).choice

    for call in [calls(choose) for _ in range(250)]:
        assert await asyncio.to_thread(call, store) == call(theirs)


async def test_order_pages_wildcards_and_batches_are_as_in_langgraphs_own_store(store):
    async def answers(each):
        await each.abatch([PutOp(NAMESPACES[n % 4], str(n), {"n": n} if n else {}) for n in range(12)])
        batch = [PutOp(("ann",), "0", {"n": -1}), GetOp(("ann",), "0"), PutOp(("ann",), "0", {"n": -2})]
        return [
            [plain(item) for item in await each.abatch(batch)],
            [plain(item) for item in await each.asearch(("ann",))],
            [plain(item) for item in await each.asearch((), limit=4, offset=5)],
            await each.alist_namespaces(prefix=("*", "food"), offset=1),
            await each.alist_namespaces(suffix=("food", "*")),
        ]

    assert await answers(store) == await answers(InMemoryStore())


async def test_a_query_ranks_by_meaning_within_its_namespace_and_filter(store):
    await store.abatch(
        [PutOp(("ann",), f"dish{n}", {"text": f"Loves pizza number {n}", "by": "x"}) for n in range(30)]
    )
    for key, text in [("job", "Works as a plumber"), ("food", "Is fond of pasta")]:
        await store.aput(("ann",), key, {"text": text, "by": "y"})
    await store.aput(("ann",), "hidden", {"text": "Italian food", "by": "y"}, index=False)
    await store.aput(("bo",), "food", {"text": "Italian food", "by": "y"})

    found = await store.asearch(("ann",), query="Italian food", filter={"by": "y"})

    assert [item.key for item in found] == ["food", "job", "hidden"]
    assert found[0].score > 0 and found[-1].score is None


async def test_masking_keeps_a_value_readable_and_its_namespaces_apart(store):
    one, other = ("ghp_" + letter * 36 for letter in "ab")
    await store.aput((one,), "k", {"password": 12345678, "text": 'Say "password=Tr0ub4dor&3x"', "n": 1})

    assert (await store.aget((one,), "k")).value == {
        "password": "[masked password]",
        "text": 'Say "password=[masked password]"',
        "n": 1,
    }
    assert await store.aget((other,), "k") is None and await store.asearch((other,)) == []


async def test_deleting_an_item_erases_every_value_that_it_had(stack, store):
    for text in ("quokkafirst", "quokkasecond"):
        await store.aput(("ann",), "k", {"text": text})

    await store.adelete(("ann",), "k")

    assert await store.asearch(()) == [] and await stack.places_holding("quokka") == set()


def graph_over(store):
    def reply(state: MessagesState, *, store: BaseStore):
        known = [item.value["text"] for item in store.search(("ann",), query=state["messages"][-1].text)]
        return {"messages": [("assistant", f"I know {known}")]}

    return StateGraph(MessagesState).add_node(reply).add_edge(START, "reply").compile(store=store)


async def test_a_graph_reads_the_store_and_goes_on_when_the_server_is_down(store, down, caplog):
    await store.aput(("ann",), "k", {"text": "Likes tea"})
    broken, prompt = LorelogStore(Client(down, "lore_x")), {"messages": [("user", "What do I drink?")]}

    replies = [(await graph_over(each).ainvoke(prompt))["messages"][-1].text for each in (store, broken)]

    assert replies == ["I know ['Likes tea']", "I know []"] and "Can't reach Lorelog" in caplog.text
    with pytest.raises(LorelogError):
        await broken.aput(("ann",), "k", {"text": "Likes coffee"})


async def test_an_item_that_could_not_be_read_is_not_written_over(rest, store):
    await store.aput(("ann",), "profile", {"allergy": "nuts"})
    async with Proxy(rest.url).running() as proxy:
        flaky = LorelogStore(Client(proxy.url, rest.key))
        proxy.faults = [answer(500)]

        assert await flaky.aget(("ann",), "profile") is None
        with pytest.raises(LorelogError, match="could not be read"):
            await flaky.aput(("ann",), "profile", {"drink": "tea"})

    assert (await store.aget(("ann",), "profile")).value == {"allergy": "nuts"}


async def test_an_item_that_was_edited_into_plain_text_hides_no_other(rest, store, caplog):
    for key in "ab":
        await store.aput(("ann",), key, {"text": key})
    [newest, _] = await rest.listed()

    await rest.update_memory(memory_id=newest, content="Likes tea")

    assert [item.key for item in await store.asearch(("ann",))] == ["a"] and newest in caplog.text
