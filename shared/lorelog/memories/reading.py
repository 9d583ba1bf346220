"""One memory, and its history, straight from the log."""

from itertools import accumulate
from typing import Any

import msgspec

from lorelog.app.call import Call
from lorelog.domain.errors import NotFound
from lorelog.domain.events import (
    MemoryLinked,
    MemoryRevoked,
    MemoryStored,
    MemorySuperseded,
    MemoryUpdated,
    Recorded,
)
from lorelog.domain.evolution import version_after
from lorelog.domain.expiry import as_it_stands
from lorelog.domain.paging import plain_cursor
from lorelog.domain.state import Ids, Memory
from lorelog.memories.records import memory_records
from lorelog.retrieval.presentation import preview
from lorelog.stores.eventlog import reader
from lorelog.stores.postgres import Transaction, statements
from lorelog_client.wire.memories import Change, GetMemory, History, MemoryHistory, MemoryRecord

SQL = statements(__file__)
MAX_CHANGES = 100


async def get_memory(call: Call, request: GetMemory) -> MemoryRecord:
    now = call.clock()
    async with call.reading() as tx:
        guard = await _locate(call, tx, request.memory_id)
        until = await reader.position_at(tx, request.as_of)
        if until < guard.subject:
            raise NotFound(f"{request.memory_id} did not exist yet at that `as_of`.")
        memory = await reader.load_state(tx, Memory, guard.subject, until)
        if memory is None:
            raise reader.missing("memory", request.memory_id)
        await tx.execute(SQL["count_access"], subject=memory.subject, now=now, once=bool(call.seed))
        [record] = await memory_records(
            tx, [as_it_stands(memory, now) if until == reader.HEAD else memory], now
        )
        return record


async def memory_history(call: Call, request: MemoryHistory) -> History:
    """Of a forgotten memory, what is left: the kind of each change, when, and by which key."""
    # A count of changes is a place that no later change can move.
    start = plain_cursor(request.cursor)
    stop = start + min(request.limit, MAX_CHANGES)
    async with call.reading() as tx:
        stream, erased = await load_history(call, tx, request.memory_id)
        page = stream[start:stop]
        ids = await reader.load_ids(tx, [link for recorded in page for link in _links(recorded).values()])
    versions = list(accumulate((recorded.event for recorded in stream), version_after, initial=0))[1:]
    return History(
        id=request.memory_id,
        forgotten=erased,
        results=[
            _change(version, recorded, ids)
            for version, recorded in zip(versions[start:stop], page, strict=True)
        ],
        total=len(stream),
        next_cursor=str(stop) if stop < len(stream) else None,
    )


async def load_history(call: Call, tx: Transaction, memory_id: str) -> tuple[list[Recorded], bool]:
    """Its events, and whether it has been forgotten."""
    guard = await _locate(call, tx, memory_id, or_erased=True)
    return (await reader.load_streams(tx, [guard.subject]))[guard.subject], guard.erased


async def _locate(call: Call, tx: Transaction, memory_id: str, *, or_erased: bool = False) -> reader.Guard:
    space = await reader.find_space(tx, call.space)
    return await reader.locate(tx, space, memory_id, call.clock(), "memory", or_erased=or_erased)


def _change(version: int, recorded: Recorded, ids: Ids) -> Change:
    event = recorded.event
    text: dict[str, Any] = msgspec.to_builtins(getattr(event, "text", None) or {})
    if isinstance(event, MemoryStored):
        fields = [name for name in text if name != "id"]
    else:
        fields = event.fields if isinstance(event, MemoryUpdated) else []
    values = {name: text[name] for name in fields if name in text}
    values |= {name: ids[subject] for name, subject in _links(recorded).items() if subject in ids}
    truncated = False
    if "content" in values:
        values["content"], truncated = preview(values["content"])
    return Change(
        version=version,
        position=recorded.position,
        type=event.TYPE,
        at=recorded.at,
        key_id=recorded.key,
        agent=text.get("agent"),
        fields=fields,
        values=values,
        truncated=truncated,
    )


def _links(recorded: Recorded) -> dict[str, int | None]:
    match recorded.event:
        case MemoryStored() as event:
            return {"supersedes": event.supersedes, "contradicts": event.contradicts}
        case MemoryLinked() as event:
            return msgspec.structs.asdict(event)
        case MemorySuperseded(by=by):
            return {"superseded_by": by}
        case MemoryRevoked(by=by):
            return {"contradicted_by": by}
        case _:
            return {}
