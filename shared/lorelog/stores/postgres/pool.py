"""The connection pool, and the transactions it hands out."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TYPE_CHECKING, Any, Self, TypeVar

import asyncpg
from asyncpg import Record

from lorelog.config.settings import Settings
from lorelog.domain.errors import Unavailable
from lorelog.runtime.batcher import Batcher
from lorelog.runtime.turns import Turns
from lorelog.stores.postgres.connecting import CONNECT_SECONDS, Connector
from lorelog.stores.postgres.sql import Statement
from lorelog.stores.postgres.watchdog import Watchdog
from lorelog.telemetry import tracing

if TYPE_CHECKING:
    from asyncpg.pool import PoolConnectionProxy

ACQUIRE_SECONDS = 10
STATEMENT_SECONDS, UNHURRIED_SECONDS = 60, 24 * 3600
RACE_RETRIES = 5
# At once. A read does its computing in its transactions, so this shares out the process as well as the pool.
READS_OF_A_TENANT = 3
T = TypeVar("T")

# Nothing outlives the transaction, so a pooler in transaction mode can share connections.
# A frozen process must not hold a tenant's lock for ever. Planning would cost more than most
# statements do, so plans are kept; and with no sequential scans, one made for a tiny table suits it grown.
_BEGIN = """BEGIN; SET LOCAL ROLE {role}; SET LOCAL lorelog.tenant = '{tenant}';
SET LOCAL idle_in_transaction_session_timeout = '45s'; SET LOCAL enable_seqscan = off; SET LOCAL jit = off;
SET LOCAL plan_cache_mode = force_generic_plan"""

_OUTAGES = (
    OSError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.InvalidAuthorizationSpecificationError,
    asyncpg.InvalidCatalogNameError,
    asyncpg.ClientConfigurationError,
    asyncpg.IdleInTransactionSessionTimeoutError,
    asyncpg.ReadOnlySQLTransactionError,
)
_RACES = (
    asyncpg.DeadlockDetectedError,
    asyncpg.ForeignKeyViolationError,
    # A migration changed what a prepared statement returns. asyncpg has now dropped them all.
    asyncpg.InvalidCachedStatementError,
    asyncpg.OutdatedSchemaCacheError,
)
_UNMIGRATED = (asyncpg.UndefinedTableError, asyncpg.UndefinedColumnError, asyncpg.UndefinedFunctionError)


class Raced(Unavailable):
    """The transaction may have met an erasure or a migration half-way, and was rolled back. See `retrying`."""


async def retrying(attempt: Callable[[], Awaitable[T]]) -> T:
    """Runs a transaction again if it raced. A key that is violated every time is a fault, and is raised as one."""
    for _ in range(RACE_RETRIES):
        with suppress(Raced):
            return await attempt()
    try:
        return await attempt()
    except Raced as raced:
        if isinstance(raced.__cause__, asyncpg.ForeignKeyViolationError):
            raise raced.__cause__ from None
        raise


class Role(StrEnum):
    WRITE = "lorelog_write"
    QUERY = "lorelog_query"
    WORKER = "lorelog_worker"
    OPERATOR = "lorelog_operator"


@dataclass(frozen=True, slots=True)
class Transaction:
    """Runs statements, filling in their `:tenant`."""

    connection: "PoolConnectionProxy[Record]"
    tenant: int | None
    seconds: float | None = None

    @property
    def unhurried(self) -> "Transaction":
        """For a statement that reads all of a tenant. The watchdog still notices a frozen server."""
        return replace(self, seconds=UNHURRIED_SECONDS)

    async def fetch(self, statement: Statement, /, **values: object) -> list[Record]:
        bound = statement.bind({"tenant": self.tenant, **values})
        return await self.connection.fetch(statement.text, *bound, timeout=self.seconds)

    async def first(self, statement: Statement, /, **values: object) -> Record | None:
        return next(iter(await self.fetch(statement, **values)), None)

    async def one(self, statement: Statement, /, **values: object) -> Record:
        [row] = await self.fetch(statement, **values)
        return row

    async def execute(self, statement: Statement, /, **values: object) -> None:
        await self.fetch(statement, **values)


class Database:
    def __init__(self, pool: "asyncpg.Pool[Record]", watchdog: Watchdog) -> None:
        self._pool = pool
        self._watchdog = watchdog
        # For a read that many callers make at once.
        self.shared_reads = Batcher(most=200)
        self.read_turns = Turns(READS_OF_A_TENANT)

    @classmethod
    @asynccontextmanager
    async def open(cls, settings: Settings) -> AsyncIterator[Self]:
        """Connections are made on first use, so a process can start while Postgres is down."""
        settings.require("database_url")
        watchdog = Watchdog(settings.database_url, Connector(settings.database_prepared_statements))
        pool = await asyncpg.create_pool(
            settings.database_url,
            min_size=0,
            max_size=settings.database_pool_size,
            timeout=CONNECT_SECONDS,
            command_timeout=STATEMENT_SECONDS,
            connect=watchdog.connect,
            reset=_nothing_to_reset,
        )
        try:
            yield cls(pool, watchdog)
        finally:
            watchdog.close()
            with suppress(TimeoutError):
                await asyncio.wait_for(pool.close(), CONNECT_SECONDS)
            pool.terminate()

    @property
    def busy_connections(self) -> int:
        return self._pool.get_size() - self._pool.get_idle_size()

    @asynccontextmanager
    async def transaction(self, role: Role, tenant: int | None) -> AsyncIterator[Transaction]:
        """Switching role means row-level security holds even when the login is a superuser."""
        async with self._connection() as connection:
            try:
                await connection.execute(
                    _BEGIN.format(role=role, tenant="" if tenant is None else int(tenant))
                )
                yield Transaction(connection, tenant)
                await connection.execute("COMMIT")
            except BaseException:
                await _roll_back(connection)
                raise

    async def lone(self, statement: Statement, /, **values: object) -> list[Record]:
        """Run, in one round trip, a statement that sets its own role."""
        async with self._connection() as connection:
            return await Transaction(connection, None).fetch(statement, **values)

    @asynccontextmanager
    async def _connection(self) -> AsyncIterator["PoolConnectionProxy[Record]"]:
        with tracing.step("postgres"), _outages_refused(), self._watchdog.watching():
            async with self._pool.acquire(timeout=ACQUIRE_SECONDS) as connection:
                yield connection


async def _roll_back(connection: "PoolConnectionProxy[Record]") -> None:
    with suppress(asyncpg.InterfaceError, asyncpg.InternalClientError, *_OUTAGES):
        try:
            await connection.execute("ROLLBACK", timeout=CONNECT_SECONDS)
        except asyncio.CancelledError:
            # A caller that hung up is cancelled at every wait. Closing the connection rolls back too.
            with suppress(asyncpg.InterfaceError):
                connection.terminate()
            raise


@contextmanager
def _outages_refused() -> Iterator[None]:
    try:
        yield
    except _RACES as error:
        raise Raced("The request raced with another change. Try again.") from error
    except _UNMIGRATED as error:
        raise Unavailable("The database is not set up for this version: run `lorelog migrate`.") from error
    except (asyncpg.InvalidParameterValueError, asyncpg.InsufficientPrivilegeError) as error:
        # By the server's function rather than its message, which is in the server's language.
        if getattr(error, "server_source_function", "") != "call_string_check_hook":
            raise
        raise Unavailable(
            f"Postgres says: {error}. Run `lorelog migrate`, and grant this login its role."
        ) from error
    except _OUTAGES as error:
        raise Unavailable(f"Postgres is unavailable ({type(error).__name__}).") from error
    except (asyncpg.InterfaceError, asyncpg.InternalClientError) as error:
        # A value that can't be sent is our own fault. The rest are ways of saying the connection is gone.
        if isinstance(error, ValueError):
            raise
        raise Unavailable("The connection to Postgres was lost.") from error


async def _nothing_to_reset(_: Any) -> None:
    """Saves a round trip: no transaction leaves anything set."""
