"""The product as it runs in production, in this process: real stores, real model, unprivileged logins."""

import asyncio
import socket
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from datetime import UTC, datetime, timedelta
from urllib.parse import parse_qs, urlencode, urlsplit
from uuid import uuid4

import asyncpg
import httpx
from msgspec.structs import replace

from lorelog.accounts.issuing import issue_key
from lorelog.accounts.tenants import create_tenant
from lorelog.app.core import Core
from lorelog.config.settings import Settings
from lorelog.stores.postgres import Database, Role
from lorelog.stores.postgres.migrate import migrate
from lorelog_api.server import ApiServer
from lorelog_workers.worker import work
from tests.support.agents import RestAgent
from tests.support.stores import CLUSTERED

LOGINS = {
    "write": "lorelog_write",
    "query": "lorelog_query",
    "all": "lorelog_write, lorelog_query",
    "worker": "lorelog_worker",
    "operator": "lorelog_operator",
}


class MovableClock:
    def __init__(self):
        self.offset = timedelta()

    def __call__(self):
        return datetime.now(UTC) + self.offset

    def advance(self, **by):
        self.offset += timedelta(**by)


def as_login(url, login, database):
    parts = urlsplit(url)
    query = {name: value for name, [value] in parse_qs(parts.query).items() if name != "user"}
    return f"postgresql://{login}@/{database}?{urlencode(query)}"


async def until(condition, seconds=60):
    """Poll an async condition, and return its first true value."""
    async with asyncio.timeout(seconds):
        while not (result := await condition()):
            await asyncio.sleep(0.01)
    return result


class Stack:
    def __init__(self, stores, **settings):
        self.stores = stores
        self.clock = MovableClock()
        self._base = Settings(
            redis_url=stores.redis_url,
            qdrant_url=stores.qdrant_url,
            read_wait_seconds=60,
            # Every test comes from one address.
            failed_sign_ins_per_minute=1_000_000,
            **CLUSTERED | settings,
        )
        self._working = None

    def settings(self, login, **overrides):
        url = as_login(self.stores.database_url, f"test_{login}", "under_test")
        return replace(self._base, **{"database_url": url, **overrides})

    @asynccontextmanager
    async def running(self):
        await self._install()
        async with AsyncExitStack() as stack:
            self.http = await stack.enter_async_context(httpx.AsyncClient(timeout=90, trust_env=False))
            self.operator = await stack.enter_async_context(Database.open(self.settings("operator")))
            self.worker = await stack.enter_async_context(
                Core.open(self.settings("worker", allow_private_urls=True), self.clock)
            )
            self.core, self.url = await stack.enter_async_context(self.replica())
            self._start_worker()
            stack.push_async_callback(self._stop_worker)
            await until(self.has_collection)
            yield self

    @asynccontextmanager
    async def replica(self, side="all", **overrides):
        """Another API over the same stores. Yields its core and its URL."""
        async with Core.open(self.settings(side, **overrides), self.clock) as core:
            with socket.create_server(("127.0.0.1", 0)) as listener:
                # As uvloop does in production. Without it each reply waits 40 ms for an acknowledgement.
                listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                server = ApiServer(core, side)
                # `serve` would take over the test runner's signals.
                serving = asyncio.create_task(server._serve([listener]))
                try:
                    yield core, f"http://127.0.0.1:{listener.getsockname()[1]}"
                finally:
                    server.should_exit = True
                    await serving

    @asynccontextmanager
    async def allowing_webhooks(self, agent):
        """The same tenant, on a replica that lets webhooks reach this machine. They are deleted afterwards."""
        async with self.replica(allow_private_urls=True) as (_, url):
            yield agent.but(url=url)
        for hook in (await agent.list_webhooks())["results"]:
            await agent.delete_webhook(webhook_id=hook["id"])

    @asynccontextmanager
    async def impatient(self, agent):
        """The agent, through a replica that hardly waits for projections."""
        async with self.replica(read_wait_seconds=0.05) as (_, url):
            yield agent.but(url=url)

    @asynccontextmanager
    async def workers_stopped(self):
        await self._stop_worker()
        try:
            yield
        finally:
            self._start_worker()

    @asynccontextmanager
    async def store_stopped(self, name):
        await asyncio.to_thread(self.stores.stop, name)
        try:
            yield
        finally:
            await asyncio.to_thread(self.stores.start, name)

    async def new_agent(self, kind=RestAgent, plan=None):
        tenant = await create_tenant(self.operator, uuid4().hex, plan)
        [(number,)] = await self.sql("SELECT tenant FROM tenants WHERE id = $1", tenant.tenant)
        return kind(http=self.http, url=self.url, key=tenant.key, tenant=number)

    async def with_key(self, agent, scopes=("read", "write"), **limits):
        async with self.operator.transaction(Role.OPERATOR, agent.tenant) as tx:
            return agent.but(key=(await issue_key(tx, "operator", "test", scopes, **limits)).secret)

    @asynccontextmanager
    async def connection(self, login=None):
        """As the superuser, unless a login is named."""
        url = self.stores.database_url
        connection = await asyncpg.connect(
            url, database="under_test", **({"user": f"test_{login}"} if login else {})
        )
        try:
            yield connection
        finally:
            await connection.close()

    async def sql(self, statement, *arguments):
        async with self.connection() as connection:
            return await connection.fetch(statement, *arguments)

    async def places_holding(self, text):
        """Every table, and Redis, in which the text occurs: plainly, or inside bytes."""
        places = set()
        async with self.connection() as connection:
            for (table,) in await connection.fetch(
                "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
            ):
                search = f"SELECT EXISTS (SELECT FROM {table} t WHERE strpos(t::text, $1) + strpos(t::text, $2) > 0)"
                if await connection.fetchval(search, text, text.encode().hex()):
                    places.add(table)
        redis = self.core.redis
        async for key in redis.scan_iter(_type="string"):
            if text.encode() in key + (await redis.get(key) or b""):
                places.add("redis")
        return places

    async def rebuild(self, agent):
        """Throw away all that was projected for the tenant, and wait until it has been made again."""
        async with self.workers_stopped(), self.connection("worker") as connection:
            await connection.execute(f"SET lorelog.tenant = {agent.tenant}")
            for table in ("entries", "sessions", "space_sizes", "checkpoints"):
                await connection.execute(f"DELETE FROM {table}")
        await agent.settled()

    async def collection(self):
        [(name,)] = await self.sql(
            "SELECT collection FROM generations WHERE state = 'active' AND projection = 'vectors'"
        )
        return name

    async def points(self, agent, collection=None):
        """The payloads of all the tenant's points in Qdrant."""
        found, _ = await self.core.qdrant.client.scroll(collection or await self.collection(), limit=100_000)
        return [point.payload for point in found if point.payload["space"].startswith(f"{agent.tenant}:")]

    async def has_collection(self):
        return await self.core.qdrant.has(await self.collection())

    async def _install(self):
        superuser = await asyncpg.connect(self.stores.database_url)
        await superuser.execute("CREATE ROLE test_owner LOGIN CREATEROLE")
        await superuser.execute("CREATE DATABASE under_test OWNER test_owner")
        await migrate(self.settings("owner"))
        for login, roles in LOGINS.items():
            await superuser.execute(f"CREATE ROLE test_{login} LOGIN IN ROLE {roles}")
        await superuser.close()

    def _start_worker(self):
        self._working = asyncio.create_task(work(self.worker))

    async def _stop_worker(self):
        self._working.cancel()
        with suppress(asyncio.CancelledError):
            await self._working
