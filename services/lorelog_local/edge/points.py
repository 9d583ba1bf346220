"""The operations on one collection. Each returns the `result` of Qdrant's reply."""

from typing import Any

import qdrant_edge as edge
from msgspec.structs import asdict

from lorelog.domain.errors import Invalid
from lorelog_local.edge import requests
from lorelog_local.edge.filters import edge_filter
from lorelog_local.edge.shard import Shard

Result = dict[str, Any]
COMPLETED: Result = {"status": "completed"}
EMPTY = "Bad request: Empty update request"


def create_index(shard: Shard, request: requests.CreateIndex) -> Result:
    schema: edge.KeywordIndexParams | edge.IntegerIndexParams
    match request.field_schema:
        case requests.KeywordIndex(is_tenant, enable_hnsw):
            schema = edge.KeywordIndexParams(is_tenant=is_tenant, enable_hnsw=enable_hnsw)
        case requests.IntegerIndex(lookup, ranged, enable_hnsw):
            schema = edge.IntegerIndexParams(lookup, ranged, enable_hnsw=enable_hnsw)
        case name:
            schema = edge.KeywordIndexParams() if name == "keyword" else edge.IntegerIndexParams()
    shard.update(edge.UpdateOperation.create_field_index(request.field_name, schema))
    return COMPLETED


def upsert(shard: Shard, request: requests.Upsert) -> Result:
    if not request.points:
        raise Invalid(EMPTY)
    points = [edge.Point(point.id, shard.check(point.vector), point.payload) for point in request.points]
    shard.update(edge.UpdateOperation.upsert_points(points), len(points))
    return COMPLETED


def delete(shard: Shard, request: requests.Delete) -> Result:
    match request:
        case requests.Delete(points=[], filter=None):
            raise Invalid(EMPTY)
        case requests.Delete(points=list(ids), filter=None):
            shard.update(edge.UpdateOperation.delete_points([*ids]), len(ids))
        case requests.Delete(points=None, filter=requests.Filter() as chosen):
            doomed = edge_filter(chosen)
            points = shard.engine.count(edge.CountRequest(filter=doomed))
            shard.update(edge.UpdateOperation.delete_points_by_filter(doomed), points)
        case _:
            raise Invalid("Give exactly one of `points` and `filter`.")
    return COMPLETED


def query(shard: Shard, request: requests.Query) -> Result:
    vector = request.query if isinstance(request.query, list) else request.query.nearest
    params = request.params or requests.SearchParams()
    quantized = edge.QuantizationSearchParams(**asdict(params.quantization)) if params.quantization else None
    hits = shard.engine.query(
        edge.QueryRequest(
            query=edge.Query.Nearest(shard.check(vector)),
            filter=_filter(request.filter),
            params=edge.SearchParams(exact=params.exact, quantization=quantized),
            limit=request.limit,
            with_payload=request.with_payload,
            with_vector=request.with_vector,
        )
    )
    return {"points": [_point(hit) | {"version": hit.version, "score": hit.score} for hit in hits]}


def count(shard: Shard, request: requests.Count) -> Result:
    return {"count": shard.engine.count(edge.CountRequest(request.exact, _filter(request.filter)))}


def scroll(shard: Shard, request: requests.Scroll) -> Result:
    records, following = shard.engine.scroll(
        edge.ScrollRequest(
            request.offset, request.limit, _filter(request.filter), request.with_payload, request.with_vector
        )
    )
    return {"points": [_point(record) for record in records], "next_page_offset": following}


def _filter(given: requests.Filter | None) -> edge.Filter | None:
    return edge_filter(given) if given else None


def _point(found: edge.ScoredPoint | edge.Record) -> Result:
    point: Result = {"id": found.id}
    if (payload := found.payload) is not None:
        point["payload"] = payload
    if (vector := found.vector) is not None:
        point["vector"] = vector
    return point
