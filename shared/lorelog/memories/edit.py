"""Changing a memory that exists."""

from typing import cast

from msgspec.structs import asdict

from lorelog.domain import fields, memories
from lorelog.domain.errors import Invalid
from lorelog.domain.events import Event
from lorelog.domain.expiry import settled
from lorelog.domain.state import Memory
from lorelog.memories.budgets import budget_notices
from lorelog.memories.records import memory_records
from lorelog.memories.references import check_references
from lorelog.stores.eventlog.append import Append
from lorelog_client.wire.memories import ByMemoryId, ChangedMemory, PinMemory, UpdateMemory


async def update_memory(append: Append, request: UpdateMemory) -> ChangedMemory:
    given = fields.requested(asdict(request))
    if not (given or request.superseded_by):
        raise Invalid("Give at least one field to change, such as `content`, `tags` or `status`.")
    memory = await append.memory(request.memory_id)
    memories.expect_version(memory, request.expected_version)
    after, notices = fields.change(memory.fields, given, reviewer=append.author.reviewer)
    after = settled(memory.fields, after, given, append.at)
    await check_references(append, after, memory.fields)
    memory = await _change(append, memory, memories.update(memory, after, given.get("agent")))
    if request.superseded_by:
        successor = await append.memory(request.superseded_by)
        events = memories.supersede(memory, successor, append.at)
        memory = await _change(append, memory, events)
        # If it had contradicted this memory, that link has just gone.
        successor = cast(Memory, append.states[successor.subject])
        if events and successor.supersedes is None:
            append.change(successor, [memories.linked(successor, supersedes=memory.subject)])
    return await _reply(append, memory, notices)


async def pin_memory(append: Append, request: PinMemory) -> ChangedMemory:
    return await update_memory(append, UpdateMemory(memory_id=request.memory_id, pinned=request.pinned))


async def reinstate_memory(append: Append, request: ByMemoryId) -> ChangedMemory:
    memory = await append.memory(request.memory_id)
    events = memories.reinstate(memory, append.at)
    return await _reply(
        append, await _change(append, memory, events), [] if events else ["It was already active."]
    )


async def _change(append: Append, memory: Memory, events: list[Event]) -> Memory:
    """What had replaced the memory stops saying so, once it no longer does."""
    changed = append.change(memory, events)
    if memory.replaced_by and (memory.replaced_by, memory.fields.status) != (
        changed.replaced_by,
        changed.fields.status,
    ):
        await append.fold([memory.replaced_by])
        if isinstance(successor := append.states.get(memory.replaced_by), Memory):
            append.change(successor, memories.unlink(successor, memory))
    return changed


async def _reply(append: Append, memory: Memory, notices: list[str]) -> ChangedMemory:
    append.quotes = memory.subject
    [record] = await memory_records(append.tx, [memory], append.at)
    return ChangedMemory(**asdict(record), notices=notices + await budget_notices(append, memory))
