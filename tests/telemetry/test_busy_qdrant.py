import asyncio
import time

from lorelog.config.settings import Settings
from lorelog.stores.qdrant.changing import Qdrant

REPLY = (
    b"HTTP/1.1 429 Too Many Requests\r\nRetry-After: 5\r\nConnection: close\r\nContent-Length: 2\r\n\r\n{}"
)


async def test_a_qdrant_that_limits_our_rate_only_degrades_a_recall(stack, rest):
    async def refuse(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        writer.write(REPLY)
        await reader.read()
        writer.close()

    memory_id = await rest.store("The cat sleeps on the router")
    async with await asyncio.start_server(refuse, "127.0.0.1", 0) as busy:
        port = busy.sockets[0].getsockname()[1]
        async with stack.replica("query", qdrant_url=f"http://127.0.0.1:{port}") as (_, url):
            reply = await rest.but(url=url).recall(query="cat")

    assert [result["id"] for result in reply["results"]] == [memory_id]
    assert "vector index is unavailable" in reply["degraded"][0]


async def test_a_worker_sends_nothing_on_a_connection_that_a_server_is_about_to_close():
    async def answer(reader, writer):
        """Lets a request arrive, and hangs up on it, in the last half second of Qdrant's five."""
        began = time.monotonic()
        while await reader.read(4096) and time.monotonic() - began < 4.5:
            writer.write(b'HTTP/1.1 200 OK\r\nContent-Length: 26\r\n\r\n{"result":{"exists":true}}')
        writer.close()

    async with await asyncio.start_server(answer, "127.0.0.1", 0) as server:
        qdrant = Qdrant(Settings(qdrant_url=f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"))
        assert await qdrant.has("c")
        await asyncio.sleep(4.6)
        assert await qdrant.has("c")
        await qdrant.close()
