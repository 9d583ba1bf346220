import re
from contextlib import AsyncExitStack

import httpx
import pytest


def served(reply):
    assert reply.status_code < 500, reply.url
    return reply


class Console:
    """A signed-in browser, without the browser."""

    def __init__(self, http, csrf):
        self.http, self.csrf = http, csrf

    async def get(self, path="", **query):
        return served(await self.http.get(f"/console{path}", params=query or None))

    async def post(self, path, **form):
        return served(await self.http.post(f"/console{path}", data={"csrf": self.csrf, **form}))


@pytest.fixture
async def stranger(stack):
    async with httpx.AsyncClient(base_url=stack.url, timeout=90, trust_env=False) as http:
        yield http


@pytest.fixture
async def console_of(stack):
    async with AsyncExitStack() as clients:

        async def sign_in(agent):
            http = httpx.AsyncClient(base_url=agent.url, timeout=90, trust_env=False)
            await clients.enter_async_context(http)
            page = await http.post("/console/sign-in", data={"key": agent.key}, follow_redirects=True)
            return Console(http, re.search(r'name="csrf" value="(\w+)"', page.text)[1])

        yield sign_in


@pytest.fixture
async def console(console_of, rest):
    return await console_of(rest)
