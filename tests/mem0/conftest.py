from dataclasses import dataclass

import pytest

from tests.support.agents import Refused, RestAgent


@dataclass(frozen=True)
class Mem0:
    """Calls as mem0's clients do. tests/integrations runs the clients themselves."""

    agent: RestAgent

    def using(self, agent):
        return Mem0(agent)

    async def call(self, method, path, body=None, **params):
        headers = {"Authorization": f"Token {self.agent.key}"}
        response = await self.agent.request(method, f"/mem0{path}", body, params=params, headers=headers)
        assert response.headers["content-type"] == "application/json" and response.status_code != 500
        if response.is_error:
            raise Refused(response.json()["detail"], response.status_code)
        return response.json()

    async def status(self, *arguments, **params):
        with pytest.raises(Refused) as refused:
            await self.call(*arguments, **params)
        return refused.value.status

    async def add(self, *texts, **fields):
        messages = [{"role": "user", "content": text} if isinstance(text, str) else text for text in texts]
        added = await self.call("POST", "/v3/memories/add/", {"messages": messages, **fields})
        return [each["id"] for each in added["results"]]

    async def listed(self, filters, **fields):
        page = await self.call("POST", "/v3/memories/", {"filters": filters, **fields})
        return [each["memory"] for each in page["results"]]

    async def search(self, query, filters, **fields):
        return (
            await self.call("POST", "/v3/memories/search/", {"query": query, "filters": filters, **fields})
        )["results"]


@pytest.fixture
def mem0(rest):
    return Mem0(rest)
