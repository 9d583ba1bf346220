"""Finds the passages closest in meaning to a query. A failure of the embedder or of Qdrant only degrades a reply."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

import structlog

from lorelog.domain.facets import Filter
from lorelog.domain.ranking.inputs import Reading, Scale
from lorelog.runtime.turns import Turns
from lorelog.stores.embeddings import EmbedderError
from lorelog.stores.embeddings.embedders import Embedders
from lorelog.stores.embeddings.files import ENDPOINT_PREFIX
from lorelog.stores.postgres.generations import Generation
from lorelog.stores.qdrant.points import VectorsUnavailable
from lorelog.stores.qdrant.searching import Searcher

logger = structlog.get_logger()
NO_EMBEDDER = "vectors: the query could not be embedded, so this reply is by keyword only"
NO_INDEX = (
    "vectors: the vector index is unavailable, so only memories that share a word with the query are found"
)
# A subject and one of its passages. None stands for any of them.
Pair = tuple[int, int | None]
ROUNDS = 3
ENOUGH_SUBJECTS = 20


class Scan(NamedTuple):
    space: int
    # How many the space has.
    passages: int
    wanted: Filter
    limit: int


@dataclass(frozen=True)
class Nearest:
    reading: Reading | None
    # For each search. Empty if it is degraded.
    found: list[list[Pair]] = field(default_factory=list)
    degraded: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class VectorSearch:
    embedders: Embedders
    searcher: Searcher
    seconds: float
    # At a model that runs in this process.
    turns: Turns

    def scale(self, generation: Generation) -> Scale | None:
        """None until the model has loaded."""
        embedder = self.embedders.loaded(generation.model)
        return embedder.model.scale if embedder else None

    async def nearest(
        self,
        generation: Generation,
        tenant: int,
        text: str,
        searches: Sequence[Scan],
    ) -> Nearest:
        reading, is_remote = None, generation.model.startswith(ENDPOINT_PREFIX)
        try:
            async with asyncio.timeout(self.seconds):
                embedder = await self.embedders.get(generation.model)
                async with nullcontext() if is_remote else self.turns.of(tenant):
                    reading = Reading(await embedder.embed_query(text), embedder.model.scale)
            index = self.searcher.of_tenant(generation.collection, tenant)
            async with asyncio.timeout(self.seconds):
                found = [
                    await diversified(
                        partial(index.nearest, space, reading.vector, wanted, limit, passages=passages), limit
                    )
                    for space, passages, wanted, limit in searches
                ]
            return Nearest(reading, found)
        except (EmbedderError, VectorsUnavailable, TimeoutError) as error:
            logger.warning("recall_degraded", cause=str(error) or "timed out")
            return Nearest(reading, degraded=[NO_INDEX if reading else NO_EMBEDDER])


async def diversified(search: Callable[[list[int]], Awaitable[Sequence[Pair]]], limit: int) -> list[Pair]:
    """Asks again, skipping the subjects it has, while one long text's passages fill the reply."""
    found: list[Pair] = []
    for _ in range(ROUNDS):
        subjects = list({subject for subject, _ in found})
        if len(subjects) >= min(limit // 2, ENOUGH_SUBJECTS):
            break
        more = await search(subjects)
        found += more
        if len(more) < limit:
            break
    return found
