"""The vector index: the passages closest in meaning to a query."""

import asyncio
from dataclasses import dataclass, field

import structlog

from lorelog.call import Call
from lorelog.domain.facets import Filter
from lorelog.embedder import EmbedderError, Model, Vector
from lorelog.queries.view import View
from lorelog.vectors import VectorsUnavailable

logger = structlog.get_logger()
# One long text can fill a whole reply from Qdrant. It is then asked again without what it already gave.
ROUNDS = 3
ENOUGH_SUBJECTS = 20
NO_EMBEDDER = "vectors: the query could not be embedded, so this reply is by keyword only"
NO_INDEX = (
    "vectors: the vector index is unavailable, so only memories that share a word with the query are found"
)


@dataclass
class Meaning:
    """As much as could be learned: a failure of the embedder or of Qdrant only degrades a recall."""

    model: Model | None = None
    vector: Vector | None = None
    nearest: list[tuple[int, int]] = field(default_factory=list)
    degraded: list[str] = field(default_factory=list)


async def match_meaning(call: Call, view: View, query: str, wanted: Filter, limit: int) -> Meaning:
    meaning = Meaning()
    index = call.core.qdrant.of_tenant(view.vectors.collection, call.key.tenant)
    try:
        async with asyncio.timeout(call.core.settings.vector_search_seconds):
            embedder = await call.core.embedders.get(view.vectors.model)
            meaning.model, meaning.vector = embedder.model, await embedder.embed_query(query)
            for _ in range(ROUNDS):
                seen = list({subject for subject, _ in meaning.nearest})
                if len(seen) >= ENOUGH_SUBJECTS:
                    break
                found = await index.nearest(view.space.space, meaning.vector, wanted, limit, skip=seen)
                meaning.nearest += found
                if len(found) < limit:
                    break
    except (EmbedderError, VectorsUnavailable, TimeoutError) as error:
        logger.warning("recall_degraded", cause=str(error) or "timed out")
        meaning.degraded.append(NO_EMBEDDER if meaning.vector is None else NO_INDEX)
    return meaning
