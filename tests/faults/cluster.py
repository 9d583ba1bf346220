"""Lorelog's real processes and stores in one folder, and the ways to harm them."""

import asyncio
import json
import shutil
from contextlib import asynccontextmanager

from redis import Redis

from lorelog.accounts.tenants import create_tenant
from lorelog.app.core import Core
from lorelog.config.settings import Settings
from lorelog.stores.postgres import Database
from lorelog.stores.postgres.migrate import migrate
from lorelog_local.child import Child, stop_together
from lorelog_local.sockets import is_ready
from lorelog_local.spawn import python_module
from lorelog_workers.repair.verify import verify
from tests.faults.clients import new_http
from tests.faults.signals import frozen
from tests.faults.standby import with_standby
from tests.local.processes import clean_environment, family, free_port, kill_all
from tests.local.running import lorelog
from tests.repair.repairing import quietly
from tests.support.agents import RestAgent
from tests.support.stack import until
from tests.support.stores import CLUSTERED, NODES, all_replicas_active, running_stores

# Shorter than the defaults, so that a brief fault is enough to make reads give up waiting.
IMPATIENT = {"LORELOG_READ_WAIT_SECONDS": 1, "LORELOG_VECTOR_SEARCH_SECONDS": 1}
# For any answer during a fault. Generous, for a busy machine: a call that hung would take 45 or 60.
QUICK_SECONDS = 15


class Cluster:
    def __init__(self, home, stores, pair, http):
        self.home, self.children, self.pair, self._http = home, dict(stores.children), pair, http
        self._stores = stores
        given = {"database_url": pair.url, "redis_url": stores.redis_url, "qdrant_url": stores.qdrant_url}
        self.settings = Settings(**given, **CLUSTERED)
        self.variables = {f"LORELOG_{name.upper()}": value for name, value in (given | CLUSTERED).items()}
        self.variables["LORELOG_LEDGER_URL"] = home / "ledger"
        self.urls = {}

    @classmethod
    @asynccontextmanager
    async def running(cls, home, apis, workers):
        with running_stores(home) as stores, with_standby(stores.children["postgres"]) as pair:
            async with new_http() as http:
                cluster = cls(home, stores, pair, http)
                await migrate(cluster.settings)
                for name in apis:
                    cluster.urls[name] = cluster._add(name, "LORELOG_PORT", "serve", "all")
                for name in workers:
                    cluster._add(name, "LORELOG_WORKER_PORT", "worker")
                try:
                    await cluster.start(*apis, *workers)
                    yield cluster
                finally:
                    stop_together([cluster.children[name] for name in (*apis, *workers)])

    async def new_agent(self, name):
        async with Database.open(self.settings) as db:
            tenant = await create_tenant(db, name)
        return RestAgent(http=self._http, url=next(iter(self.urls.values())), key=tenant.key, tenant=None)

    async def start(self, *names):
        for name in names:
            await asyncio.to_thread(self.children[name].start)
        for name in names:
            await asyncio.to_thread(self.children[name].wait_ready)

    @asynccontextmanager
    async def killed(self, *names):
        await self.kill(*names)
        yield
        await self.start(*names)

    async def kill(self, *names):
        for name in names:
            process = self.children[name].process
            kill_all(family(process.pid))
            await asyncio.to_thread(process.wait)

    @asynccontextmanager
    async def replaced(self, name):
        """Postgres is killed for good, and its standby promoted."""
        await self.kill(name)
        yield
        await self.pair.promote()
        self.children[name] = self.pair.primary

    async def made_whole(self):
        """Returns once every store has all of its copies again."""
        if not self.pair.standby.running:
            await self.pair.follow()
        await until(lambda: asyncio.to_thread(all_replicas_active, self._stores))

    @asynccontextmanager
    async def paused(self, *names):
        with frozen(*(self.children[name].process.pid for name in names)):
            yield

    @asynccontextmanager
    async def wiped(self, *names):
        """Redis is emptied as it runs. Qdrant is killed, and comes back without its files."""
        if names == ("redis",):
            with Redis.from_url(self.settings.redis_url) as redis:
                redis.flushall()
        else:
            await self.kill(*NODES, "qdrant")
            for folder in NODES or ["collections"]:
                shutil.rmtree(self.home / "qdrant" / folder)
            # A new node joins one that is up, and the cluster is whole before it is used.
            for name in (*NODES, "qdrant"):
                await self.start(name)
        yield

    async def verify(self):
        """What `lorelog verify` finds."""
        done = await asyncio.to_thread(lorelog, "verify", "--json", **self.variables)
        assert done.returncode in (0, 9), done.stderr
        verified = json.loads(done.stdout)
        return verified["faults"]["listed"], verified["unchecked"]

    async def faults_in(self, projection):
        """The same check for one projection, without the wait for a command to start."""
        async with Core.open(self.settings) as core:
            return (await verify(core, [projection], None, None, False, quietly)).faults.listed

    def errors_logged(self):
        """An outage is logged as a warning, so an error means that one was not understood."""
        lines = [line for log in self.home.glob("logs/*.log") for line in log.read_text().splitlines()]
        return [line for line in lines if '"level":"error"' in line.replace(": ", ":")]

    def _add(self, name, port_variable, *arguments):
        port = free_port()
        self.children[name] = Child(
            name,
            self.home,
            python_module("lorelog_cli", *arguments),
            answers=lambda: is_ready(("127.0.0.1", port)),
            options={"env": clean_environment(**self.variables, **IMPATIENT, **{port_variable: port})},
        )
        return f"http://127.0.0.1:{port}"
