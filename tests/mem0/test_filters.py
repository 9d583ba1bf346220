import random
from contextlib import suppress

import pytest

from tests.support.agents import Refused

ANN = {"user_id": "ann"}
MEMORIES = {
    "Oak": ANN | {"timestamp": "2024-01-01T00:00:00Z", "metadata": {"n": 1}},
    "Ash": ANN | {"timestamp": 1704067200.5, "run_id": "r1", "agent_id": "helper"},
    "Elm": ANN | {"run_id": "r2", "app_id": "shop", "metadata": {"n": 2}, "expiration_date": "2999-01-01"},
    "Yew": {"user_id": "bo", "agent_id": "helper", "metadata": {"n": 1}},
    "Fir": {"agent_id": "other"},
}
CASES = [
    (ANN, "Oak Ash Elm"),
    ({"user_id": "*"}, "Oak Ash Elm Yew Fir"),
    ({"user_id": {"in": ["bo", "nobody"]}}, "Yew"),
    ({"user_id": {"ne": "ann"}}, "Yew Fir"),
    ({"agent_id": "helper"}, "Ash Yew"),
    (ANN | {"run_id": "*"}, "Ash Elm"),
    (ANN | {"run_id": {"ne": "r1"}}, "Oak Elm"),
    ({"app_id": {"in": ["shop"]}}, "Elm"),
    ({"OR": [{"user_id": "bo"}, {"run_id": "r2"}]}, "Elm Yew"),
    ({"OR": [{"AND": [ANN, {"metadata": {"n": 2}}]}, {"user_id": "bo", "metadata": {"n": 1}}]}, "Elm Yew"),
    ({"AND": [ANN, {"NOT": {"OR": [{"run_id": "r1"}, {"metadata": {"n": {"gt": 1}}}]}}]}, "Oak"),
    ({"AND": [ANN, {"user_id": "bo"}]}, ""),
    (ANN | {"created_at": "2024-01-01"}, "Oak Ash"),
    (ANN | {"created_at": {"lte": "2024-01-01T00:00:00Z"}}, "Oak"),
    (ANN | {"created_at": {"gt": "2024-01-01T01:00:00+01:00"}}, "Ash Elm"),
    (ANN | {"timestamp": {"gte": "2024-01-01T00:00:00.5Z", "lt": "2025-01-01"}}, "Ash"),
    (ANN | {"updated_at": {"lt": "2025-01-01"}}, ""),
    (ANN | {"expiration_date": {"lte": "2999-01-01"}}, "Elm"),
    (ANN | {"keywords": {"icontains": "ASH"}}, "Ash"),
]


@pytest.fixture
async def ids(mem0):
    return {name: (await mem0.add(f"{name} is a tree", **fields))[0] for name, fields in MEMORIES.items()}


def names(texts):
    return sorted(text.split()[0] for text in texts)


async def test_a_filter_selects_the_same_in_a_list_and_a_search(mem0, ids):
    for filters, wanted in [*CASES, (ANN | {"memory_ids": [ids["Elm"], ids["Yew"]]}, "Elm")]:
        found = [each["memory"] for each in await mem0.search("tree", filters)]
        assert names(await mem0.listed(filters)) == names(found) == sorted(wanted.split()), filters


@pytest.mark.parametrize(("filters", "gone"), [CASES[4], CASES[10], CASES[14]])
async def test_deleting_takes_what_its_filter_selects_and_no_more(mem0, ids, filters, gone):
    await mem0.call("DELETE", "/v1/memories/", filters=repr(filters))

    assert names(await mem0.listed({"user_id": "*"})) == sorted(ids.keys() - gone.split())


async def test_pages_run_across_users(mem0, ids):
    filters = {"filters": {"user_id": "*"}}
    pages = [
        await mem0.call("POST", "/v3/memories/", filters, page=page, page_size=2) for page in (1, 2, 3, 4)
    ]

    assert [each["id"] for page in pages for each in page["results"]] == [
        ids[name] for name in ("Elm", "Ash", "Oak", "Yew", "Fir")
    ]
    assert [(page["count"], bool(page["next"])) for page in pages] == [
        (5, True),
        (5, True),
        (5, False),
        (5, False),
    ]


async def test_what_is_unclear_or_not_served_is_refused_by_name_and_deletes_nothing(mem0, ids):
    for filters, cause in [
        ({}, "Give `user_id`"),
        ({"user_id": None}, "`user_id` takes text"),
        ({"user_id": {}}, "`user_id` has no condition"),
        ({"AND": []}, "`AND` takes a list"),
        ({"NOT": [{}]}, "`NOT` takes a list"),
        ({"metadata": {}}, "'metadata'"),
        (ANN | {"colour": "red"}, "'colour'"),
        (ANN | {"run_id": {"gt": "r"}}, "'gt' is not served for `run_id`"),
        (ANN | {"created_at": {"gte": "soon"}}, "`created_at` takes a date"),
        ({"created_at": ["2024-01-01"] * 101}, "more than 100 values"),
        ("[object Object]", "must be a JSON object"),
    ]:
        with pytest.raises(Refused, match=cause.replace("[", r"\[")):
            await mem0.call("DELETE", "/v1/memories/", filters=str(filters))

    assert await mem0.status("DELETE", "/v1/memories/", user_id="", agent_id="helper") == 400
    assert len(await mem0.listed({"user_id": "*"})) == len(ids)


async def test_any_filter_is_served_or_refused(mem0, ids):
    choose = random.Random(5).choice
    keys = [
        "AND",
        "OR",
        "NOT",
        "user_id",
        "run_id",
        "created_at",
        "metadata",
        "keywords",
        "categories",
        "memory_ids",
    ]
    keys += ["in", "ne", "gte", "contains", "is", '"']
    odd = [
        "*",
        "ann",
        "",
        '\\"$',
        "\0",
        "\ud800",
        "0001-01-01T00:00:00+01:00",
        "9999-12-31",
        "2024-01-01",
        1.5,
        None,
        True,
    ]

    def value(depth):
        nested = [lambda: [value(depth - 1)], *[lambda: {choose(keys): value(depth - 1)}] * 3]
        return choose([lambda: choose(odd), *(nested if depth else [])])()

    served = 0
    for filters in [
        *({choose(keys[:10]): value(3)} for _ in range(400)),
        {"created_at": ["2024-01-01"] * 100},
    ]:
        with suppress(Refused):
            await mem0.listed(filters)
            served += 1
    assert served > 10
