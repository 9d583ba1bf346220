"""A loopback proxy in front of the real server, which fails as it is told to."""

import asyncio
import json
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from time import monotonic

import httpx


@dataclass(frozen=True)
class Cut:
    """Passes the request on, then ends the connection just after `after` has occurred `times` in the reply."""

    after: bytes = b""
    times: int = 1

    def place_in(self, reply):
        parts = reply.split(self.after, self.times) if self.after else []
        return len(reply) - len(parts[-1]) if len(parts) > self.times else None if self.after else 0


LOSE_REPLY = Cut()


def answer(status, body=None, **headers):
    """Answers in the server's place."""
    body = {"status": status, "detail": "Not now."} if body is None else body
    content = body if isinstance(body, bytes) else json.dumps(body).encode()
    lines = [f"HTTP/1.1 {status} Told", f"Content-Length: {len(content)}", "Connection: close"]
    lines += [f"{name.replace('_', '-')}: {value}" for name, value in headers.items()]
    return "\r\n".join([*lines, "", ""]).encode() + content


class Proxy:
    def __init__(self, target):
        self._target = httpx.URL(target)
        self._relays = set()
        # One for each request to come. None lets it through, as do all after the last.
        self.faults = []
        self.heads = []
        self.times = []

    @asynccontextmanager
    async def running(self):
        async with await asyncio.start_server(self._serve, "127.0.0.1", 0) as server:
            self.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
            try:
                yield self
            finally:
                self.hang_up()

    def hang_up(self):
        for relay in self._relays:
            relay.cancel()

    def sent(self, header):
        lines = [line.partition(": ") for head in self.heads for line in head.splitlines()]
        return [value for name, _, value in lines if name.lower() == header.lower()]

    async def _serve(self, reader, writer):
        self._relays.add(asyncio.current_task())
        with suppress(OSError, asyncio.IncompleteReadError, asyncio.CancelledError):
            head = await reader.readuntil(b"\r\n\r\n")
            self.heads.append(head.decode())
            self.times.append(monotonic())
            fault = self.faults.pop(0) if self.faults else None
            if isinstance(fault, bytes):
                writer.write(fault)
                await reader.read()
            else:
                await self._relay(head, reader, writer, fault)
        writer.close()

    async def _relay(self, head, reader, writer, cut):
        replies, server = await asyncio.open_connection(self._target.host, self._target.port)
        # One request to a connection, so that each meets its own fault.
        server.write(head[:-2] + b"Connection: close\r\n\r\n")
        sending = asyncio.create_task(_copy(reader, server))
        try:
            reply = b""
            while chunk := await replies.read(65_536):
                passed, reply = len(reply), reply + chunk
                end = cut.place_in(reply) if cut else None
                writer.write(reply[passed:end])
                if end is not None:
                    return
        finally:
            sending.cancel()
            server.close()


async def _copy(reader, writer):
    with suppress(OSError):
        while chunk := await reader.read(65_536):
            writer.write(chunk)
    writer.close()
