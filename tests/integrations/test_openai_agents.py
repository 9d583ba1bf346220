import pytest
from agents import Agent, OpenAIResponsesModel, RunConfig, Runner, SQLiteSession, function_tool
from openai import AsyncOpenAI

from lorelog_client import AsyncClient
from lorelog_client.adapters.openai_agents import LorelogSession
from tests.support.scripted_model import Use


@function_tool
def clock() -> str:
    return "high noon"


@pytest.fixture
async def memory(rest):
    async with AsyncClient(rest.url, rest.key) as client:
        yield client


@pytest.fixture(params=["run", "run_streamed"])
def ask(request, model):
    scripted = OpenAIResponsesModel("scripted", AsyncOpenAI(base_url=f"{model.url}/v1", api_key="none"))
    agent = Agent(name="Assistant", instructions="Be brief.", model=scripted, tools=[clock])

    async def ask(session, prompt, *steps, filtered=True):
        model.script = [*steps]
        config = RunConfig(
            tracing_disabled=True, call_model_input_filter=session.add_context if filtered else None
        )
        if request.param == "run":
            return (await Runner.run(agent, prompt, session=session, run_config=config)).final_output
        result = Runner.run_streamed(agent, prompt, session=session, run_config=config)
        async for _ in result.stream_events():
            pass
        return result.final_output

    return ask


async def said_in(rest, thread):
    return [each["content"] for each in (await rest.list_messages(thread=thread))["results"]]


async def test_a_second_conversation_knows_the_first(rest, memory, model, ask):
    transcript = SQLiteSession("first")
    prompt = "I have a nut allergy. The bike lock's code is 4821."
    await ask(LorelogSession(transcript, memory), prompt, Use("clock", {}), "Noted at noon.")

    second = SQLiteSession("second")
    await ask(LorelogSession(second, memory), "What is the bike lock's code?", "4821")

    assert "high noon" in model.read(1) and len(await transcript.get_items()) == 4
    assert await said_in(rest, "first") == [prompt, "Noted at noon."]
    instructions = model.requests[-1]["instructions"]
    assert instructions.startswith("Be brief.") and "4821" in instructions and "nut allergy" in instructions
    assert model.read(-1).count("End of Lorelog memory.") == 1 and "Lorelog" not in str(
        await second.get_items()
    )


async def test_the_session_alone_brings_the_profile(memory, model, ask):
    await ask(LorelogSession(SQLiteSession("first"), memory), "I have a nut allergy.", "Noted.")

    await ask(LorelogSession(SQLiteSession("second"), memory), "Can I have baklava?", "No.", filtered=False)

    assert "I have a nut allergy." in model.read(-1)


async def test_a_turn_that_is_taken_back_is_forgotten_and_can_be_said_again(rest, memory, ask):
    session = LorelogSession(SQLiteSession("chat"), memory)
    for prompt in ("Go on", "My password is hunter2x9Q"):
        await ask(session, prompt, "Fine.")

    await session.pop_item(), await session.pop_item()
    await ask(session, "Go on", "Fine.")
    await session.clear_session()

    assert await said_in(rest, "chat") == ["Go on", "Fine."] * 2 and await session.get_items(limit=9) == []


async def test_with_the_server_down_the_chat_goes_on_and_the_errors_are_logged(down, ask, caplog):
    transcript = SQLiteSession("chat")

    assert await ask(LorelogSession(transcript, AsyncClient(down, "lore_x")), "Hello", "Hi.") == "Hi."

    assert len(await transcript.get_items()) == 2
    assert (
        "has no memory: Can't reach" in caplog.text and "was not saved to memory: Can't reach" in caplog.text
    )
