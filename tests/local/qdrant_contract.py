"""Checks the Edge adapter against Qdrant's OpenAPI file, named by LORELOG_TEST_QDRANT_OPENAPI.

The file isn't part of the project, so plain `pytest` doesn't collect this module.
"""

import json
import os
import re
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

import httpx
import msgspec
import numpy as np
import pytest
from jsonschema import Draft202012Validator
from msgspec.structs import replace
from qdrant_client import models
from qdrant_client.http.exceptions import UnexpectedResponse

from lorelog.domain.facets import Filter
from lorelog.stores.qdrant.filters import whole_filter
from lorelog.stores.qdrant.searching import EXACT, RESCORED, ROUGH, search_body
from lorelog_local.edge import requests
from lorelog_local.edge.routes import OPERATIONS
from lorelog_local.stores import local_stores
from tests.local import vectors

SPEC = json.loads(Path(os.environ["LORELOG_TEST_QDRANT_OPENAPI"]).read_text())
# Each body we accept, and the schemas that Qdrant makes it from.
COUNTERPARTS = {
    requests.Turbo: ["TurboQuantQuantizationConfig"],
    requests.Quantization: ["TurboQuantization"],
    requests.QuantizedSearch: ["QuantizationSearchParams"],
    requests.Match: ["MatchValue", "MatchAny"],
    requests.Range: ["Range"],
    requests.Filter: ["Filter"],
    requests.Condition: ["Filter", "FieldCondition", "HasIdCondition"],
    requests.VectorParams: ["VectorParams"],
    requests.HnswConfig: ["HnswConfigDiff"],
    requests.CreateCollection: ["CreateCollection"],
    requests.KeywordIndex: ["KeywordIndexParams"],
    requests.IntegerIndex: ["IntegerIndexParams"],
    requests.CreateIndex: ["CreateFieldIndex"],
    requests.Point: ["PointStruct"],
    requests.Upsert: ["PointsList"],
    requests.Delete: ["PointIdsList", "FilterSelector"],
    requests.Nearest: ["NearestQuery"],
    requests.SearchParams: ["SearchParams"],
    requests.Query: ["QueryRequest"],
    requests.Count: ["CountRequest"],
    requests.Scroll: ["ScrollRequest"],
}


class Recorder(httpx.BaseTransport):
    def __init__(self, inner):
        self.inner, self.exchanges = inner, []

    def handle_request(self, request):
        reply = self.inner.handle_request(request)
        reply.read()
        self.exchanges.append((request, reply))
        return reply


@pytest.fixture(scope="module")
def exchanges(tmp_path_factory):
    with local_stores(tmp_path_factory.mktemp("contract"), ["qdrant"]) as stores:
        recorder = Recorder(vectors.transport(stores))
        qdrant = vectors.connect(recorder)
        qdrant.http.service_api.api_client.send_inner(httpx.Request("GET", "http://qdrant/readyz"))
        vectors.create(qdrant, "c")
        qdrant.collection_exists("c")
        qdrant.get_collections()
        qdrant.upsert("c", vectors.POINTS)
        for chosen, _ in vectors.FILTERS:
            qdrant.query_points("c", [1.0, 0.0], query_filter=chosen, with_payload=["passage"])
            qdrant.scroll("c", chosen, limit=1, with_vectors=True)
            qdrant.count("c", chosen)
        qdrant.query_points("c", [1.0, 0.0], search_params=models.SearchParams(exact=True))
        wanted = Filter(every=[1], shelves=[2], reaches=[3], since=datetime(2026, 1, 1, tzinfo=UTC))
        for skip, among, scoring in (([], None, ROUGH), ([4], None, RESCORED), ([], [4, 5], EXACT)):
            body = search_body(
                np.array([1.0, 0.0]), whole_filter("1:1", replace(wanted, among=among), skip), 5, scoring
            )
            search = httpx.Request("POST", "http://qdrant/collections/c/points/query", json=body)
            assert recorder.handle_request(search).status_code == 200
        qdrant.delete("c", [vectors.point_id(1)])
        qdrant.delete("c", vectors.FILTERS[1][0])
        for refused in (lambda: vectors.create(qdrant, "c"), lambda: qdrant.count("missing")):
            with suppress(UnexpectedResponse):
                refused()
        qdrant.delete_collection("c")
    return recorder.exchanges


def template(request):
    return re.sub(r"^/collections/[^/]+", "/collections/{collection_name}", request.url.path)


def operation(request):
    return SPEC["paths"][template(request)][request.method.lower()]


def as_json_schema(node):
    """OpenAPI 3.0 has `nullable` where JSON Schema has a null type."""
    if isinstance(node, list):
        return [as_json_schema(item) for item in node]
    if not isinstance(node, dict):
        return node
    schema = {name: as_json_schema(value) for name, value in node.items()}
    if schema.pop("nullable", False):
        return {"anyOf": [{"type": "null"}, schema]} if schema else {"type": "null"}
    return schema


COMPONENTS = as_json_schema(SPEC["components"])


def faults(value, described):
    schema = as_json_schema(described["content"]["application/json"]["schema"]) | {"components": COMPONENTS}
    return [error.message for error in Draft202012Validator(schema).iter_errors(value)]


def test_every_route_is_exercised(exchanges):
    seen = {(request.method, template(request)) for request, reply in exchanges if reply.status_code == 200}

    assert seen >= {(method, f"/collections/{{collection_name}}/{rest}") for method, rest in OPERATIONS}
    assert len(seen) == len(OPERATIONS) + 5
    assert {reply.status_code for _, reply in exchanges} == {200, 404, 409}


def test_every_request_is_one_that_qdrant_accepts(exchanges):
    for request, _ in exchanges:
        described = operation(request)
        assert set(request.url.params) <= {each["name"] for each in described.get("parameters", [])}
        if request.content:
            assert faults(json.loads(request.content), described["requestBody"]) == []


def test_every_reply_is_one_that_qdrant_could_give(exchanges):
    for request, reply in exchanges:
        described = operation(request)["responses"]["200" if reply.status_code == 200 else "4XX"]
        assert reply.headers["content-type"] in described["content"]
        if request.url.path != "/readyz":
            assert faults(reply.json(), described) == []


def test_the_check_notices_a_wrong_reply():
    described = SPEC["paths"]["/collections/{collection_name}/points/query"]["post"]["responses"]["200"]

    assert faults({"result": {"points": [{"id": 1, "score": 0.5}]}}, described)


def test_the_adapter_accepts_no_field_that_qdrant_lacks():
    assert set(COUNTERPARTS) == {*requests.Body.__subclasses__(), requests.Condition}
    for body, names in COUNTERPARTS.items():
        known = {field for name in names for field in SPEC["components"]["schemas"][name]["properties"]}
        assert {field.name for field in msgspec.structs.fields(body)} <= known
