"""Calls the tools as an assistant would, with the official MCP SDK."""

import asyncio
import os

import httpx2
from mcp import Client
from mcp.client.streamable_http import streamable_http_client


async def main() -> None:
    headers = {"Authorization": f"Bearer {os.environ['LORELOG_API_KEY']}", "Lorelog-Space": "ann"}
    async with (
        httpx2.AsyncClient(headers=headers) as http,
        Client(streamable_http_client(f"{os.environ['LORELOG_URL']}/mcp", http_client=http)) as client,
    ):
        await client.call_tool("remember", {"content": "Ann has a nut allergy"})
        result = await client.call_tool("recall", {"query": "what is Ann allergic to?"})
        print(result.content[0].text)


asyncio.run(main())
