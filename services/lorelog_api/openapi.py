"""The OpenAPI description, derived from the routes and their operations' types."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from importlib.metadata import version
from typing import Any

import msgspec
from litestar import get
from litestar.handlers import HTTPRouteHandler

from lorelog_api.problems import MEDIA_TYPE
from lorelog_api.query import QUERY_ROUTES
from lorelog_api.rest import EVENT_STREAM, PATH_PARAMETER, Route
from lorelog_api.write import WRITE_ROUTES

Json = dict[str, Any]
_OBJECT = {"type": "object", "additionalProperties": True}


class Problem(msgspec.Struct):
    """An error, as RFC 9457 describes it. `detail` names the cause."""

    type: str
    title: str
    status: int
    detail: str


def openapi_handler(routes: Sequence[Route]) -> HTTPRouteHandler:
    document = cache(lambda: describe(routes))

    @get("/openapi.json")
    async def openapi() -> Json:
        return document()

    return openapi


def describe(routes: Sequence[Route]) -> Json:
    types = [
        Problem,
        *(kind for route in routes for kind in (route.operation.request, route.operation.reply) if kind),
    ]
    _, schemas = msgspec.json.schema_components(types, ref_template="#/components/schemas/{name}")
    schemas = _with_open_objects(schemas)
    paths: dict[str, Json] = defaultdict(dict)
    for route in routes:
        paths[route.path][route.method.lower()] = _operation(route, schemas[route.operation.request.__name__])
    return {
        "openapi": "3.1.0",
        "info": {"title": "Lorelog", "version": version("lorelog"), "license": {"name": "MIT"}},
        "security": [{"key": []}],
        "paths": paths,
        "components": {
            "schemas": {name: _without_defaults(schema) for name, schema in schemas.items()},
            "securitySchemes": {"key": {"type": "http", "scheme": "bearer"}},
        },
    }


def _with_open_objects(schema: Any) -> Any:
    """Generators take an object of which nothing more is said for an empty one."""
    if isinstance(schema, list):
        return [_with_open_objects(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    is_open = schema.get("type") == "object" and not schema.keys() & {"properties", "additionalProperties"}
    return {name: _with_open_objects(each) for name, each in schema.items()} | (
        {"additionalProperties": True} if is_open else {}
    )


def _without_defaults(schema: Json) -> Json:
    """Generators take a component's field that has a `default` for one that is always there."""
    fields = {
        name: {"x-default" if key == "default" else key: value for key, value in field.items()}
        for name, field in schema["properties"].items()
    }
    return schema | {"properties": fields}


def _operation(route: Route, request: Json) -> Json:
    in_path = PATH_PARAMETER.findall(route.path)
    fields = {name: schema for name, schema in request["properties"].items() if name not in in_path}
    required = [name for name in request["required"] if name in fields]
    reply = {
        media_type: {"schema": _OBJECT if media_type == "application/json" else {"type": "string"}}
        for media_type in (*route.downloads, *([EVENT_STREAM] if route.streams_as else []))
    }
    if route.operation.reply:
        reply = _content("application/json", route.operation.reply) | reply
    space = {"type": "string", "maxLength": 200, "description": "Defaults to the key's space, else `default`"}
    described: Json = {
        "operationId": route.name,
        "summary": route.summary,
        "description": f"Needs the `{route.operation.scope}` scope.",
        "parameters": [
            *(_parameter(name, "path", request["properties"][name], required=True) for name in in_path),
            _parameter("space", "query", space),
            _parameter("Lorelog-Space", "header", space),
        ],
        "responses": {
            "200": {"description": "It was there already" if route.creates else "Done", "content": reply},
            **({"201": {"description": "Created", "content": reply}} if route.creates else {}),
            "default": {"description": "Refused", "content": _content(MEDIA_TYPE, Problem)},
        },
    }
    if route.operation.writes:
        described["parameters"].append(
            _parameter("Idempotency-Key", "header", {"type": "string", "maxLength": 255})
        )
    if route.uploads:
        file = {"schema": {"type": "string", "format": "binary"}}
        described["requestBody"] = {"required": True, "content": {"application/octet-stream": file}}
    if not route.has_body:
        described["parameters"] += [
            _parameter(n, "query", s, required=n in required) for n, s in fields.items()
        ]
    elif fields:
        body = request | {"properties": fields, "required": required}
        described["requestBody"] = {
            "required": bool(required),
            "content": {"application/json": {"schema": body}},
        }
    return described


def _parameter(name: str, place: str, schema: Json, *, required: bool = False) -> Json:
    as_json = schema.get("type") == "object"
    shape = {"content": {"application/json": {"schema": schema}}} if as_json else {"schema": schema}
    return {"name": name, "in": place, "required": required, **shape}


def _content(media_type: str, kind: type) -> Json:
    return {media_type: {"schema": {"$ref": f"#/components/schemas/{kind.__name__}"}}}


if __name__ == "__main__":
    print(msgspec.json.encode(describe(WRITE_ROUTES + QUERY_ROUTES)).decode())
