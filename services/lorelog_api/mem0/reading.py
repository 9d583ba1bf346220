"""mem0's reads."""

import re
from dataclasses import replace
from typing import Any

import msgspec

from lorelog.app.call import Call
from lorelog.domain.errors import Invalid, NotFound
from lorelog.domain.evolution import evolve
from lorelog.domain.state import Memory
from lorelog.memories.listing import list_slice
from lorelog.memories.reading import get_memory, load_history
from lorelog.retrieval.recall import recall_in
from lorelog.retrieval.sources import views_of
from lorelog.spaces.addresses import address_of, at_address, id_in, stored_between
from lorelog.stores.vector_search import VectorSearch
from lorelog_api.mem0.filters import ACTIVE_OR_EXPIRED, selections, spaces_of
from lorelog_api.mem0.records import Json, added, shown, whole
from lorelog_api.mem0.requests import ByEvent, ById, Finding, GetAll, Paged, Search
from lorelog_client.wire.finding import Hit, ListMemories, Recall
from lorelog_client.wire.memories import GetMemory

# Each costs a recall.
MAX_USERS = 50
MAX_RESULTS = 100
REPLY_SHARE = 0.5


class Found(msgspec.Struct, kw_only=True):
    results: list[Json]
    degraded: list[str]


class Page(Found, kw_only=True):
    count: int
    next: str | None
    previous: str | None


async def search(call: Call, request: Search, *, vectors: VectorSearch) -> Found:
    # mem0's callers expect the nearest, however far, and cut the list by `threshold`.
    lax = msgspec.structs.replace(
        call.settings, ranking=msgspec.structs.replace(call.settings.ranking, floor=0)
    )
    limit, results, degraded = min(request.top_k, MAX_RESULTS), list[Json](), list[str]()
    also = [{"metadata": request.metadata}] if request.metadata else []
    for each, narrowing in await _selected(replace(call, settings=lax), request, also):
        views = await views_of(each, [], embedded=True)
        # Twice as many, since the assistant's turns then move down.
        asked = Recall(query=request.query, limit=2 * limit, **narrowing)
        recalled = await recall_in(each, vectors, views, asked, ["memory"])
        results += [one for one in await _scored(each, recalled.results) if one["score"] >= request.threshold]
        degraded += recalled.degraded
    results.sort(key=lambda memory: -memory["score"])
    return Found(results=_only(request.fields, results[:limit]), degraded=list(dict.fromkeys(degraded)))


async def get_all(call: Call, request: GetAll) -> Page:
    """User by user, newest first."""
    bounds = {"gte": request.start_date, "lte": request.end_date}
    also = [{"created_at": {test: time}} for test, time in bounds.items() if time]
    start, stop = (request.page - 1) * request.page_size, request.page * request.page_size
    count, results, degraded = 0, list[Json](), list[str]()
    for each, narrowing in await _selected(call, request, also):
        listed = await list_slice(
            each, ListMemories(**narrowing), max(0, start - count), max(1, stop - count)
        )
        if count < stop:
            long = {one.id: one for one in await whole(each, [r.id for r in listed.results if r.truncated])}
            records = [long.get(record.id) if record.truncated else record for record in listed.results]
            results += await shown(each, [record for record in records if record])
        count, degraded = count + listed.total, degraded + listed.degraded
    return _page(request.page, request.page_size, count, _only(request.fields, results), degraded)


async def get(call: Call, request: ById) -> Json:
    call, memory_id = await at_address(call, request.memory_id)
    for memory in await shown(call, [await get_memory(call, GetMemory(memory_id=memory_id))]):
        return memory
    raise NotFound(f"The memory {request.memory_id} was not found.")


async def history(call: Call, request: ById) -> list[Json]:
    """Oldest first. A deleted memory's has no text."""
    call, memory_id = await at_address(call, request.memory_id)
    async with call.reading() as tx:
        stream, erased = await load_history(call, tx, memory_id)
    changes: list[Json] = []
    state = None
    for recorded in stream:
        state = None if erased else evolve(state, recorded)
        fields = state.fields if isinstance(state, Memory) else None
        event = "ADD" if not changes else "DELETE" if erased and recorded is stream[-1] else "UPDATE"
        changes.append(
            {
                "id": str(recorded.position),
                "memory_id": address_of(recorded.space, memory_id),
                "event": event,
                "old_memory": changes[-1]["new_memory"] if changes else None,
                "new_memory": fields and fields.content,
                "metadata": fields and fields.metadata,
                "user_id": call.space,
                "created_at": stream[0].at,
                "updated_at": recorded.at,
            }
        )
    return changes


async def get_event(call: Call, request: ByEvent) -> Json:
    """A write is done before its reply, so its id names a part of the log."""
    found = re.fullmatch(r"(add|delete)-([0-9]{1,18})-([0-9]{1,4})", request.event_id)
    stored = found and await stored_between(call, int(found[2]) - int(found[3]), int(found[2]))
    if not found or stored is None:
        raise NotFound(f"The event {request.event_id} was not found.")
    results: list[Json] = []
    for address in stored:
        there, memory_id = await at_address(call, address)
        results += map(added, await shown(there, await whole(there, [memory_id])))
    return {"id": request.event_id, "event_type": found[1].upper(), "status": "SUCCEEDED", "results": results}


async def users(call: Call, request: Paged) -> Page:
    """All of them unless a size is given, since the clients' `reset` reads one page."""
    spaces = [
        {"id": each.name, "name": each.name, "type": "user", "total_memories": each.memories}
        | {"updated_at": each.updated_at}
        async for each in spaces_of(call)
    ]
    size = request.page_size or len(spaces) or 1
    return _page(request.page, size, len(spaces), spaces[(request.page - 1) * size :][:size], [])


async def _scored(call: Call, hits: list[Hit]) -> list[Json]:
    """A reply often repeats what the user said. It must neither outrank that nor pass for a later word on it."""
    ids = dict.fromkeys([*(hit.id for hit in hits), *(each.id for hit in hits for each in hit.later)])
    known = {id_in(memory["id"]): memory for memory in await shown(call, await whole(call, list(ids)))}
    said = {memory_id for memory_id, memory in known.items() if memory["role"] == "user"}
    return [
        known[hit.id]
        | {"score": hit.score if hit.id in said else hit.score * REPLY_SHARE}
        | {"later": [known[each.id] for each in hit.later if each.id in said]}
        for hit in hits
        if hit.id in known
    ]


async def _selected(call: Call, request: Finding, also: list[Json]) -> list[tuple[Call, dict[str, Any]]]:
    if not (request.filters or call.key.space):
        raise Invalid('`filters` is required, such as {"user_id": "ann"}.')
    parts = [request.filters, *also, *([{"categories": request.categories}] if request.categories else [])]
    chosen = await selections(call, {"AND": [*filter(None, parts)]} if any(parts) else {}, MAX_USERS)
    if request.show_expired:
        return [(each, {"status": "all", "metadata": wanted | ACTIVE_OR_EXPIRED}) for each, wanted in chosen]
    return [(each, {"status": "active", "metadata": wanted}) for each, wanted in chosen]


def _only(fields: list[str], memories: list[Json]) -> list[Json]:
    return [
        {name: value for name, value in each.items() if not fields or name in fields} for each in memories
    ]


def _page(page: int, size: int, count: int, results: list[Json], degraded: list[str]) -> Page:
    return Page(
        count=count,
        results=results,
        next=f"?page={page + 1}&page_size={size}" if page * size < count else None,
        previous=f"?page={page - 1}&page_size={size}" if page > 1 else None,
        degraded=list(dict.fromkeys(degraded)),
    )
