import asyncio
import random

import pytest
from anthropic import AsyncAnthropic
from anthropic.lib.tools import ToolError
from anthropic.tools.memory import BetaLocalFilesystemMemoryTool

from lorelog_client import Client
from lorelog_client.adapters.anthropic import AsyncLorelogMemoryTool, LorelogMemoryTool
from tests.support.scripted_model import Use

FILES = [
    "/memories/a.md",
    "/memories/b.md",
    "/memories/ann/a.md",
    "/memories/ann/é 2.md",
    "/memories/annie.md",
]
TEXTS = ["", "\n", "one", "one\ntwo\n", "one\r\n\n two one"]


@pytest.fixture
def memory(rest):
    with Client(rest.url, rest.key) as client:
        yield client


def outcome(tool, command):
    """The numbered lines of a view, or else whether it worked."""
    try:
        result = tool.call(command)
    except ToolError:
        return False
    return result.splitlines(keepends=True)[1:] if command["command"] == "view" else True


def commands(choose):
    path, text = choose(FILES), choose(TEXTS)
    return choose(
        [
            *[{"command": "create", "path": path, "file_text": text}] * 2,
            {"command": "view", "path": path, "view_range": choose([None, [2, -1], [1, 1]])},
            {"command": "str_replace", "path": path, "old_str": choose(["one", "two\n"]), "new_str": text},
            {"command": "insert", "path": path, "insert_line": choose(range(-1, 4)), "insert_text": text},
            {
                "command": "rename",
                "old_path": path,
                "new_path": choose([each for each in FILES if each != path]),
            },
            {"command": "delete", "path": path},
        ]
    )


async def test_each_command_does_what_the_sdks_own_tool_does_to_files(memory, tmp_path):
    ours, theirs = LorelogMemoryTool(memory), BetaLocalFilesystemMemoryTool(str(tmp_path))
    choose, worked = random.Random(3).choice, set()

    for command in [commands(choose) for _ in range(200)]:
        for each in (command, {"command": "view", "path": command.get("path", command.get("new_path"))}):
            result = await asyncio.to_thread(outcome, ours, each)
            assert result == outcome(theirs, each), command
            worked |= {each["command"]} if result else set()

    assert len(worked) == 6


async def test_folders_are_listed_renamed_and_deleted_and_other_notes_are_out_of_reach(rest, memory):
    tool = AsyncLorelogMemoryTool(memory)
    await rest.save_note(name="/plans", content="Not the model's")
    for path in FILES[2:]:
        await tool.call({"command": "create", "path": path, "file_text": "Tea"})

    await tool.call({"command": "rename", "old_path": "/memories/ann/", "new_path": "/memories/people/ann"})
    listed = await tool.call({"command": "view", "path": "/memories"})
    await tool.call({"command": "delete", "path": "/memories/people"})

    assert [line.split("\t")[1] for line in listed.splitlines()[1:]] == [
        "/memories/annie.md",
        "/memories/people/ann/a.md",
        "/memories/people/ann/é 2.md",
    ]
    for path in ("/plans", "/memories/../plans", "/memories"):
        with pytest.raises(ToolError):
            await tool.call({"command": "delete", "path": path})
    await asyncio.to_thread(LorelogMemoryTool(memory).clear_all_memory)
    assert [note["name"] for note in (await rest.my_notes())["results"]] == ["/plans"]


async def test_with_the_server_down_the_model_is_told_that_it_failed_and_the_chat_goes_on(
    model, down, caplog
):
    model.script = [Use("memory", {"command": "create", "path": FILES[0], "file_text": "Tea"}), "Sorry."]
    tools, messages = (
        [AsyncLorelogMemoryTool(Client(down, "lore_x"))],
        [{"role": "user", "content": "I like tea"}],
    )
    client = AsyncAnthropic(base_url=model.url, api_key="none")

    reply = await client.beta.messages.tool_runner(
        model="x", max_tokens=9, tools=tools, messages=messages
    ).until_done()

    [result] = model.requests[-1]["messages"][-1]["content"]
    assert reply.content[0].text == "Sorry." and result["is_error"] and "Can't reach Lorelog" in str(result)
    assert "The memory tool failed" in caplog.text
