"""Keeps a Qdrant collection in place for each vector generation, has a lost one refilled, and drops retired ones."""

import asyncio

import structlog

from lorelog.app.core import Core
from lorelog.stores.postgres import Role, statements
from lorelog.stores.postgres.generations import Generation, load_generations

SQL = statements(__file__)
logger = structlog.get_logger()
# Time for the reads that began on a generation to finish.
RETIREMENT_SECONDS = 3
# Time for the reads that took a lost collection for whole to find it missing, and say so, rather than empty.
LOSS_SECONDS = 1


class Collections:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._prepared: set[str] = set()

    async def check(self) -> None:
        async with self._core.db.transaction(Role.WORKER, None) as tx:
            generations = await load_generations(tx)
        await drop_retired(self._core)
        await self._core.embedders.keep_only(generation.model for generation in generations)
        for generation in generations:
            if generation.collection:
                await self.ensure(generation)

    async def ensure(self, generation: Generation) -> None:
        core = self._core
        exists = await core.qdrant.has(generation.collection)
        if exists and generation.collection in self._prepared:
            return
        embedder = await core.embedders.get(generation.model)
        if not exists:
            logger.info("creating_collection", collection=generation.collection)
            # Before creating it: after a crash in between, it is still missing and this is done again.
            async with core.db.transaction(Role.WORKER, None) as tx:
                was_filled = await tx.fetch(SQL["was_filled"], generation=generation.generation)
                await tx.execute(SQL["start_over"], generation=generation.generation)
            if was_filled:
                await asyncio.sleep(LOSS_SECONDS)
        await core.qdrant.prepare(generation.collection, embedder.model.dimensions)
        async with core.db.transaction(Role.WORKER, None) as tx:
            await tx.execute(SQL["retry_now"], generation=generation.generation)
        self._prepared.add(generation.collection)


async def drop_retired(core: Core) -> None:
    """The row goes last, so whatever an interruption leaves behind is found again."""
    async with core.db.transaction(Role.WORKER, None) as tx:
        retired = await tx.fetch(SQL["retired"], seconds=RETIREMENT_SECONDS)
    for generation, collection, tenants in retired:
        for tenant in tenants:
            async with core.db.transaction(Role.WORKER, tenant) as tx:
                # First, since that waits for a batch still under way.
                await tx.execute(SQL["drop_checkpoint"], generation=generation)
                await tx.unhurried.execute(SQL["drop_embeddings"], generation=generation)
        await core.qdrant.drop(collection)
        async with core.db.transaction(Role.WORKER, None) as tx:
            await tx.execute(SQL["drop_generation"], generation=generation)
