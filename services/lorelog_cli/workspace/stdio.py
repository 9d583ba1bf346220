"""MCP's stdio transport: one JSON message a line, each way."""

import json
import sys
import threading
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from lorelog_cli.workspace.bridge import (
    INTERNAL_ERROR,
    INVALID_REQUEST,
    PARSE_ERROR,
    Bridge,
    Message,
    failure,
)

_AT_ONCE = 8


def serve(bridge: Bridge) -> None:
    """Until stdin closes and all that was asked has been answered. A slow call holds up no other."""
    writing = threading.Lock()

    def respond(line: bytes) -> None:
        if reply := _reply_to(bridge, line):
            with writing, suppress(BrokenPipeError):
                print(json.dumps(reply), flush=True)

    with ThreadPoolExecutor(_AT_ONCE) as pool:
        for line in sys.stdin.buffer:
            if line.strip():
                pool.submit(respond, line)


def _reply_to(bridge: Bridge, line: bytes) -> Message | list[Message] | None:
    try:
        received = json.loads(line)
    except (ValueError, RecursionError):
        return failure(None, PARSE_ERROR, "That line is not JSON.")
    # Revision 2025-03-26 allows batches.
    if isinstance(received, list) and received:
        return [reply for message in received if (reply := _answer(bridge, message))]
    return _answer(bridge, received)


def _answer(bridge: Bridge, message: object) -> Message | None:
    match message:
        case dict({"method": str(), "id": request_id}):
            try:
                return bridge.answer(message)
            except Exception:
                # The client would otherwise wait for ever.
                traceback.print_exc()
                return failure(request_id, INTERNAL_ERROR, "`lorelog mcp` failed. Its stderr has the cause.")
        # The server keeps no state and asks nothing, so it has no use for notifications or responses.
        case {"method": str()} | {"result": _} | {"error": _}:
            return None
        case _:
            return failure(None, INVALID_REQUEST, "That is not a JSON-RPC message.")
