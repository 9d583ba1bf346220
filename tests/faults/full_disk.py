"""`make test-faults`: Postgres keeps its files on a small tmpfs, which another file then fills."""

import asyncio
import os
import subprocess
from collections import Counter
from contextlib import suppress
from itertools import count

import asyncpg
import pytest

from tests.faults.clients import logged
from tests.faults.cluster import QUICK_SECONDS, Cluster
from tests.support.agents import Refused
from tests.support.stack import until

pytestmark = pytest.mark.skipif(os.geteuid() != 0, reason="Only root can mount a tmpfs.")


@pytest.fixture
def disk(tmp_path):
    folder = tmp_path / "postgres"
    folder.mkdir()
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=128m,mode=700", "tmpfs", folder], check=True)
    yield folder
    subprocess.run(["umount", "--lazy", folder], check=True)


def fill(file):
    with file.open("ab", buffering=0) as ballast, suppress(OSError):
        while True:
            ballast.write(bytes(1 << 20))
    assert os.statvfs(file).f_bavail == 0


async def test_a_full_disk_gives_quick_503s_and_loses_nothing(tmp_path, disk):
    async with Cluster.running(tmp_path, ["api"], ["worker"]) as cluster:
        agent = await cluster.new_agent("tenant")
        keys, acknowledged, refused = count(), [], []

        async def write(key):
            """Returns the refusal, if there is one."""
            fields = {"content": f"Crate {key} holds {key:0200}.", "thread": "unmerged"}
            try:
                async with asyncio.timeout(QUICK_SECONDS):
                    acknowledged.append(await agent.remember(**fields, headers={"Idempotency-Key": str(key)}))
            except Refused as refusal:
                assert refusal.status == 503
                refused.append(key)
                return str(refusal)

        async def ready():
            await cluster.start("postgres")
            return (await agent.request("GET", "/readyz")).is_success

        assert await write(next(keys)) is None
        await agent.settled()

        # Writes succeed for as long as they fit into pages that the tables already have.
        fill(disk / "ballast")
        assert "DiskFull" in await until(lambda: write(next(keys)))
        assert acknowledged[0]["id"] in await agent.recalled("crate 0", limit=20)

        # With no room for its next file of write-ahead log, Postgres stops altogether.
        async def stopped():
            with suppress(OSError, asyncpg.PostgresError, asyncpg.InterfaceError):
                connection = await asyncpg.connect(cluster.settings.database_url)
                await connection.execute("SELECT pg_current_xact_id(), pg_switch_wal()")
                await connection.close()
            await write(next(keys))
            return not cluster.children["postgres"].running

        await until(stopped)
        assert "Postgres" in await write(next(keys))

        (disk / "ballast").unlink()
        await until(ready)
        assert [await write(key) for key in refused.copy()] == [None] * len(refused)

        assert len(acknowledged) == next(keys)
        assert await logged(agent) == Counter((each["position"], "memory.stored") for each in acknowledged)
        assert (await agent.settled())["total"] == len(acknowledged)
        assert await cluster.verify() == ([], {})
        assert cluster.errors_logged() == []
