"""A tenant that never retries, on the API that is never harmed. It sees what an outage looks like."""

import asyncio
import time
from collections import defaultdict
from contextlib import asynccontextmanager

import pytest

from tests.repair.repairing import CAT, CAT_BY_MEANING
from tests.support.agents import Refused, ids
from tests.support.stack import until


class Witness:
    def __init__(self, agent):
        self._agent = agent
        self.refusal_seconds = defaultdict(list)

    async def begin(self):
        self._cat = await self._agent.store(CAT)
        # Never touched again, so that only a refill can put it back into Redis.
        await self._agent.start_session(description="Watching")

    @asynccontextmanager
    async def writing_just_before(self):
        """A forget and a write, acknowledged at the last moment, must outlast whatever the block does."""
        forgotten = await self._agent.store("A doomed thought.")
        await self._agent.forget(memory_id=forgotten)
        kept = await self._agent.store("The last word.")
        yield
        with pytest.raises(Refused, match="forgotten"):
            await self._agent.get_memory(memory_id=forgotten)
        assert (await self._agent.get_memory(memory_id=kept))["content"] == "The last word."
        await self._agent.forget(memory_id=kept)

    async def during(self, victim, harm):
        agent = self._agent
        if victim == "Postgres":
            await asyncio.gather(
                self._refused(agent.store(CAT), harm), self._refused(agent.recall(query="x"), harm)
            )
            return
        passing = await agent.store("A passing thought.")
        reply = await agent.recall(query="radiator")
        assert self._cat in ids(reply)
        if victim == "every worker" or (victim == "Qdrant" and harm != "wiped"):
            assert reply["degraded"]
        if victim.startswith("node") and harm == "killed":
            # The other two must go on taking vectors, and answering.
            await until(self.sees_all_well)
        await agent.forget(memory_id=passing)

    async def sees_all_well(self):
        try:
            reply = await self._agent.recall(query=CAT_BY_MEANING)
            assert ids(reply) == [self._cat] or reply["degraded"], (
                "a recall missed a vector, and didn't say so"
            )
            return not reply["degraded"] and not any((await self._agent.my_memory_stats())["lag"].values())
        except Refused as refusal:
            assert refusal.status == 503
            return False

    async def _refused(self, call, harm):
        began = time.monotonic()
        with pytest.raises(Refused, match="Postgres") as refusal:
            await call
        assert refusal.value.status == 503
        self.refusal_seconds[harm].append(time.monotonic() - began)
