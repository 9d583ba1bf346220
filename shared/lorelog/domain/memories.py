"""Decides what happens to a memory that already exists."""

from datetime import datetime, timedelta

import msgspec
from msgspec.structs import replace

from lorelog.domain.errors import Conflict, Invalid
from lorelog.domain.events import (
    Event,
    MemoryArchived,
    MemoryFields,
    MemoryLinked,
    MemoryReinstated,
    MemoryRenewed,
    MemorySuperseded,
    MemoryUpdated,
)
from lorelog.domain.expiry import as_it_stands, settled
from lorelog.domain.space import Space
from lorelog.domain.state import Memory

RETRIED_WITHIN = timedelta(minutes=1)


def update(memory: Memory, after: MemoryFields, agent: str | None = None) -> list[Event]:
    changes = {
        name: msgspec.to_builtins(getattr(after, name))
        for name in MemoryFields.__struct_fields__
        # As JSON, because Python takes 1 and true in metadata to be equal.
        if msgspec.json.encode(getattr(after, name)) != msgspec.json.encode(getattr(memory.fields, name))
    }
    if not changes:
        return []
    if list(changes) == ["status"] and agent is None and after.status in ("active", "archived"):
        return [MemoryArchived() if after.status == "archived" else MemoryReinstated()]
    return [MemoryUpdated(fields=list(changes), text=changes | ({"agent": agent} if agent else {}))]


def reinstate(memory: Memory, now: datetime) -> list[Event]:
    given = {"status": "active"}
    return update(memory, settled(memory.fields, replace(memory.fields, **given), given, now))


def supersede(memory: Memory, successor: Memory, now: datetime) -> list[Event]:
    if memory.replaced_by == successor.subject and memory.fields.status == "superseded":
        return []
    if successor.subject == memory.subject:
        raise Invalid("`superseded_by` names the memory itself.")
    if (status := as_it_stands(successor, now).fields.status) != "active":
        raise Conflict(f"{successor.id} is {status}, so nothing would stand in this memory's place.")
    return [MemorySuperseded(by=successor.subject)]


def linked(memory: Memory, **changes: int | None) -> MemoryLinked:
    """The event holds all of a memory's links, so those that don't change are repeated."""
    links = {name: getattr(memory, name) for name in ("supersedes", "contradicts", "replaced_by")} | changes
    side = "contradicted_by" if memory.fields.status == "revoked" else "superseded_by"
    links[side] = links.pop("replaced_by")
    return MemoryLinked(**links)


def unlink(successor: Memory, memory: Memory) -> list[Event]:
    ended = [name for name in ("supersedes", "contradicts") if getattr(successor, name) == memory.subject]
    return [linked(successor, **dict.fromkeys(ended))] if ended else []


def renew(memory: Memory, space: Space, now: datetime) -> list[Event]:
    """A date that was given stays. A retry, straight after it was said, adds nothing to the log."""
    is_retry = (
        space.position == memory.position and memory.updated_at <= memory.occurred_at > now - RETRIED_WITHIN
    )
    stays = is_retry or memory.fields.occurred_at is not None or now <= memory.occurred_at
    return [] if stays else [MemoryRenewed()]


def expect_version(memory: Memory, expected: int | None) -> None:
    if expected not in (None, memory.version):
        raise Conflict(
            f"`expected_version` is {expected}, but the memory is at version {memory.version}. "
            "Read it again, then repeat the change."
        )
