import asyncio
from contextlib import ExitStack

import pytest
import redis

from lorelog.stores.redis import notifications
from tests.faults.signals import frozen


@pytest.mark.parametrize("cancelled", [False, True])
async def test_a_watch_that_cannot_be_ended_gives_its_connection_back(stack, monkeypatch, cancelled):
    """arq watches a key both to queue a job and to start one."""
    monkeypatch.setattr(notifications, "REDIS_TIMEOUT_SECONDS", 0.5)
    client = notifications.connect(f"{stack.stores.redis_url}?max_connections=1")

    with ExitStack() as outage, pytest.raises((TimeoutError, redis.TimeoutError)):
        async with asyncio.timeout(None) as limit, client.pipeline() as watching:
            await watching.watch("watched")
            outage.enter_context(frozen(stack.stores.children["redis"].process.pid))
            if cancelled:
                limit.reschedule(asyncio.get_running_loop().time() + 0.1)

    assert await client.ping()
    await client.aclose()
