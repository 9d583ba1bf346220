"""The largest legal requests, many at once, fit in the memory that the manifests give each API."""

import asyncio
import json
import re
import sys
from pathlib import Path

import httpx
import pytest
import yaml

from lorelog.domain.limits import KIB, MIB, Limits
from lorelog_local.stores import local_stores
from tests.support.stack import Stack
from tests.telemetry.served import served

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads the peak from /proc")
VALUES = yaml.safe_load((Path(__file__).parents[2] / "k8s/chart/values.yaml").read_text())


def limit_of(deployment):
    return int(VALUES[deployment]["resources"]["limits"]["memory"].removesuffix("Mi")) * MIB


def peak_of(server):
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())[1]) * KIB


def largest_batch(count):
    """One emoji makes Python keep a whole text at four bytes a character."""
    size = Limits().request_bytes // count - 100
    memories = [{"content": f"{n} 🦆 ".ljust(size, ".")} for n in range(count)]
    return json.dumps({"memories": memories}, ensure_ascii=False).encode()


@pytest.fixture(scope="module")
async def idle(tmp_path_factory):
    """Stores of its own, with no worker, which would spend an hour on this much text."""
    with local_stores(tmp_path_factory.mktemp("stores")) as stores:
        async with Stack(stores).running() as stack, stack.workers_stopped():
            yield stack


@pytest.mark.parametrize(("side", "deployment"), [("write", "write"), ("all", "mcp")])
async def test_twelve_largest_batches_at_once_fit_in_the_pod(idle, tmp_path, side, deployment):
    bodies = [largest_batch(32), largest_batch(1000)] * 6
    async with (
        served(idle, tmp_path, side) as server,
        httpx.AsyncClient(timeout=280, trust_env=False) as http,
    ):
        agents = [(await idle.new_agent()).but(url=server.url, http=http) for _ in bodies]
        sending = [
            asyncio.create_task(agent.request("POST", "/v1/memories/batch", body))
            for agent, body in zip(agents, bodies, strict=True)
        ]
        await asyncio.wait(sending, return_when=asyncio.FIRST_COMPLETED)
        await agents[0].save_note(name="Not kept waiting", content="a " * 32 * KIB)
        overtook = not all(each.done() for each in sending)
        statuses = [response.status_code for response in await asyncio.gather(*sending)]
        peak, limit = peak_of(server) // MIB, limit_of(deployment) // MIB
    print(f"\n`serve {side}` peaked at {peak} MiB of {limit}.")
    assert peak < limit
    assert statuses == [201] * 12 and overtook
