from datetime import UTC, datetime

import pytest

from lorelog.domain.ranking.question import read_question
from lorelog.domain.text.disclosures import FOR_ADVICE, PLANS
from tests.conversations.chats import context, say
from tests.support.agents import Refused, ids


async def test_what_the_user_said_outranks_the_assistants_guess(agent):
    await say(agent, "What is my cat called?", "I'm not sure what your cat is called.", thread="asking")
    told, _ = await say(agent, "We adopted a tabby last week and named her Clementine.", "Lovely!")

    best, *_ = (await agent.recall(query="What is my cat called?"))["results"]

    assert (best["id"], best["type"], best["role"], best["thread"]) == (told, "message", "user", "chat")


async def test_the_assistant_is_heard_when_it_is_asked_about(rest):
    _, advice = await say(
        rest, "I need a hotel in Porto.", "I recommend the hotel Ribeira in Porto, by the river."
    )

    assert (await rest.recalled("Which hotel in Porto did you recommend?"))[0] == advice


async def test_a_short_answer_comes_with_its_question_until_that_is_forgotten(agent):
    _, asked, answer = await say(
        agent, "I need a present.", "Happy to help. How old is your daughter?", "Fourteen"
    )
    query = "How old is my daughter?"

    best, *_ = (await agent.recall(query=query))["results"]

    assert (best["id"], best["question"]["content"]) == (answer, "How old is your daughter?")
    assert "In answer to" in await agent.mcp.text("recall", query=query)
    assert "Fourteen\n  in answer to > How old is your daughter?" in (await context(agent, query))["text"]
    assert (await context(agent, query))["text"].count("How old") == 1
    await agent.forget(memory_id=asked)
    assert not (await agent.recall(query="fourteen"))["results"][0].get("question")


async def test_a_taste_said_in_passing_answers_a_request_for_advice(rest):
    for n, film in enumerate(["silent films", "film stock", "film festivals"]):
        await say(
            rest, f"Explain the history of {film} to the class.", "It began long ago.", thread=f"lesson {n}"
        )
    [taste] = await say(
        rest, "That helps, thanks. By the way, I really dislike horror. Now, about my tax return."
    )

    assert (await rest.recalled("Can you suggest a film?"))[0] == taste


async def test_a_message_has_its_later_until_that_is_forgotten(rest):
    old, _ = await say(rest, "I live in York.", "York is lovely.", at="2026-01-05")
    [new] = await say(rest, "I live in Leeds now.", thread="june", at="2026-06-05")

    async def later():
        [hit] = [each for each in (await rest.recall(query="living in York"))["results"] if each["id"] == old]
        return [each["id"] for each in hit.get("later", [])]

    assert await later() == [new]
    assert "I live in Leeds now.\n" in (await rest.get_profile())["text"]
    assert (await rest.mcp.text("get_profile")).count("Leeds") == 1
    await rest.forget(memory_id=new)
    assert await later() == []
    assert (
        "Leeds" not in (await rest.get_profile())["text"] + (await context(rest, "Where do I live?"))["text"]
    )


async def test_further_spaces_are_ranked_as_one(rest):
    ann, team = rest.but(space="ann"), rest.but(space="team")
    old = await team.store("The team standup is at nine.", occurred_at="2026-01-01")
    await team.store_all(
        {"content": "Sign commits.", "kind": "directive"}, "The printer is on the second floor."
    )
    [new] = await say(ann, "The team standup is at ten now.", at="2026-06-01")
    await rest.but(space="bob").store("The team standup is in secret.")

    reply = await ann.recall(query="When is the team standup?", spaces=["team", "never written to"])

    assert [(hit["id"], hit["space"]) for hit in reply["results"]] == [(new, "ann"), (old, "team")]
    assert [(each["id"], each["space"]) for each in reply["results"][1]["later"]] == [(new, "ann")]
    assert ids(await ann.recall(query="When is the team standup?")) == [new]
    assert len(await ann.recalled(sort_by="recency", spaces=["team"], limit=2)) == 2
    assert "in (team) > Sign commits." in (await context(ann, spaces=["team"]))["text"]
    newcomer = rest.but(space="cy")
    opening = await newcomer.deliver_context(event="session-start", conversation="c", spaces=["team"])
    assert [each["space"] for each in opening["memories"]] == ["team"]


async def test_neither_a_bound_key_nor_a_model_in_one_space_can_name_another(stack, rest):
    bound = await stack.with_key(rest, space="ann")
    for ask in (bound.recall, bound.mcp.recall, rest.but(space="ann").mcp.recall):
        with pytest.raises(Refused, match="can't name another"):
            await ask(query="anything", spaces=["bob"])
    for event in ("chat-turn", "session-start"):
        with pytest.raises(Refused, match="can't name another"):
            await bound.deliver_context(event=event, spaces=["bob"])

    assert await bound.recalled("anything", spaces=["ann"]) == []


@pytest.mark.parametrize(
    ("query", "seeks"),
    [
        ("What book would you recommend?", FOR_ADVICE),
        ("What is left on my to-do list?", PLANS),
        ("What book did Tim recommend?", set()),
        ("Which book did you recommend?", set()),
        ("When is my flight?", set()),
    ],
)
def test_only_a_request_seeks_tastes_or_plans(query, seeks):
    assert read_question(query, datetime.now(UTC)).seeks == seeks
