"""A memory as mem0 shows it."""

from collections.abc import Sequence
from typing import Any

from lorelog.app.call import Call
from lorelog.memories.peek import MAX_IDS, peek_memories
from lorelog.spaces.addresses import address_of
from lorelog.stores.eventlog.reader import find_space
from lorelog_client.wire.memories import MemoryRecord
from lorelog_client.wire.oversight import PeekMemories

Json = dict[str, Any]
# In a memory's metadata. An import of mem0's export puts it there too.
APP = "app_id"


async def whole(call: Call, ids: Sequence[str]) -> list[MemoryRecord]:
    """Lists cut long content, and mem0's callers would not know it."""
    parts = (list(ids[start : start + MAX_IDS]) for start in range(0, len(ids), MAX_IDS))
    return [each for part in parts for each in (await peek_memories(call, PeekMemories(ids=part))).results]


async def shown(call: Call, records: Sequence[MemoryRecord]) -> list[Json]:
    async with call.reading() as tx:
        space = await find_space(tx, call.space)
    return [_shown(space.space, space.name, record) for record in records] if space else []


def _shown(space: int, user: str, record: MemoryRecord) -> Json:
    return {
        "id": address_of(space, record.id),
        "memory": record.content,
        "role": "assistant" if record.provenance == "auto" else "user",
        "user_id": user,
        "agent_id": record.agent,
        "app_id": record.metadata.get(APP),
        "run_id": record.thread,
        "session_id": record.thread,
        "metadata": record.metadata,
        "categories": record.tags,
        "created_at": record.occurred_at,
        "updated_at": record.updated_at,
        "expiration_date": record.expires_at and record.expires_at.date(),
    }


def added(memory: Json, event: str = "ADD") -> Json:
    return {
        "id": memory["id"],
        "event": event,
        "memory": memory["memory"],
        "data": {"memory": memory["memory"]},
    }
