"""The part of Qdrant's request bodies that is implemented. Any other field is refused by name."""

from typing import Annotated, Any, Literal
from uuid import UUID

from msgspec import Meta, Struct

Int64 = Annotated[int, Meta(ge=-(2**63), le=2**63 - 1)]
Natural = Annotated[int, Meta(ge=0, le=2**31)]
Key = Annotated[str, Meta(pattern=r"^[\w-]+(\.[\w-]+)*$")]
Positive = Annotated[int, Meta(ge=1, le=2**31)]


class Body(Struct, forbid_unknown_fields=True):
    pass


class Match(Body):
    value: bool | Int64 | str | None = None
    any: list[Int64 | str] | None = None


class Range(Body):
    gte: float | None = None
    gt: float | None = None
    lte: float | None = None
    lt: float | None = None


class Filter(Body):
    must: "list[Condition] | Condition | None" = None
    should: "list[Condition] | Condition | None" = None
    must_not: "list[Condition] | Condition | None" = None


class Condition(Filter):
    """A field's condition, a set of ids or a further filter. Qdrant tells them apart by their fields."""

    key: Key | None = None
    match: Match | None = None
    range: Range | None = None
    has_id: list[UUID] | None = None


class VectorParams(Body):
    size: Annotated[int, Meta(ge=1, le=65_536)]
    distance: Literal["Dot", "Cosine"]


class HnswConfig(Body):
    m: Natural = 16
    payload_m: Natural | None = None


class Turbo(Body):
    bits: Literal["bits4"]


class Quantization(Body):
    turbo: Turbo


class CreateCollection(Body):
    vectors: VectorParams
    quantization_config: Quantization | None = None
    hnsw_config: HnswConfig | None = None
    # Taken so that a cluster's settings can be tried locally. There is one copy of one shard whatever they say.
    shard_number: Positive | None = None
    replication_factor: Positive | None = None
    write_consistency_factor: Positive | None = None


class KeywordIndex(Body, tag="keyword"):
    is_tenant: bool | None = None
    enable_hnsw: bool | None = None


class IntegerIndex(Body, tag="integer"):
    lookup: bool | None = None
    range: bool | None = None
    enable_hnsw: bool | None = None


class CreateIndex(Body):
    field_name: Key
    field_schema: Literal["keyword", "integer"] | KeywordIndex | IntegerIndex


class Point(Body):
    id: UUID
    vector: list[float]
    payload: dict[str, Any] | None = None


class Upsert(Body):
    points: list[Point]


class Delete(Body):
    points: list[UUID] | None = None
    filter: Filter | None = None


class Nearest(Body):
    nearest: list[float]


class QuantizedSearch(Body):
    ignore: bool = False
    rescore: bool | None = None
    oversampling: Annotated[float, Meta(ge=1)] | None = None


class SearchParams(Body):
    quantization: QuantizedSearch | None = None
    exact: bool = False


class Query(Body):
    query: list[float] | Nearest
    filter: Filter | None = None
    params: SearchParams | None = None
    limit: Positive = 10
    with_payload: bool | list[Key] = False
    with_vector: bool = False


class Count(Body):
    filter: Filter | None = None
    exact: bool = True


class Scroll(Body):
    filter: Filter | None = None
    limit: Positive = 10
    offset: UUID | None = None
    with_payload: bool | list[Key] = True
    with_vector: bool = False
