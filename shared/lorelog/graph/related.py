"""The neighbours of a memory or an entity, and why each is one."""

from collections import defaultdict
from collections.abc import Sequence
from heapq import nlargest

from msgspec.structs import asdict

from lorelog.app.call import Call
from lorelog.domain import graph
from lorelog.domain.errors import Invalid
from lorelog.domain.state import Memory
from lorelog.graph.edges import WeightedEdge, edges_around, edges_from, edges_of_entity, mean_vectors
from lorelog.retrieval.entries import Choice, Shelf, load_entries, load_hits
from lorelog.retrieval.filters import filter_of
from lorelog.retrieval.view import View, current_view
from lorelog.stores.embeddings import EmbedderError, Model
from lorelog.stores.embeddings.embedders import Embedders
from lorelog.stores.eventlog import reader
from lorelog.stores.qdrant.points import VectorsUnavailable
from lorelog.stores.qdrant.searching import Searcher, TenantSearcher
from lorelog_client.wire.finding import Filtered
from lorelog_client.wire.graph import Neighbour, Related, RelatedMemories

MAX_LIMIT, DEEPEST = 100, 3
# How many of one step's neighbours the next step goes out from.
BREADTH = 10
NO_SIMILARS = "vectors: closeness in meaning is unavailable, so only the other edges are shown"


async def related_memories(
    call: Call, request: RelatedMemories, *, embedders: Embedders, searcher: Searcher
) -> Related:
    if (request.memory_id is None) == (request.entity is None):
        raise Invalid("Give exactly one of `memory_id` and `entity`.")
    view = await current_view(call, "graph", "vectors")
    now, limit = call.clock(), min(request.limit, MAX_LIMIT)
    edges: list[WeightedEdge] = []
    frontier: list[int] = []
    async with call.reading() as tx:
        if request.memory_id is not None:
            frontier.append((await reader.locate(tx, view.space, request.memory_id, now, "memory")).subject)
        elif request.entity is not None:
            edges = await edges_of_entity(tx, view, request.entity)
        named = [edge.name for edge in await edges_from(tx, frontier) if edge.kind != graph.MEMORY]

    seen = set(frontier)
    found: list[tuple[Choice, int, list[str]]] = []
    for depth in range(1, min(request.depth, DEEPEST) + 1):
        if frontier:
            edges = await _step(call, view, frontier, embedders, searcher)
        by_subject = defaultdict(list)
        for edge in sorted(edges, key=lambda edge: -edge.strength):
            if edge.subject not in seen:
                by_subject[edge.subject].append(edge)
        ring = [
            (
                Choice(subject, graph.closeness_score((t.strength for t in own), depth)),
                depth,
                [t.why for t in own],
            )
            for subject, own in by_subject.items()
        ]
        ring.sort(key=lambda each: (each[0].score, each[0].subject), reverse=True)
        found += ring
        seen |= by_subject.keys()
        frontier = [choice.subject for choice, _, _ in ring[:BREADTH]]
        if not frontier or len(found) >= limit:
            break

    async with call.reading() as tx:
        hits = await load_hits(tx, [choice for choice, _, _ in found[:limit]], Shelf(now))
        mentioned = await edges_from(tx, hits) if request.entity else []
    results = [
        Neighbour(**asdict(hits[choice.subject]), depth=depth, why=list(dict.fromkeys(why)))
        for choice, depth, why in found
        if choice.subject in hits
    ]
    return Related(
        results=results,
        entities=list(dict.fromkeys(named)),
        more=len(found) > limit,
        longer_names=graph.longer_names(request.entity or "", mentioned),
        degraded=list(dict.fromkeys(view.degraded)),
    )


async def _step(
    call: Call, view: View, frontier: list[int], embedders: Embedders, searcher: Searcher
) -> list[WeightedEdge]:
    async with call.reading() as tx:
        entries = await load_entries(tx, frontier, Shelf(call.clock()))
        memories = [entry for entry in entries.values() if isinstance(entry, Memory)]
        edges = await edges_around(tx, view.space, memories)
    try:
        model = (await embedders.get(view.vectors.model)).model
        index = searcher.of_tenant(view.vectors.collection, call.key.tenant)
        return edges + await _similar(call, view, memories, model, index)
    except (EmbedderError, VectorsUnavailable):
        view.degraded.append(NO_SIMILARS)
        return edges


async def _similar(
    call: Call, view: View, memories: Sequence[Memory], model: Model, index: TenantSearcher
) -> list[WeightedEdge]:
    wanted = filter_of(view.space, Filtered(), ["memory"], ["active", "revoked"])
    async with call.reading() as tx:
        vectors = await mean_vectors(tx, (memory.subject for memory in memories), view.vectors.generation)
    # Some to spare, since Qdrant compares single passages, and here a memory is the mean of its own.
    offers = {
        memory.subject: await index.nearest(
            view.space.space,
            vectors[memory.subject],
            wanted,
            2 * graph.MAX_SIMILAR,
            skip=[memory.subject],
            passages=view.passages,
        )
        for memory in memories
        if memory.subject in vectors
    }
    async with call.reading() as tx:
        offered = {subject for offer in offers.values() for subject, _ in offer}
        vectors |= await mean_vectors(tx, offered, view.vectors.generation)
    edges = []
    for memory in memories:
        cosines = {
            subject: float(vectors[subject] @ vectors[memory.subject])
            for subject, _ in offers.get(memory.subject, [])
            if subject in vectors
        }
        for subject in nlargest(graph.MAX_SIMILAR, cosines, key=cosines.__getitem__):
            if cosines[subject] >= model.scale.close:
                edges.append(WeightedEdge(subject, graph.SIMILAR, f"is close in meaning to {memory.id}"))
    return edges
