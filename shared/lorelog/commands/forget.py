"""Erasing a memory, a note or an insight for good."""

import re

from lorelog.domain.errors import Invalid
from lorelog.domain.events import (
    ArcErased,
    Erasure,
    InsightForgotten,
    MemoryForgotten,
    NoteForgotten,
    SessionErased,
)
from lorelog.log.append import Append
from lorelog.log.reader import locate
from lorelog_client.wire.memories import ByMemoryId, Forgotten

ERASURES: dict[str, Erasure] = {
    "memory": MemoryForgotten(),
    "note": NoteForgotten(),
    "insight": InsightForgotten(),
    "session": SessionErased(),
    "arc": ArcErased(),
}


async def forget(append: Append, request: ByMemoryId) -> Forgotten:
    if re.fullmatch(r"s\d{3,}", request.memory_id):
        raise Invalid("`memory_id` names a session. End it instead: it is erased 48 hours later.")
    # Decided from the guard row alone, so even a subject whose events can't be read can be forgotten.
    guard = await locate(append.tx, append.space, request.memory_id, append.at, "memory", "note", "insight")
    append.record(guard.subject, [ERASURES[guard.type]])
    return Forgotten(id=request.memory_id, position=append.position)
