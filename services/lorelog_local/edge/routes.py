"""Which of Qdrant's routes exist here, and what each does."""

from collections.abc import Callable
from typing import Any

from msgspec.json import decode

from lorelog_local.edge import points, requests
from lorelog_local.edge.shard import Shard
from lorelog_local.edge.shards import Shards

# Under /collections/{name}/
OPERATIONS: dict[tuple[str, str], tuple[type[requests.Body], Callable[[Shard, Any], points.Result]]] = {
    ("PUT", "index"): (requests.CreateIndex, points.create_index),
    ("PUT", "points"): (requests.Upsert, points.upsert),
    ("POST", "points/delete"): (requests.Delete, points.delete),
    ("POST", "points/query"): (requests.Query, points.query),
    ("POST", "points/count"): (requests.Count, points.count),
    ("POST", "points/scroll"): (requests.Scroll, points.scroll),
}


def writes(method: str, path: str) -> bool:
    return method in ("PUT", "DELETE") or path.endswith("/points/delete")


def route(shards: Shards, method: str, path: str, body: bytes) -> object:
    match method, path.split("/", 3)[1:]:
        case "GET", ["collections"]:
            return {"collections": [{"name": name} for name in shards.open]}
        case "GET", ["collections", name, "exists"]:
            return {"exists": name in shards.open}
        case "PUT", ["collections", name]:
            shards.create(name, decode(body, type=requests.CreateCollection))
            return True
        case "DELETE", ["collections", name]:
            return shards.delete(name)
        case _, ["collections", name, rest] if (method, rest) in OPERATIONS:
            kind, operation = OPERATIONS[method, rest]
            return operation(shards.get(name), decode(body, type=kind))
    raise NotImplementedError(f"{method} {path} is not implemented by Lorelog's local Qdrant.")
