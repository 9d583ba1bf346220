"""Claude keeps its own files about Ann, in her space."""

from anthropic import Anthropic

from lorelog_client import Client
from lorelog_client.adapters.anthropic import LorelogMemoryTool

runner = Anthropic().beta.messages.tool_runner(
    model="claude-sonnet-4-6",
    max_tokens=1024,
    tools=[LorelogMemoryTool(Client(space="ann"))],
    messages=[{"role": "user", "content": input("> ")}],
)
print(runner.until_done().content[-1].text)
