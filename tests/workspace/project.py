"""A real git repository, with the real hook and bridge run inside it."""

import asyncio
import json
import os
import subprocess
import sys
from contextlib import asynccontextmanager

from mcp import Client, StdioServerParameters

LORELOG = [sys.executable, "-m", "lorelog_cli"]


class Project:
    def __init__(self, folder):
        self.root = folder.resolve() / "project"
        self.root.mkdir()
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "LORELOG_HOME": str(folder / "home"),
        }
        self.git("init", "--initial-branch=main")
        self.git("commit", "--allow-empty", "-m", "Start")

    def using(self, agent):
        self.environment |= {"LORELOG_URL": agent.url, "LORELOG_API_KEY": agent.key}
        return self

    def git(self, *arguments):
        command = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com", *arguments]
        subprocess.run(command, cwd=self.root, env=self.environment, check=True, capture_output=True)

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    async def start(self, *arguments):
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        return await asyncio.create_subprocess_exec(
            *LORELOG, *arguments, cwd=self.root, env=self.environment, **pipes
        )

    async def run(self, *arguments, stdin):
        process = await self.start(*arguments)
        output, errors = await process.communicate(stdin)
        assert process.returncode == 0, errors
        return output.decode(), errors.decode()

    async def hook(self, name, session="morning", **fields):
        """The context that the hook adds."""
        event = {"hook_event_name": name, "session_id": session, "cwd": str(self.root), **fields}
        output, errors = await self.run("hook", stdin=json.dumps(event).encode())
        assert not errors
        if not output:
            return ""
        added = json.loads(output)["hookSpecificOutput"]
        assert added["hookEventName"] == name
        return added["additionalContext"]

    async def touch(self, tool, name, session="morning", **given):
        given["file_path"] = str(self.root / name)
        return await self.hook("PreToolUse", session, tool_name=tool, tool_input=given)

    async def bash(self, name, command, session="morning", **fields):
        return await self.hook(name, session, tool_name="Bash", tool_input={"command": command}, **fields)

    @asynccontextmanager
    async def bridge(self, *options, mode="auto"):
        server = StdioServerParameters(
            command=sys.executable, args=[*LORELOG[1:], "mcp", *options], env=self.environment, cwd=self.root
        )
        async with Client(server, mode=mode) as client:
            yield client


async def call(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert not result.is_error, result.content[0].text
    return result.structured_content


async def refusal(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert result.is_error
    return result.content[0].text
