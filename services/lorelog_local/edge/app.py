"""The ASGI application: Qdrant's reply envelope and status codes. Requests run one at a time."""

import asyncio
import re
import time
import traceback
from collections.abc import Awaitable, Callable
from typing import Any

import msgspec

from lorelog.domain.errors import Conflict, Invalid, NotFound
from lorelog.runtime.interpreter import keep_trimmed
from lorelog_local.edge.routes import route, writes
from lorelog_local.edge.shards import Shards
from lorelog_local.edge.upkeep import keep_flushed, keep_indexed

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

STATUSES: dict[type[Exception], int] = {
    msgspec.DecodeError: 400,
    Invalid: 400,
    NotFound: 404,
    Conflict: 409,
    NotImplementedError: 501,
}
MAX_BODY_BYTES = 32 * 2**20
# Every write completes before its reply, and the caller's own clock enforces a timeout.
PARAMETERS = {b"", b"wait", b"timeout"}


class App:
    def __init__(self, shards: Shards) -> None:
        self._shards = shards

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._live(receive, send)
            return
        chunks = [await receive()]
        while chunks[-1].get("more_body"):
            chunks.append(await receive())
        if chunks[-1]["type"] == "http.disconnect":
            return
        while writes(scope["method"], scope["path"]) and not self._shards.writable.is_set():
            await self._shards.writable.wait()
        if (scope["method"], scope["path"]) == ("GET", "/readyz"):
            status, kind, body = 200, b"text/plain", b"all shards are ready"
        else:
            status, reply = self._answer(scope, b"".join(chunk["body"] for chunk in chunks))
            kind, body = b"application/json", msgspec.json.encode(reply)
        headers = [(b"content-type", kind), (b"content-length", b"%d" % len(body))]
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await send({"type": "http.response.body", "body": body})

    def _answer(self, scope: Message, body: bytes) -> tuple[int, Message]:
        began = time.perf_counter()
        try:
            if len(body) > MAX_BODY_BYTES:
                raise Invalid(f"The body is larger than allowed (limit: {MAX_BODY_BYTES} bytes).")
            for parameter in scope["query_string"].split(b"&"):
                if (name := parameter.partition(b"=")[0]) not in PARAMETERS:
                    raise Invalid(f"The parameter `{name.decode('latin-1')}` is not implemented.")
            result = route(self._shards, scope["method"], scope["path"], body)
        except Exception as error:
            status = next((code for kind, code in STATUSES.items() if isinstance(error, kind)), 500)
            # Qdrant tells a number that is out of bounds from a body that it can't read.
            if isinstance(error, msgspec.ValidationError) and re.match(r"Expected `int` [<>]=", str(error)):
                status = 422
            if status == 500:
                traceback.print_exc()
            return status, {"status": {"error": str(error)}, "time": time.perf_counter() - began}
        return 200, {"result": result, "status": "ok", "time": time.perf_counter() - began}

    async def _live(self, receive: Receive, send: Send) -> None:
        await receive()
        upkeep = [asyncio.create_task(job(self._shards)) for job in (keep_flushed, keep_indexed)]
        upkeep.append(asyncio.create_task(keep_trimmed()))
        await send({"type": "lifespan.startup.complete"})
        await receive()
        for task in upkeep:
            task.cancel()
        await asyncio.wait(upkeep)
        self._shards.close()
        await send({"type": "lifespan.shutdown.complete"})
