"""Qdrant's own client, and points shaped like Lorelog's."""

from uuid import UUID

import httpx
from qdrant_client import QdrantClient, models

INT64_MIN, INT64_MAX = -(2**63), 2**63 - 1


def transport(stores):
    return httpx.HTTPTransport(uds=stores.qdrant_url.removeprefix("unix://"))


def connect(through):
    return QdrantClient(url="http://qdrant", check_compatibility=False, transport=through, timeout=60)


def create(qdrant, name, size=2, distance="Dot"):
    vectors = models.VectorParams(size=size, distance=distance)
    qdrant.create_collection(name, vectors, hnsw_config=models.HnswConfigDiff(m=0, payload_m=16))
    qdrant.create_payload_index(name, "space", models.KeywordIndexParams(type="keyword", is_tenant=True))
    for field, ranged in (("facets", False), ("occurred_at", True)):
        schema = models.IntegerIndexParams(type="integer", lookup=not ranged, range=ranged)
        qdrant.create_payload_index(name, field, schema)


def point_id(number):
    return str(UUID(int=number))


def point(number, vector, **payload):
    return models.PointStruct(id=point_id(number), vector=vector, payload={"space": "1:1", **payload})


def numbers(points):
    return [UUID(found.id).int for found in points]


def equals(key, value):
    return models.FieldCondition(key=key, match=models.MatchValue(value=value))


def among(key, values):
    return models.FieldCondition(key=key, match=models.MatchAny(any=values))


def between(key, **bounds):
    return models.FieldCondition(key=key, range=models.Range(**bounds))


NOON = 1_800_000_000_000_000
POINTS = [
    point(1, [4, 0], facets=[INT64_MAX, 7], passage=INT64_MAX, occurred_at=NOON),
    point(2, [3, 0], facets=[INT64_MAX - 1, 7], passage=INT64_MAX - 1, occurred_at=NOON + 1),
    point(3, [2, 0], facets=[INT64_MIN], passage=INT64_MIN, occurred_at=NOON + 2),
    point(4, [1, 0], facets=[], passage=0, occurred_at=-5, space="1:12"),
]
FILTERS = [
    (models.Filter(), [1, 2, 3, 4]),
    (models.Filter(must=[equals("space", "1:1")]), [1, 2, 3]),
    (models.Filter(must=equals("space", "1:12")), [4]),
    (models.Filter(must=[among("space", ["1:12", "9:9"])]), [4]),
    (models.Filter(must=[equals("facets", INT64_MAX)]), [1]),
    (models.Filter(must=[equals("passage", INT64_MAX - 1)]), [2]),
    (models.Filter(must=[equals("passage", 0)]), [4]),
    (models.Filter(must=[among("facets", [INT64_MIN, INT64_MAX - 1])]), [2, 3]),
    (models.Filter(must=[among("facets", [])]), []),
    (models.Filter(must=[equals("facets", 7), equals("facets", INT64_MAX)]), [1]),
    (models.Filter(must_not=[equals("facets", 7)]), [3, 4]),
    (models.Filter(must=[between("occurred_at", gt=NOON, lte=NOON + 1)]), [2]),
    (models.Filter(must=[between("occurred_at", lt=0)]), [4]),
    (models.Filter(must=[models.HasIdCondition(has_id=[point_id(3), point_id(9)])]), [3]),
    (
        models.Filter(
            should=[
                equals("space", "1:12"),
                models.Filter(must=[equals("facets", 7)], must_not=[equals("passage", INT64_MAX)]),
            ]
        ),
        [2, 4],
    ),
]
