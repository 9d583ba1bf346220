"""Tells workers that a tenant's log has grown. All use of arq is in this module.

A job is only a notification: the log is the outbox, and the sweeper finds whatever a lost job would have.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from typing import Any, cast

import msgspec
import structlog
from arq.connections import ArqRedis
from arq.worker import Worker, func
from redis import ConnectionError, RedisError

from lorelog.domain.errors import SetupError
from lorelog.stores.redis.pipeline import ReleasingPipeline
from lorelog.telemetry import tracing

logger = structlog.get_logger()
JOB = "catch_up"
QUEUE = "lorelog:jobs"
# Rung after each job is queued. Polling often enough to be as prompt would take a tenth of a core.
BELL = "lorelog:bell"
BELL_WAIT_SECONDS = 0.5
# Only while there are jobs in the queue.
POLL_SECONDS = 0.005
JOB_LIFE_SECONDS = 60
REDIS_TIMEOUT_SECONDS = 1
RECONNECT_SECONDS = 1
# A job costs more than the write that it tells of, so a process sends no more than one in this time.
SPACING_SECONDS = 0.015
MAX_TRACED_WRITES = 100


class _Redis(ArqRedis):
    def pipeline(self, transaction: bool = True, shard_hint: str | None = None) -> ReleasingPipeline:
        return ReleasingPipeline(self.connection_pool, self.response_callbacks, transaction, shard_hint)


def connect(url: str) -> ArqRedis:
    """Nothing connects until it is used. With no URL, for work that needs no Redis, any use fails."""
    try:
        redis: ArqRedis = _Redis.from_url(
            url or "unix:///dev/null",
            socket_timeout=REDIS_TIMEOUT_SECONDS,
            socket_connect_timeout=REDIS_TIMEOUT_SECONDS,
            # Once more on a new connection: pooled ones die when Redis restarts.
            retry_on_error=[ConnectionError],
            # redis-py would take any certificate that a trusted authority had signed, for whatever host.
            **({"ssl_check_hostname": True} if url.startswith("rediss:") else {}),
        )
    except ValueError as error:
        raise SetupError(f"LORELOG_REDIS_URL is not valid: {error}") from None
    # arq's default is pickle, which would let anyone who can write to Redis run code in a worker.
    redis.job_serializer = msgspec.json.encode
    redis.default_queue_name = QUEUE
    return redis


async def require_single_redis(redis: ArqRedis) -> None:
    """arq's transactions span keys, which a cluster refuses. A Redis that is down is no reason not to start."""
    with suppress(RedisError, OSError):
        info = await redis.info()
        # Valkey has its own name for it.
        mode = info.get("redis_mode") or info.get("server_mode")
        if mode == "sentinel" or info.get("cluster_enabled"):
            raise SetupError(
                f"Lorelog can't use Redis {'Sentinel' if mode == 'sentinel' else 'Cluster'}. "
                "Set LORELOG_REDIS_URL to a single primary, with cluster mode off."
            )


class Notifications:
    def __init__(self, redis: ArqRedis) -> None:
        self._redis = redis
        # For each tenant, the position and `traceparent` of the writes that are being traced.
        self._unsent: dict[int, list[tuple[int, str]]] = {}
        self._sender: asyncio.Task[None] | None = None

    def trace(self, tenant: int, position: int, traceparents: Iterable[str]) -> None:
        """Have the tenant's next job carry a write's traces to the projections."""
        for traceparent in traceparents:
            traced = self._unsent.setdefault(tenant, [])
            if len(traced) < MAX_TRACED_WRITES:
                traced.append((position, traceparent))

    def send(self, tenant: int) -> None:
        """Returns at once. Writes that come close together share one job, whoever made them."""
        self._unsent.setdefault(tenant, [])
        if self._sender is None or self._sender.done():
            self._sender = asyncio.create_task(self._send_all())

    async def waiting(self) -> int:
        return int(await self._redis.zcard(QUEUE))

    async def close(self) -> None:
        if self._sender:
            await self._sender

    async def listen(self, on_notification: Callable[[int], None]) -> None:
        """Run an arq worker until cancelled, through any outage of Redis."""

        async def catch_up(ctx: dict[Any, Any], *args: Any, **_: Any) -> None:
            for tenant, traced in args:
                on_notification(tenant)
                if tracing.spans:
                    for position, traceparent in traced:
                        tracing.spans.heard_of_write(tenant, position, traceparent)

        while True:
            worker = Worker(
                [func(catch_up, name=JOB)],
                redis_pool=self._redis,
                queue_name=QUEUE,
                burst=True,
                poll_delay=POLL_SECONDS,
                max_jobs=100,
                job_timeout=5,
                keep_result=0,
                handle_signals=False,
                job_serializer=msgspec.json.encode,
                job_deserializer=msgspec.json.decode,
            )
            try:
                await require_single_redis(self._redis)
                while True:
                    rung = self._redis.blpop([BELL], BELL_WAIT_SECONDS)  # type: ignore[arg-type]
                    if await cast(Awaitable[object], rung) or await self.waiting():
                        await worker.async_run()
            except (RedisError, OSError) as error:
                logger.warning("jobs_unavailable", error=type(error).__name__)
            finally:
                await asyncio.gather(*worker.tasks.values(), return_exceptions=True)
            await asyncio.sleep(RECONNECT_SECONDS)

    async def _send_all(self) -> None:
        while self._unsent:
            notifications, self._unsent = list(self._unsent.items()), {}
            try:
                # No job id: arq refuses one that is running, which would lose this wake-up.
                await self._redis.enqueue_job(JOB, *notifications, _expires=JOB_LIFE_SECONDS)
                async with self._redis.pipeline(transaction=False) as ring:
                    ring.lpush(BELL, 1)
                    ring.ltrim(BELL, 0, 0)
                    await ring.execute()
            except (RedisError, OSError) as error:
                logger.warning("notifications_dropped", error=type(error).__name__)
                self._unsent.clear()
            await asyncio.sleep(SPACING_SECONDS)
