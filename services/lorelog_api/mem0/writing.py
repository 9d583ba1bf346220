"""mem0's writes."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from operator import attrgetter
from typing import TypeVar

from msgspec import UNSET, json, to_builtins
from msgspec.structs import asdict

from lorelog.app.arguments import parse
from lorelog.app.call import Call
from lorelog.auth.space_names import choose_space
from lorelog.conversations.checking import Said, masked, said_in
from lorelog.domain import fields, memories
from lorelog.domain.errors import Invalid, NotFound, naming_the_row
from lorelog.domain.events import MemoryFields, MemoryForgotten, MemoryStored
from lorelog.domain.expiry import settled
from lorelog.domain.identity import fingerprint
from lorelog.domain.limits import Limits
from lorelog.domain.secret_patterns import find_secrets
from lorelog.domain.secrets import screen
from lorelog.domain.state import Memory
from lorelog.memories.edit import update_memory
from lorelog.runtime.aside import aside, size_of
from lorelog.runtime.ids import new_id
from lorelog.runtime.slices import in_slices
from lorelog.spaces.addresses import address_of, at_address
from lorelog.spaces.bulk_forget import forget_many
from lorelog.spaces.erasing import erase_space
from lorelog.stores.eventlog.append import Append
from lorelog.stores.eventlog.reader import find_space, locate
from lorelog.stores.ledger.outbox import Outbox
from lorelog.stores.postgres import Role
from lorelog_api.mem0.filters import ANY_MEMORY, selections
from lorelog_api.mem0.records import APP, Json, added, shown, whole
from lorelog_api.mem0.requests import (
    ENTITIES,
    Add,
    BatchDelete,
    BatchUpdate,
    ByEntity,
    ById,
    ByUser,
    Entities,
    Scoped,
    Update,
    time_of,
)
from lorelog_client.wire.memories import Remember, RememberBatch, UpdateMemory
from lorelog_client.wire.spaces import EraseSpace, ForgetMany

R = TypeVar("R", bound=ById)
# A turn is one that is stored already only if these agree too, or deleting one run would take another's.
_origin = attrgetter("agent", "thread", "metadata", "provenance", "expires_at")


async def add(call: Call, request: Add) -> Json:
    """Each turn becomes a memory, since a message could not be updated."""
    entities = _entities_of(call, request)
    turns: list[Said | None] = []
    with naming_the_row("messages", turns):
        async for message in in_slices(request.messages):
            turns.append(said_in(message, call.settings.limits))
    wanted = [_to_remember(turn, request, entities, call.settings.limits) for turn in turns if turn]
    batch, notices = await aside(size_of(wanted), masked, RememberBatch(memories=wanted))
    call = replace(call, space=await choose_space(call.db, Role.WRITE, call.key, entities.user_id))
    reply: Json = await call.append("add", request, Json, partial(_store, batch.memories))
    return reply | {"notices": notices}


async def update(call: Call, request: Update) -> Json:
    await batch_update(call, BatchUpdate(memories=[request]))
    call, memory_id = await at_address(call, request.memory_id)
    for memory in await shown(call, await whole(call, [memory_id])):
        return memory
    raise NotFound(f"The memory {request.memory_id} has just been deleted.")


async def batch_update(call: Call, request: BatchUpdate) -> Json:
    async def change(updates: list[tuple[str, Update]], append: Append) -> bool:
        for memory_id, each in updates:
            given: Json = {"content": each.text, "occurred_at": time_of(each.timestamp)}
            if each.metadata is not None:
                given["metadata"] = (await append.memory(memory_id)).fields.metadata | each.metadata
            given = {name: value for name, value in given.items() if value is not None}
            given |= {} if each.expiration_date is UNSET else {"expires_at": each.expiration_date}
            if not given:
                raise Invalid("Give `text`, `metadata`, `timestamp` or `expiration_date`.")
            wanted = parse(
                UpdateMemory, to_builtins(given | {"memory_id": memory_id}), append.limits, coerce=False
            )
            await update_memory(append, screen(wanted, call.key.secrets)[0])
        return True

    for space, updates in (await _by_space(call, request.memories)).items():
        await replace(call, space=space).append("update", request, bool, partial(change, updates))
    return {"message": f"Memories updated: {len(request.memories)}."}


async def delete(call: Call, request: ById, *, outbox: Outbox) -> Json:
    return await batch_delete(call, BatchDelete(memories=[request]), outbox=outbox)


async def batch_delete(call: Call, request: BatchDelete, *, outbox: Outbox) -> Json:
    async def forget(ids: set[str], append: Append) -> int:
        for memory_id in ids:
            guard = await locate(append.tx, append.space, memory_id, append.at, "memory")
            append.record(guard.subject, [MemoryForgotten()])
        return len(ids)

    count = 0
    for space, found in (await _by_space(call, request.memories)).items():
        ids = {memory_id for memory_id, _ in found}
        count += await replace(call, space=space).append("delete", request, int, partial(forget, ids))
        await outbox.publish()
    return {"message": f"Memories deleted: {count}."}


async def delete_all(call: Call, request: Scoped, *, outbox: Outbox) -> Json:
    filters = [{name: value} for name, value in asdict(request).items() if value and name != "filters"]
    if not (filters := [*filter(None, [*filters, request.filters])]):
        raise Invalid("Give `user_id`, `agent_id`, `app_id` or `run_id`. For every user's memories, it is *.")
    count = 0
    for each, wanted in await selections(call, {"AND": filters}):
        more = True
        while more:
            forgotten = await forget_many(each, ForgetMany(metadata=wanted or ANY_MEMORY), outbox=outbox)
            count, more = count + forgotten.count, forgotten.more
    return {"message": f"Memories deleted: {count}.", "event_id": "delete-0-0"}


async def delete_entity(call: Call, request: ByEntity, *, outbox: Outbox) -> Json:
    return await delete_all(call, Scoped(filters={f"{request.entity}_id": [request.name]}), outbox=outbox)


async def delete_user(call: Call, request: ByUser, *, outbox: Outbox) -> Json:
    erased = await erase_space(call, EraseSpace(name=request.user_id), outbox=outbox)
    return {"message": f"The user is erased. Memories deleted: {erased.memories}.", "event_id": "delete-0-0"}


def _entities_of(call: Call, request: Add) -> Entities:
    given = {name: value for name in ENTITIES if (value := getattr(request, name))}
    if any(given.get(name, value) != value for name, value in request.filters.items()):
        raise Invalid("`filters` gives an id that differs from the one beside it.")
    # With no id, one person's turns would be mixed with everyone's.
    given |= request.filters
    if not (given or call.key.space) or None in given.values():
        raise Invalid("Give `user_id`, `agent_id`, `app_id` or `run_id`, and none of them as null.")
    entities = parse(Entities, given, call.settings.limits, coerce=False)
    for name, value in given.items():
        if value.strip() == "*" or (name != "user_id" and find_secrets(value)):
            raise Invalid(f"`{name}` is * or looks like a credential, so no filter could find it again.")
    return entities


def _to_remember(turn: Said, request: Add, entities: Entities, limits: Limits) -> Remember:
    labels = {APP: entities.app_id, "actor_id": turn.name}
    metadata = request.metadata | turn.metadata | {name: label for name, label in labels.items() if label}
    limits.check("metadata_bytes", "metadata", len(json.encode(metadata)))
    return Remember(
        content=turn.content,
        agent=entities.agent_id,
        thread=entities.run_id,
        metadata=metadata,
        occurred_at=time_of(request.timestamp),
        expires_at=request.expiration_date,
        # What an assistant said ranks lower, and is never taken for the user's profile.
        provenance="agent" if turn.role == "user" else "auto",
        importance="normal" if turn.role == "user" else "low",
    )


async def _store(turns: list[Remember], append: Append) -> Json:
    """Applications send the whole history again, so only its latest prompt counts as said once more."""
    latest = [turn for turn in turns if turn.provenance != "auto"][-1:]
    results = []
    async for turn in in_slices(turns):
        given = fields.requested(asdict(turn))
        new, _ = fields.create(new_id("mem"), given, reviewer=False)
        if same := await _stored_as(append, new):
            append.change(same, memories.renew(same, append.space, append.at) if turn in latest else [])
        memory = same or append.create(Memory, [MemoryStored(text=settled(new, new, given, append.at))])
        stored = {"id": address_of(append.space.space, memory.id), "memory": memory.fields.content}
        results.append(added(stored, "NOOP" if same else "ADD"))
    event_id = f"add-{append.position}-{len(append.recorded)}" if append.recorded else "add-0-0"
    return {"status": "SUCCEEDED", "event_id": event_id, "results": results}


async def _stored_as(append: Append, new: MemoryFields) -> Memory | None:
    alike = await append.all_matching(Memory, fingerprint(append.space, new))
    return next((each for each in alike if _origin(each.fields) == _origin(new)), None)


async def _by_space(call: Call, requests: Sequence[R]) -> dict[str, list[tuple[str, R]]]:
    """Every id is checked before anything changes."""
    spaces = defaultdict(list)
    for request in requests:
        there, memory_id = await at_address(call, request.memory_id)
        async with call.reading() as tx:
            await locate(tx, await find_space(tx, there.space), memory_id, call.clock(), "memory")
        spaces[there.space].append((memory_id, request))
    return spaces
