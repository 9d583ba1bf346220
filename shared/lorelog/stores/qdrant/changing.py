"""Changes what Qdrant holds. Only workers import this, since qdrant-client is slow to load."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime

import httpx
from qdrant_client import AsyncQdrantClient
from qdrant_client import models as q
from qdrant_client.http.exceptions import ApiException, UnexpectedResponse

from lorelog.config.settings import Settings
from lorelog.stores.embeddings import Vector
from lorelog.stores.qdrant.points import TIMEOUT_SECONDS, VectorsUnavailable, payload_of, point_id, space_key
from lorelog.stores.qdrant.transport import QdrantTransport

# A quarter faster to scan than eight bits. Fewer gain no more, and lose the order among look-alikes.
_FOUR_BITS = q.TurboQuantization(turbo=q.TurboQuantQuantizationConfig(bits=q.TurboQuantBitSize.BITS4))
_SPACES_AT_A_TIME = 1000
_LOOKUP = q.IntegerIndexParams(type=q.IntegerIndexType.INTEGER, lookup=True, range=False, enable_hnsw=False)
_INDEXES: dict[str, q.PayloadSchemaParams] = {
    "space": q.KeywordIndexParams(type=q.KeywordIndexType.KEYWORD, is_tenant=True),
    "subject": _LOOKUP,
    "facets": _LOOKUP,
    "occurred_at": q.IntegerIndexParams(
        type=q.IntegerIndexType.INTEGER, lookup=False, range=True, enable_hnsw=False
    ),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Point:
    space: int
    subject: int
    passage: int
    facets: list[int]
    occurred_at: datetime
    vector: Vector


class Qdrant:
    def __init__(self, settings: Settings) -> None:
        self._shards, self._replicas = settings.qdrant_shards, settings.qdrant_replicas
        url = settings.qdrant_url
        socket = url.removeprefix("unix://") if url.startswith("unix://") else None
        self.client = AsyncQdrantClient(
            url=url if url and not socket else "http://localhost",
            timeout=TIMEOUT_SECONDS,
            check_compatibility=False,
            # Skips a search of every request for texts to embed, which we never send.
            cloud_inference=True,
            headers={"api-key": settings.qdrant_api_key} if settings.qdrant_api_key else None,
            transport=QdrantTransport(socket, settings.qdrant_ca_file),
        )

    async def close(self) -> None:
        await self.client.close()

    async def has(self, collection: str) -> bool:
        with outages_refused():
            return await self.client.collection_exists(collection)

    async def prepare(self, collection: str, dimensions: int) -> None:
        """Create whatever is missing of the collection and its indexes."""
        with outages_refused():
            try:
                await self.client.create_collection(
                    collection,
                    vectors_config=q.VectorParams(size=dimensions, distance=q.Distance.DOT),
                    # No graph: among many look-alikes, it can't reach a memory that is like none of them.
                    hnsw_config=q.HnswConfigDiff(m=0, payload_m=0),
                    quantization_config=_FOUR_BITS,
                    shard_number=self._shards,
                    replication_factor=self._replicas,
                    # With no number of replicas given, this too is Qdrant's own, which is 1.
                    write_consistency_factor=self._replicas and self._replicas // 2 + 1,
                )
            except UnexpectedResponse as error:
                if error.status_code != httpx.codes.CONFLICT:
                    raise
            for field, schema in _INDEXES.items():
                await self.client.create_payload_index(collection, field, schema, wait=True)

    async def drop(self, collection: str) -> None:
        with outages_refused():
            await self.client.delete_collection(collection)

    def of_tenant(self, collection: str, tenant: int) -> "TenantVectors":
        return TenantVectors(self.client, collection, tenant)


@dataclass(frozen=True, slots=True)
class TenantVectors:
    """Nothing is changed without naming its tenant, except by a repair."""

    _client: AsyncQdrantClient
    _collection: str
    _tenant: int

    async def upsert(self, points: Sequence[Point]) -> None:
        structs = [
            q.PointStruct(
                id=point_id(point.subject, point.passage),
                vector=point.vector.tolist(),
                payload=payload_of(self._tenant, point.space, point.subject, point.facets, point.occurred_at),
            )
            for point in points
        ]
        with outages_refused():
            await self._client.upsert(self._collection, structs, wait=True)

    async def prune(self, space: int, subjects: Sequence[int], keep: Sequence[tuple[int, int]]) -> None:
        """Delete the subjects' points, except the (subject, passage) pairs in `keep`."""
        stale = q.Filter(
            must=[self._in_space(space), _any("subject", subjects)],
            must_not=[q.HasIdCondition(has_id=[point_id(*pair) for pair in keep])] if keep else None,
        )
        with outages_refused():
            await self._client.delete(self._collection, q.FilterSelector(filter=stale), wait=True)

    async def drop_spaces(self, spaces: Sequence[int]) -> None:
        for start in range(0, len(spaces), _SPACES_AT_A_TIME):
            names = [self._space(space) for space in spaces[start : start + _SPACES_AT_A_TIME]]
            doomed = q.Filter(must=[q.FieldCondition(key="space", match=q.MatchAny(any=names))])
            with outages_refused():
                await self._client.delete(self._collection, q.FilterSelector(filter=doomed), wait=True)

    def _in_space(self, space: int) -> q.FieldCondition:
        return q.FieldCondition(key="space", match=q.MatchValue(value=self._space(space)))

    def _space(self, space: int) -> str:
        return space_key(self._tenant, space)


def _any(key: str, values: Sequence[int]) -> q.FieldCondition:
    return q.FieldCondition(key=key, match=q.MatchAny(any=list(values)))


@contextmanager
def outages_refused() -> Iterator[None]:
    try:
        yield
    except UnexpectedResponse as error:
        raise VectorsUnavailable(f"Qdrant answered {error.status_code}.") from error
    except (ApiException, httpx.HTTPError) as error:
        raise VectorsUnavailable("Qdrant can't be reached.") from error
