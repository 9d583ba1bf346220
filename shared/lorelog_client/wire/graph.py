"""The knowledge graph."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from lorelog_client.wire.finding import Hit
from lorelog_client.wire.values import PROSE, Id, Limit, Request, Status


class RelatedMemories(Request, kw_only=True):
    memory_id: Id | None = None
    entity: Annotated[Id, PROSE] | None = None
    depth: Annotated[Limit, Meta(description="At most 3")] = 1
    limit: Annotated[Limit, Meta(description="At most 100")] = 20


class Neighbour(Hit, kw_only=True):
    depth: int
    why: list[str]


class Related(Struct, kw_only=True):
    results: list[Neighbour]
    entities: Annotated[list[str], Meta(description="What the starting memory mentions")]
    more: Annotated[bool, Meta(description="`limit` left some out")] = False
    longer_names: Annotated[
        list[str], Meta(description="Names among the results that `entity` is part of")
    ] = []
    degraded: list[str]


class SpaceGraph(Request, kw_only=True):
    limit: Annotated[Limit, Meta(description="Memories, newest first. At most 1,000")] = 200


class Node(Struct, kw_only=True):
    id: Annotated[str, Meta(description="A memory's id, or `entity:` or `session:` and a name")]
    type: Literal["memory", "entity", "session"]
    label: str
    kind: Annotated[str, Meta(description="A memory's kind; or tag, name, identifier, path, url or ticket")]
    status: Status = "active"


class Edge(Struct, frozen=True, kw_only=True):
    source: str
    target: str
    type: Literal["mentions", "supersedes", "contradicts", "session", "similar", "link"]
    relation: Annotated[str | None, Meta(description="The caller's word for a link")] = None


class Graph(Struct, kw_only=True):
    nodes: list[Node]
    edges: list[Edge]
    truncated: Annotated[bool, Meta(description="The space has more memories than are shown")]
    degraded: list[str]
