"""The vector index: the passages closest in meaning to a query."""

import asyncio
from dataclasses import dataclass, field
from functools import partial

import structlog

from lorelog.call import Call
from lorelog.domain.facets import Filter
from lorelog.domain.ranking.inputs import Reading
from lorelog.embedder import EmbedderError
from lorelog.points import VectorsUnavailable
from lorelog.queries.crowding import Pair, uncrowded
from lorelog.queries.view import View

logger = structlog.get_logger()
NO_EMBEDDER = "vectors: the query could not be embedded, so this reply is by keyword only"
NO_INDEX = (
    "vectors: the vector index is unavailable, so only memories that share a word with the query are found"
)


@dataclass
class Meaning:
    """As much as could be learned: a failure of the embedder or of Qdrant only degrades a recall."""

    reading: Reading | None = None
    nearest: list[Pair] = field(default_factory=list)
    degraded: list[str] = field(default_factory=list)


async def match_meaning(call: Call, view: View, query: str, wanted: Filter, limit: int) -> Meaning:
    meaning = Meaning()
    index = call.core.searcher.of_tenant(view.vectors.collection, call.key.tenant)
    try:
        async with asyncio.timeout(call.core.settings.vector_search_seconds):
            embedder = await call.core.embedders.get(view.vectors.model)
            vector = await embedder.embed_query(query)
            meaning.reading = Reading(vector, embedder.model.scale)
            meaning.nearest = await uncrowded(
                partial(index.nearest, view.space.space, vector, wanted, limit), limit
            )
    except (EmbedderError, VectorsUnavailable, TimeoutError) as error:
        logger.warning("recall_degraded", cause=str(error) or "timed out")
        meaning.degraded.append(NO_EMBEDDER if meaning.reading is None else NO_INDEX)
    return meaning
