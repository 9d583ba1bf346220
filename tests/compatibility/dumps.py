"""A database as plain SQL, and the product started over one."""

import asyncio
import subprocess

import asyncpg

from lorelog.stores.postgres.migrate import migrate
from lorelog_local.programs import program_folder
from tests.support.stack import Stack, as_login


class StoppedClock:
    """Sessions expire and weights decay, so the data is read at the time it was recorded."""

    def __init__(self, now):
        self.now = now

    def __call__(self):
        return self.now


class DumpedStack(Stack):
    """Starts from the file `dump`, or else from nothing."""

    def __init__(self, stores, now, dump=None):
        super().__init__(stores)
        self.clock, self._dump = StoppedClock(now), dump

    async def dump(self):
        [(superuser,)] = await self.sql("SELECT current_user")
        text = await _run(
            "pg_dump", "--no-owner", as_login(self.stores.database_url, superuser, "under_test")
        )
        # An older psql doesn't know the last two.
        noise = ("--", "\\restrict", "\\unrestrict")
        return "".join(f"{line}\n" for line in text.split("\n") if line and not line.startswith(noise))

    async def _install(self):
        # For the roles, which belong to the cluster and so are in no dump.
        await super()._install()
        if self._dump:
            superuser = await asyncpg.connect(self.stores.database_url)
            await superuser.execute("DROP DATABASE under_test")
            await superuser.execute("CREATE DATABASE under_test OWNER test_owner")
            await superuser.close()
            owner = self.settings("owner")
            await _run("psql", "-X", "-1", "-v", "ON_ERROR_STOP=1", "-f", self._dump, owner.database_url)
            await migrate(owner)


async def _run(program, *arguments):
    command = [program_folder() / program, *arguments]
    done = await asyncio.to_thread(subprocess.run, command, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout
