"""A second Postgres that follows the first, and can take its place."""

import asyncio
import os
import shutil
import subprocess
from contextlib import asynccontextmanager, contextmanager

import asyncpg

from lorelog_local.child import stop_together
from lorelog_local.postgres import postgres, postgres_url
from lorelog_local.programs import POSTGRES_MAJOR, program_folder
from lorelog_local.sockets import socket_folder
from tests.support.stack import until


class Pair:
    """`primary` and `standby` change places at each failover. `url` names both, as an operator's would."""

    def __init__(self, primary, standby):
        self.primary, self.standby = primary, standby
        hosts = ",".join(f"{_sockets(each)}/postgres" for each in (primary, standby))
        self.url = f"postgresql://postgres@/lorelog?host={hosts}&port=5432&target_session_attrs=read-write"
        # Postgres's account reaches the other's socket only through an inherited descriptor.
        self.doors = {
            each.home: os.open(_sockets(each) / "postgres", os.O_RDONLY) for each in (primary, standby)
        }
        for each in (primary, standby):
            each.descriptors.extend(self.doors.values())
            each.command.append("--wal_retrieve_retry_interval=100ms")

    async def follow(self):
        """Makes the standby anew. From then on, each commit waits for it."""
        await asyncio.to_thread(self._copy)
        await asyncio.to_thread(self.standby.start)
        await asyncio.to_thread(self.standby.wait_ready)
        await self.set_synchronous(True)
        async with _connected(self.primary) as primary:
            await until(
                lambda: primary.fetchval("SELECT true FROM pg_stat_replication WHERE sync_state = 'sync'")
            )

    async def set_synchronous(self, synchronous, server=None):
        async with _connected(server or self.primary) as connection:
            await connection.execute(f"ALTER SYSTEM SET synchronous_standby_names = '{'*' * synchronous}'")
            await connection.execute("SELECT pg_reload_conf()")

    async def promote(self):
        """The primary must be dead."""
        await self.set_synchronous(False, self.standby)
        async with _connected(self.standby) as standby:
            assert await standby.fetchval("SELECT pg_promote()")
        self.primary, self.standby = self.standby, self.primary

    def _copy(self):
        shutil.rmtree(self.standby.home / "postgres" / str(POSTGRES_MAJOR), ignore_errors=True)
        # As the standby's own command names it.
        data = self.standby.command[2]
        source = f"host=/proc/self/fd/{self.doors[self.primary.home]} user=postgres"
        subprocess.run(
            [
                program_folder() / "pg_basebackup",
                "-D",
                data,
                "-d",
                source,
                "-R",
                "--checkpoint=fast",
                "--no-sync",
            ],
            check=True,
            pass_fds=self.standby.descriptors,
            **self.standby.options,
        )


@contextmanager
def with_standby(primary):
    home = primary.home / "standby"
    home.mkdir()
    with socket_folder(home) as sockets, postgres(home, sockets) as standby:
        pair = Pair(primary, standby)
        try:
            yield pair
        finally:
            stop_together([standby])
            for door in pair.doors.values():
                os.close(door)


def _sockets(server):
    return (server.home / "sockets").resolve()


@asynccontextmanager
async def _connected(server):
    connection = await asyncpg.connect(postgres_url(_sockets(server)))
    try:
        yield connection
    finally:
        await connection.close()
