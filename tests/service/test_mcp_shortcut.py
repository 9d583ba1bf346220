"""An ordinary tool call skips the SDK's transport. No client may be able to tell."""

import pytest

from lorelog_api.mcp import shortcut

NEWEST = "2026-07-28"
ENVELOPE = {
    "io.modelcontextprotocol/protocolVersion": NEWEST,
    "io.modelcontextprotocol/clientCapabilities": {},
}


def calling(revision, tool, arguments):
    headers = {"Accept": "application/json, text/event-stream"} | (
        {"MCP-Protocol-Version": revision} if revision else {}
    )
    params = {
        "name": tool,
        "arguments": arguments,
        "_meta": ENVELOPE if revision == NEWEST else {"progressToken": 3},
    }
    if revision == NEWEST:
        headers |= {"Mcp-Method": "tools/call", "Mcp-Name": tool}
    return {"jsonrpc": "2.0", "id": "a-1", "method": "tools/call", "params": params}, headers


@pytest.fixture
def both_ways(mcp, monkeypatch):
    """Sends a request twice, the second time past the shortcut. Says whether the shortcut took the first."""
    real = shortcut.answer

    async def send(message, headers):
        taken = []

        async def once(*arguments):
            taken.append(None if taken else await real(*arguments))
            return taken[-1]

        monkeypatch.setattr(shortcut, "answer", once)
        replies = [await mcp.request("POST", "/mcp", message, headers=headers) for _ in range(2)]
        first, second = (
            (r.status_code, r.headers.get("content-type"), r.json() if r.text.startswith("{") else r.text)
            for r in replies
        )
        assert first == second
        return taken[0] is not None

    return send


@pytest.mark.parametrize("revision", [None, "2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25", NEWEST])
async def test_the_reply_is_the_one_that_the_sdk_gives(mcp, both_ways, revision):
    await mcp.store("Größe matters 🙂", metadata={"none": None, "big": 2**62, "part": 0.1})
    await mcp.settled()

    for tool, arguments in [
        ("recall", {"tags": [], "sort_by": "recency"}),
        ("my_sessions", None),
        ("forget", {}),
    ]:
        assert await both_ways(*calling(revision, tool, arguments))


@pytest.mark.parametrize(
    ("revision", "fields", "headers"),
    [
        (None, {"id": None}, {}),
        (None, {"id": 1.5}, {}),
        (None, {"jsonrpc": "1.0"}, {}),
        (None, {"params": {"name": "no_such_tool"}}, {}),
        (None, {"params": {"name": "my_sessions", "arguments": []}}, {}),
        (None, {}, {"Accept": "text/html"}),
        (None, {}, {"Content-Type": "text/plain"}),
        (None, {}, {"MCP-Protocol-Version": "2031-01-01"}),
        (NEWEST, {}, {"Mcp-Name": "forget"}),
        (NEWEST, {"params": {"name": "my_sessions"}}, {}),
    ],
)
async def test_anything_unusual_is_left_to_the_sdk(both_ways, revision, fields, headers):
    message, usual = calling(revision, "my_sessions", {})

    assert not await both_ways(message | fields, usual | headers)
