"""What the processes of a running `lorelog up` hold, and whether that grows."""

from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import NamedTuple

import asyncpg
from redis.asyncio import Redis

from lorelog_local.instance import running_instance
from tests.local.processes import family

CHILDREN = ("api", "worker", "postgres", "redis", "qdrant")
MEMORY = "memory, MB"
POOLED = "qdrant connections"
# Growth that still counts as flat: 5 of anything, or a share if that is more. Pools open and close a few
# connections, and Postgres keeps open each table's files from when it first needs them.
SPARE, SHARE_OF_MEMORY, SHARE_OF_COUNT = 5, 0.05, 0.2


class Trend(NamedTuple):
    name: str
    early: float
    late: float
    peak: float

    def is_flat(self, callers):
        if self.name == POOLED:
            # The pool uses its connections in turn, so it stays at the most that ever searched at once.
            return self.peak <= callers + SPARE
        share = SHARE_OF_MEMORY if self.name.endswith(MEMORY) else SHARE_OF_COUNT
        return self.late - self.early <= max(SPARE, share * self.early)


def trends(samples):
    """The first quarter is a warm-up. The median of the second is compared with that of the last."""
    quarter = len(samples) // 4
    series = {name: [sample[name] for sample in samples] for name in samples[0]}
    return [
        Trend(name, median(values[quarter : 2 * quarter]), median(values[-quarter:]), max(values))
        for name, values in series.items()
    ]


async def sample(up):
    values = {}
    for name, pid in {"up": up.process.pid, **{child: up.pid(child) for child in CHILDREN}}.items():
        # Postgres has a process for each connection, so its largest stands for it.
        held = [each for pid in (family(pid) if name == "postgres" else [pid]) if (each := _held(pid))]
        values[f"{name} {MEMORY}"], values[f"{name} descriptors"] = map(max, zip(*held, strict=True))
    instance = running_instance(up.home)
    socket = instance.qdrant_url.removeprefix("unix://")
    # One line is the listening socket's. All but the worker's one or two are the API's.
    values[POOLED] = Path("/proc/net/unix").read_text().count(f" {socket}\n") - 1
    values["qdrant descriptors"] -= values[POOLED]
    values["api descriptors"] -= values[POOLED]
    postgres = await asyncpg.connect(instance.database_url)
    values["postgres connections"] = await postgres.fetchval("SELECT sum(numbackends) FROM pg_stat_database")
    await postgres.close()
    async with Redis.from_url(instance.redis_url) as redis:
        values["redis connections"] = (await redis.info("clients"))["connected_clients"]
    return values


def _held(pid):
    """Anonymous memory: mapped files and Postgres's shared buffers are caches, which fill as the log grows."""
    with suppress(OSError, IndexError):
        kilobytes = Path(f"/proc/{pid}/status").read_text().split("RssAnon:")[1].split()[0]
        return int(kilobytes) / 1024, len(list(Path(f"/proc/{pid}/fd").iterdir()))
