import asyncio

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
