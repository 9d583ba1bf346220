"""Calls over one kept-alive connection. The caller shares the servers' cores, so it must cost little."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any, TypeVar

import aiohttp
import msgspec

T = TypeVar("T")
_HELLO = {
    "protocolVersion": "2025-06-18",
    "capabilities": {},
    "clientInfo": {"name": "speed", "version": "1"},
}


@dataclass
class Caller:
    http: aiohttp.ClientSession
    url: str
    headers: dict[str, str] = field(default_factory=dict)

    def but(self, **headers: str) -> "Caller":
        changed = {name.replace("_", "-"): value for name, value in headers.items()}
        return Caller(self.http, self.url, self.headers | changed)

    async def rest(self, method: str, path: str, body: object = None) -> Any:
        data = body if isinstance(body, bytes | None) else msgspec.json.encode(body)
        async with self.http.request(method, self.url + path, data=data, headers=self.headers) as response:
            text = await response.read()
        if response.status >= 400:
            raise SystemExit(f"{path} answered {response.status}: {text[:300]!r}")
        if session := response.headers.get("mcp-session-id"):
            self.headers["mcp-session-id"] = session
        if response.content_type == "text/event-stream":
            text = text.rpartition(b"\ndata: ")[2]
        return msgspec.json.decode(text) if text else None

    async def greet(self) -> None:
        await self.rest("POST", "/mcp", {"jsonrpc": "2.0", "id": 0, "method": "initialize", "params": _HELLO})
        self.headers["mcp-protocol-version"] = str(_HELLO["protocolVersion"])
        await self.rest("POST", "/mcp", {"jsonrpc": "2.0", "method": "notifications/initialized"})

    async def tool(self, name: str, **arguments: object) -> Any:
        call = {
            "jsonrpc": "2.0",
            "id": 1,
            "method": "tools/call",
            "params": {"name": name, "arguments": arguments},
        }
        reply = await self.rest("POST", "/mcp", call)
        if "error" in reply or reply["result"].get("isError"):
            raise SystemExit(f"{name} failed: {str(reply)[:300]}")
        return reply["result"].get("structuredContent") or reply["result"]["content"][0]["text"]

    async def store(self, memories: list[dict[str, Any]]) -> None:
        for start in range(0, len(memories), 1000):
            await self.rest("POST", "/v1/memories/batch", {"memories": memories[start : start + 1000]})

    async def import_all(self, memories: list[dict[str, Any]]) -> None:
        rows = [{"id": f"m{n}", **memory} for n, memory in enumerate(memories)]
        reply = await self.rest("POST", "/v1/import", {"memories": rows})
        if reply["errors"]:
            raise SystemExit(f"The import failed: {reply['errors'][0]}")

    async def drain(self, projection: str | None = None) -> None:
        """Returns once that projection has caught up, or all of them."""
        while True:
            lag = (await self.but(Lorelog_Space="empty").rest("GET", "/v1/stats"))["lag"]
            if not (lag[projection] if projection else any(lag.values())):
                return
            await asyncio.sleep(0.25)


@asynccontextmanager
async def calling(url: str) -> AsyncIterator[Caller]:
    headers = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=None)) as http:
        yield Caller(http, url, headers)


async def timed(action: Callable[[T], Awaitable[Any]], inputs: Iterable[T]) -> tuple[list[Any], list[float]]:
    """Each call's result, and its milliseconds. One after another."""
    results, times = [], []
    for each in inputs:
        start = time.perf_counter()
        results.append(await action(each))
        times.append(1000 * (time.perf_counter() - start))
    return results, times
