"""A space's knowledge graph as nodes and edges, for drawing."""

from collections.abc import Iterator, Mapping

import numpy as np

from lorelog.app.call import Call
from lorelog.domain import graph
from lorelog.domain.entries import state_of
from lorelog.domain.fields import title_of
from lorelog.domain.state import Memory
from lorelog.domain.text.entities import entity_key
from lorelog.graph.edges import edges_from, mean_vectors
from lorelog.graph.related import NO_SIMILARS
from lorelog.retrieval.view import current_view
from lorelog.stores.embeddings import EmbedderError, Model, Vector
from lorelog.stores.embeddings.embedders import Embedders
from lorelog.stores.postgres import statements
from lorelog_client.wire.graph import Edge, Graph, Node, SpaceGraph

SQL = statements(__file__)
MAX_LIMIT = 1000


async def space_graph(call: Call, request: SpaceGraph, *, embedders: Embedders) -> Graph:
    view = await current_view(call, "graph", "vectors")
    limit = min(request.limit, MAX_LIMIT)
    async with call.reading() as tx:
        rows = await tx.fetch(SQL["newest"], space=view.space.space, limit=limit + 1)
        memories = [state for row in rows[:limit] if isinstance(state := state_of(row["record"]), Memory)]
        ids = {memory.subject: memory.id for memory in memories}
        stored = await edges_from(tx, ids)
        vectors = await mean_vectors(tx, ids, view.vectors.generation)

    nodes = {
        m.id: Node(
            id=m.id, type="memory", label=title_of(m.fields), kind=m.fields.kind, status=m.fields.status
        )
        for m in memories
    }
    edges = []
    for memory in memories:
        if memory.replaced_by in ids:
            wrong = memory.fields.status == "revoked"
            edges.append(
                Edge(
                    source=ids[memory.replaced_by],
                    target=memory.id,
                    type="contradicts" if wrong else "supersedes",
                )
            )
        if session := memory.fields.session_id:
            target = f"session:{session}"
            nodes[target] = Node(id=target, type="session", label=session, kind="session")
            edges.append(Edge(source=memory.id, target=target, type="session"))
    for edge in stored:
        target = edge.name if edge.kind == graph.MEMORY else f"entity:{entity_key(edge.name)}"
        if edge.kind != graph.MEMORY:
            nodes.setdefault(target, Node(id=target, type="entity", label=edge.name, kind=edge.kind))
        if target in nodes:
            relation = edge.relation or None
            edges.append(
                Edge(
                    source=ids[edge.subject],
                    target=target,
                    type="link" if relation else "mentions",
                    relation=relation,
                )
            )
    try:
        model = (await embedders.get(view.vectors.model)).model
        edges += dict.fromkeys(_similar({ids[subject]: vector for subject, vector in vectors.items()}, model))
    except EmbedderError:
        view.degraded.append(NO_SIMILARS)
    return Graph(nodes=list(nodes.values()), edges=edges, truncated=len(rows) > limit, degraded=view.degraded)


def _similar(vectors: Mapping[str, Vector], model: Model) -> Iterator[Edge]:
    ids, matrix = list(vectors), np.array(list(vectors.values()))
    for row, own in enumerate(ids):
        cosines = matrix @ matrix[row]
        for other in np.argsort(-cosines)[: graph.MAX_SIMILAR + 1]:
            if other != row and cosines[other] >= model.scale.close:
                source, target = sorted((own, ids[other]))
                yield Edge(source=source, target=target, type="similar")
