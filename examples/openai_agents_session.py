"""An agent that knows Ann from her earlier conversations."""

import asyncio
from uuid import uuid4

from agents import Agent, RunConfig, Runner, SQLiteSession

from lorelog_client import AsyncClient
from lorelog_client.adapters.openai_agents import LorelogSession


async def main(prompt: str) -> None:
    async with AsyncClient(space="ann") as memory:
        session = LorelogSession(SQLiteSession(str(uuid4())), memory)
        config = RunConfig(call_model_input_filter=session.add_context)
        result = await Runner.run(Agent(name="Assistant"), prompt, session=session, run_config=config)
        print(result.final_output)


asyncio.run(main(input("> ")))
