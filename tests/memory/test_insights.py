from tests.support.agents import ids

FLAKY = {"pattern": "Browser tests fail at random", "cause": "Shared port", "solution": "Retry"}


async def test_the_same_pattern_and_cause_strengthen_one_insight(agent):
    first = await agent.record_insight(**FLAKY)
    assert (first["observations"], first["confidence"]) == (1, 0.7)

    second = await agent.record_insight(
        pattern=" browser  TESTS fail at random",
        cause="shared port\n",
        solution="Pick a free port",
        confidence=0.1,
    )
    third = await agent.record_insight(**FLAKY | {"solution": "Bind to port 0"})

    assert [(r["id"], r["observations"]) for r in (second, third)] == [(first["id"], 2), (first["id"], 3)]
    assert first["confidence"] < second["confidence"] < third["confidence"] < 1
    [insight] = (await agent.my_insights())["results"]
    assert (insight["pattern"], insight["solution"]) == (FLAKY["pattern"], "Bind to port 0")


async def test_another_cause_is_another_insight_and_the_most_observed_comes_first(agent):
    await agent.record_insight(**FLAKY, confidence=0.2)
    twice = await agent.record_insight(**FLAKY, confidence=0.2)
    once = await agent.record_insight(**FLAKY | {"cause": "Animations"}, confidence=1)
    assert ids(await agent.my_insights()) == [twice["id"], once["id"]]


async def test_the_list_is_twenty_unless_asked_and_at_most_fifty(rest):
    for number in range(51):
        await rest.record_insight(**FLAKY | {"cause": str(number)})
    assert [len(ids(await rest.my_insights(**limit))) for limit in ({}, {"limit": 99})] == [20, 50]


async def test_an_insight_comes_with_the_recalls_that_it_fits(agent):
    insight = await agent.record_insight(**FLAKY)

    fitting = await agent.recall(query="why is the browser test suite flaky?")

    assert (ids(fitting, "insights"), fitting["results"]) == ([insight["id"]], [])
    assert (await agent.recall(query="grandmother's birthday present"))["insights"] == []


async def test_a_long_insight_is_shortened_in_a_recall_and_whole_in_the_list(agent):
    await agent.record_insight(**FLAKY | {"solution": "Retry. " * 1000})
    [fitting] = (await agent.recall(query="browser tests fail"))["insights"]
    [listed] = (await agent.my_insights())["results"]
    assert [(len(i["solution"]), i["truncated"]) for i in (fitting, listed)] == [(2001, True), (7000, False)]
