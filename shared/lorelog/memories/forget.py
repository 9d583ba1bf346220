"""Erasing a memory, a message, a note, an insight or an arc for good."""

import re
from functools import partial

from lorelog.app.call import Call
from lorelog.domain.errors import Invalid, NotFound
from lorelog.domain.events import (
    ArcErased,
    Erasure,
    InsightForgotten,
    MemoryForgotten,
    MessageForgotten,
    NoteForgotten,
    SessionErased,
)
from lorelog.domain.state import arc_id
from lorelog.stores.eventlog.append import Append
from lorelog.stores.eventlog.reader import locate
from lorelog.stores.ledger.outbox import Outbox
from lorelog_client.wire.memories import ByMemoryId, Forgotten

ERASURES: dict[str, Erasure] = {
    "memory": MemoryForgotten(),
    "message": MessageForgotten(),
    "note": NoteForgotten(),
    "insight": InsightForgotten(),
    "session": SessionErased(),
    "arc": ArcErased(),
}


async def forget(call: Call, request: ByMemoryId, *, outbox: Outbox) -> Forgotten:
    kept = await call.append("forget", request, Forgotten, partial(_erase, request.memory_id))
    await outbox.publish()
    return Forgotten(id=request.memory_id, position=kept.position)


async def _erase(public_id: str, append: Append) -> Forgotten:
    """The reply is kept for a repeat, so it leaves out the id, which may be someone's own text."""
    if re.fullmatch(r"s[0-9]{3,}|[0-9]+", public_id) and not await _was_imported(append, public_id):
        if public_id.startswith("s"):
            raise Invalid("`memory_id` names a session. End it instead: it is erased 48 hours later.")
        # Callers know an arc by its number. Forgetting one is for a secret that masking missed.
        public_id = arc_id(int(public_id))
    # Decided from the guard row alone, so even a subject whose events can't be read can be forgotten.
    guard = await locate(
        append.tx, append.space, public_id, append.at, "memory", "message", "note", "insight", "arc"
    )
    append.record(guard.subject, [ERASURES[guard.type]])
    return Forgotten(id="", position=append.position)


async def _was_imported(append: Append, public_id: str) -> bool:
    """Forgotten ones count, so that forgetting a memory twice can't erase the arc of that number."""
    try:
        await locate(
            append.tx,
            append.space,
            public_id,
            append.at,
            "memory",
            "message",
            "note",
            "insight",
            or_erased=True,
        )
    except NotFound:
        return False
    return True
