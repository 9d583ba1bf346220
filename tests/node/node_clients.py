"""The official TypeScript clients and the MCP conformance suite. Run by `make test-node`."""

import asyncio
import os
import re
from pathlib import Path

import pytest

HERE = Path(__file__).parent
SCENARIOS = [
    "server-initialize",
    "ping",
    "tools-list",
    "resources-list",
    "prompts-list",
    "dns-rebinding-protection",
]


async def start_node(agent, *arguments, cwd=HERE):
    environment = os.environ | {"LORELOG_API_KEY": agent.key, "NO_COLOR": "1"}
    output = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.STDOUT}
    return await asyncio.create_subprocess_exec("node", *arguments, cwd=cwd, env=environment, **output)


async def run_node(agent, *arguments, cwd=HERE):
    process = await start_node(agent, *arguments, cwd=cwd)
    output = (await process.communicate())[0].decode()
    assert process.returncode == 0, output
    return output


@pytest.mark.parametrize(
    ("flavour", "revision"), [("v1", "2025-11-25"), ("v2-legacy", "2025-11-25"), ("v2-current", "2026-07-28")]
)
async def test_the_typescript_client_can_use_every_tool(rest, flavour, revision):
    assert (await run_node(rest, "client.mjs", flavour, f"{rest.url}/mcp")).strip() == revision


@pytest.mark.parametrize("scenario", SCENARIOS)
async def test_the_conformance_scenario_passes(rest, scenario, tmp_path):
    proxy = await start_node(rest, "with-key.mjs", rest.url)
    try:
        url = f"http://127.0.0.1:{int(await proxy.stdout.readline())}/mcp"
        suite = HERE / "node_modules/.bin/conformance"
        output = await run_node(rest, suite, "server", "--url", url, "--scenario", scenario, cwd=tmp_path)
    finally:
        proxy.terminate()
        await proxy.wait()
    assert re.search(r"Passed: ([1-9]\d*)/\1, 0 failed", output), output
