"""`make soak`: steady, mixed load on `lorelog up`, under which nothing that a process holds may grow."""

import asyncio
import os
from collections import Counter
from functools import partial
from itertools import count

import pytest

from tests.faults.clients import Client, at_work, logged, new_http
from tests.faults.gauges import CHILDREN, sample, trends
from tests.local.running import Up
from tests.repair.repairing import CAT, CAT_BY_MEANING
from tests.support.agents import RestAgent, ids

MINUTES = float(os.environ.get("LORELOG_TEST_MINUTES") or 20)
SAMPLES = 120
CLIENTS, CLIENT_PAUSE = 4, 0.05
# A client then erases its space and begins another, so what is stored stays bounded. Only the log grows.
STEPS_IN_A_SPACE = 300
BURST, BURST_PAUSE = 16, 5


async def tenancy(agent, name, figures):
    """Yields after each call."""
    for life in count():
        mine = agent.but(space=f"{name}-{life}")
        client = Client(mine, [agent.url], name, life, figures)
        await client.begin()
        for _ in range(STEPS_IN_A_SPACE):
            yield await client.step()
        assert await logged(mine) == client.acknowledged
        await agent.erase_space(name=mine.space)


async def everything_else(agent, cat, rounds):
    """MCP, notes, delivery, an export, refusals, a stream that is dropped, and a burst of new connections."""
    number = next(rounds)
    async with new_http() as http:
        agent = agent.but(http=http)
        recalls = await asyncio.gather(*(agent.mcp.recall(query=CAT_BY_MEANING) for _ in range(BURST)))
        assert all(cat in ids(reply) or reply["degraded"] for reply in recalls)
        note = await agent.mcp.save_note(name="plan", content=f"Step {number} of the move. " * 150)
        await agent.deliver_context(
            event="prompt-submit", prompt="What about the cat?", conversation=f"c{number}"
        )
        await agent.search_memories(query="move")
        await agent.export_data()
        await agent.mcp.forget(memory_id=note["id"])
        assert (await agent.request("POST", "/v1/memories", b"{")).status_code == 400
        assert (await agent.request("GET", f"/v1/memories/mem_{number}")).status_code == 404
        headers = {"Authorization": f"Bearer {agent.key}"}
        async with http.stream("GET", f"{agent.url}/v1/events/stream?cursor=now", headers=headers) as stream:
            assert stream.status_code == 200


@pytest.mark.timeout(60 * MINUTES + 600)
async def test_memory_descriptors_and_connections_stay_flat(tmp_path):
    figures, samples, rounds = Counter(), [], count()
    with Up(tmp_path / "home") as up:
        pids = [up.pid(child) for child in CHILDREN]
        async with new_http() as http:
            agent = RestAgent(http=http, url=up.url, key=up.key, tenant=None)
            steps = [tenancy(agent, f"c{n}", figures).__anext__ for n in range(CLIENTS)]
            extras = partial(everything_else, agent, await agent.store(CAT), rounds)
            async with at_work(steps, CLIENT_PAUSE), at_work([extras], BURST_PAUSE):
                for _ in range(SAMPLES):
                    await asyncio.sleep(60 * MINUTES / SAMPLES)
                    samples.append(await sample(up))
        assert [up.pid(child) for child in CHILDREN] == pids, "a process was restarted"

    print(
        f"\n{MINUTES:g} minutes: {figures['writes']:,} writes, {figures['reads']:,} reads, {next(rounds)} bursts."
    )
    print("\n| | Second quarter | Last quarter | Peak |\n|---|---|---|---|")
    for trend in trends(samples):
        print(f"| {trend.name} | {trend.early:.0f} | {trend.late:.0f} | {trend.peak:.0f} |")
    assert [trend for trend in trends(samples) if not trend.is_flat(CLIENTS + BURST)] == []
