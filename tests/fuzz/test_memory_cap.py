"""A real server is sent far too much, while the kernel keeps its peak memory."""

import asyncio
import json
import re
import sys
from contextlib import asynccontextmanager, contextmanager, suppress
from itertools import repeat
from pathlib import Path

import pytest

from lorelog.domain.limits import KIB, MIB, Limits
from tests.telemetry.served import served

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads the peak from /proc")
REQUEST = Limits().request_bytes
IMPORT = 96 * MIB
# A body is held as it arrives, whole, and decoded.
CAP = 6 * REQUEST
# What the sockets may hold by the time a refusal is read.
IN_FLIGHT = 32 * MIB


@pytest.fixture(scope="module")
async def server(stack, tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    async with served(stack, folder, "all", LORELOG_MAX_IMPORT_BYTES=str(IMPORT)) as running:
        # So that loading the model is not counted against a request.
        agent = (await stack.new_agent()).but(url=running.url)
        await agent.store("Something to find.")
        assert await agent.recalled("something")
        yield running


@contextmanager
def growing_less_than(cap, server):
    folder = Path(f"/proc/{server.process.pid}")

    def peak():
        return int(re.search(r"VmHWM:\s*(\d+)", (folder / "status").read_text())[1]) * KIB

    # Sets the peak back to what is held now.
    (folder / "clear_refs").write_text("5")
    before = peak()
    yield
    assert (peak() - before) // MIB < cap // MIB


@asynccontextmanager
async def connected(server):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    try:
        yield reader, writer
    finally:
        writer.transport.abort()


def head(agent, path, *more):
    lines = [f"POST {path} HTTP/1.1", "Host: 127.0.0.1", f"Authorization: Bearer {agent.key}"]
    return "\r\n".join([*lines, "Content-Type: application/json", *more]).encode()


async def reply_to_endless(server, start, piece, most):
    """Sends until there is a reply, or the server hangs up. One or the other must come within `most` bytes."""
    async with connected(server) as (reader, writer):
        reply = asyncio.create_task(reader.readuntil(b"}"))
        writer.write(start)
        with suppress(ConnectionError):
            for _ in repeat(None, (most + IN_FLIGHT) // len(piece)):
                if reply.done():
                    break
                writer.write(piece)
                await writer.drain()
                await asyncio.sleep(0)
        with suppress(ConnectionError):
            return (await asyncio.wait_for(reply, 60)).decode()
        return "hung up"


ROUTES = pytest.mark.parametrize(
    ("path", "setting", "most", "cap"),
    [
        ("/v1/memories", "LORELOG_MAX_REQUEST_BYTES", REQUEST, 2 * REQUEST),
        ("/mcp", "LORELOG_MAX_REQUEST_BYTES", REQUEST, 2 * REQUEST),
        ("/v1/import", "LORELOG_MAX_IMPORT_BYTES", IMPORT, 16 * MIB),
    ],
    ids=["rest", "mcp", "import"],
)


@ROUTES
async def test_an_endless_body_is_refused_at_its_limit(server, rest, path, setting, most, cap):
    start, chunk = head(rest, path, "Transfer-Encoding: chunked", "", ""), b"%x\r\n%s\r\n" % (MIB, b" " * MIB)
    with growing_less_than(cap, server):
        reply = await reply_to_endless(server, start, chunk, most)
    assert reply.startswith("HTTP/1.1 413") and setting in reply


@ROUTES
async def test_a_length_past_the_limit_is_refused_before_any_of_the_body(
    server, rest, path, setting, most, cap
):
    async with connected(server) as (reader, writer):
        writer.write(head(rest, path, f"Content-Length: {most + 1}", "", ""))
        reply = (await asyncio.wait_for(reader.readuntil(b"}"), 60)).decode()
    assert reply.startswith("HTTP/1.1 413") and setting in reply


async def test_little_is_read_from_someone_who_has_not_signed_in(server, rest):
    start = head(rest, "/console/sign-in", "Origin: http://127.0.0.1", "Transfer-Encoding: chunked", "", "")
    async with connected(server) as (reader, writer):
        writer.write(start + b"%x\r\n%s\r\n" % (69 * KIB, b"a" * 69 * KIB))
        assert (await asyncio.wait_for(reader.readline(), 60)).startswith(b"HTTP/1.1 413")


@pytest.mark.parametrize("part", ["url", "header", "headers", "trailer"])
async def test_an_endless_head_is_cut_off(server, rest, part):
    start, unit = {
        "url": (b"GET /", b"a"),
        "header": (b"GET / HTTP/1.1\r\nA: ", b"a"),
        "headers": (b"GET / HTTP/1.1\r\n", b"A: a\r\n"),
        "trailer": (head(rest, "/v1/memories", "Transfer-Encoding: chunked", "", "0", "A: "), b"a"),
    }[part]
    with growing_less_than(16 * MIB, server):
        reply = await reply_to_endless(server, start, unit * 16 * KIB, 0)
    # Closing on unread bytes resets the connection, which may overtake the reply.
    assert reply == "hung up" or reply.startswith("HTTP/1.1 431")
    assert await rest.but(url=server.url).listed() == []


def filled(start, unit, end="", size=REQUEST - KIB):
    return (start + unit * (size // len(unit)) + end).encode()


def as_tool_call(arguments):
    call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "remember", "arguments": 0}}
    return json.dumps(call).removesuffix("0}}").encode() + arguments + b"}}"


# Each would take many times its size to decode. (path, how to fill it, the limit that is named)
SWELLING = {
    "objects": ("/v1/memories", ('{"tags": [', "{},", "{}]}"), "REQUEST_VALUES"),
    "objects over MCP": ("/mcp", ('{"tags": [', "{},", "{}]}"), "REQUEST_VALUES"),
    "a list as text over MCP": ("/mcp", ('{"tags": "', "ab,", '"}', 16 * MIB), "REQUEST_VALUES"),
    "escapes": ("/v1/memories", ('{"content": "\\ud83d\\ude00', "\\\\", '"}', 8 * MIB), "CONTENT_BYTES"),
    "nesting": ("/v1/memories", ("", "["), "REQUEST_VALUES"),
    "a row of JSON": ("/v1/import", ('[{"tags": [', "[],", "[]]}]"), "REQUEST_VALUES"),
    "a line of JSON": ("/v1/import", ('{"content": "a"}\n{"tags": [', "{},", "{}]}"), "REQUEST_VALUES"),
    "a row of cells": ("/v1/import", ("content,tags\n", "ab,"), "REQUEST_VALUES"),
    "a row that never ends": ("/v1/import", ('content,tags\n"', "a", "", REQUEST + KIB), "REQUEST_BYTES"),
}


@pytest.mark.parametrize(("path", "filling", "limit"), SWELLING.values(), ids=SWELLING)
async def test_what_would_swell_when_decoded_is_refused_first(server, rest, path, filling, limit):
    body = as_tool_call(filled(*filling)) if path == "/mcp" else filled(*filling)
    with growing_less_than(CAP, server):
        response = await rest.but(url=server.url).request(
            "POST", path, body, headers={"Accept": "application/json"}
        )
    assert f"LORELOG_MAX_{limit}" in response.text
