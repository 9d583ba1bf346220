"""Keeps a Qdrant collection in place for each vector generation, and has a lost one refilled."""

import structlog

from lorelog.core import Core
from lorelog.database import Role, statements
from lorelog.generations import Generation, load_generations

SQL = statements(__file__)
logger = structlog.get_logger()


class Collections:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._prepared: set[str] = set()

    async def check(self) -> None:
        async with self._core.db.transaction(Role.WORKER, None) as tx:
            generations = await load_generations(tx)
        for generation in generations:
            if generation.collection:
                await self._check(generation)

    async def _check(self, generation: Generation) -> None:
        core = self._core
        exists = await core.qdrant.has(generation.collection)
        if exists and generation.collection in self._prepared:
            return
        embedder = await core.embedders.get(generation.model)
        if not exists:
            logger.info("creating_collection", collection=generation.collection)
            # Before creating it: after a crash in between, it is still missing and this is done again.
            async with core.db.transaction(Role.WORKER, None) as tx:
                await tx.execute(SQL["start_over"], generation=generation.generation)
        await core.qdrant.prepare(generation.collection, embedder.model.dimensions)
        async with core.db.transaction(Role.WORKER, None) as tx:
            await tx.execute(SQL["retry_now"], generation=generation.generation)
        self._prepared.add(generation.collection)
