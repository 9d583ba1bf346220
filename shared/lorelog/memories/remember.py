"""Storing memories, or merging them into ones that already say the same."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import asdict

from lorelog.app.call import Call
from lorelog.delivery.arcs import resolve_arcs
from lorelog.domain import fields, memories
from lorelog.domain.delivery.triggers import delivery_notices
from lorelog.domain.errors import Invalid, naming_the_row
from lorelog.domain.events import (
    ArcResolved,
    MemoryArchived,
    MemoryFields,
    MemoryRevoked,
    MemoryStored,
    MemorySuperseded,
)
from lorelog.domain.expiry import has_expired, settled
from lorelog.domain.identity import fingerprint
from lorelog.domain.state import Memory
from lorelog.memories.budgets import budget_notices
from lorelog.memories.references import check_references
from lorelog.runtime.ids import new_id
from lorelog.runtime.slices import in_slices
from lorelog.stores.eventlog.append import Append
from lorelog_client.wire.memories import Remember, RememberBatch, Remembered, RememberedBatch

ALREADY_EXPIRED = "`expires_at` has passed, so this is archived. `reinstate_memory` brings it back."


class _Draft(NamedTuple):
    request: Remember
    given: dict[str, Any]
    fields: MemoryFields
    notices: list[str]


async def remember(call: Call, request: Remember) -> Remembered:
    draft = _draft(request, call.author.reviewer)
    return await call.append("remember", request, Remembered, partial(_store, draft), memory=draft.fields)


async def remember_batch(append: Append, request: RememberBatch) -> RememberedBatch:
    replies = await remember_all(append, request.memories, "memories")
    return RememberedBatch(
        ids=[reply.id for reply in replies],
        duplicates=sum(reply.duplicate for reply in replies),
        position=max(reply.position for reply in replies),
        notices=[
            f"memories[{row}]: {notice}" for row, reply in enumerate(replies) for notice in reply.notices
        ],
    )


async def remember_all(append: Append, requests: Sequence[Remember], argument: str) -> list[Remembered]:
    drafts: list[_Draft] = []
    with naming_the_row(argument, drafts):
        async for request in in_slices(requests):
            drafts.append(_draft(request, append.author.reviewer))
    await append.look_up(fingerprint(append.space, draft.fields) for draft in drafts)
    replies: list[Remembered] = []
    with naming_the_row(argument, replies):
        async for draft in in_slices(drafts):
            replies.append(await _store(draft, append))
    return replies


def _draft(request: Remember, reviewer: bool) -> _Draft:
    if request.supersedes is not None and request.supersedes == request.contradicts:
        raise Invalid(
            "`supersedes` and `contradicts` name the same memory. It was either outdated or wrong: give one."
        )
    given = fields.requested(asdict(request))
    new, notices = fields.create(new_id("mem"), given, reviewer=reviewer)
    return _Draft(request, given, new, notices)


async def _store(draft: _Draft, append: Append) -> Remembered:
    memory, duplicate, notices = await _place(append, draft)
    position = memory.position if duplicate else append.position
    if draft.request.distilled_from is not None:
        distilled = ArcResolved(text=None, memory=memory.subject)
        notices += await resolve_arcs(append, "distilled_from", draft.request.distilled_from, distilled)
    notices += await budget_notices(append, memory)
    return Remembered(id=memory.id, duplicate=duplicate, position=position, notices=notices)


async def _place(append: Append, draft: _Draft) -> tuple[Memory, bool, list[str]]:
    """The memory, whether it was there already, and notices."""
    request = draft.request
    await check_references(append, draft.fields)
    mergeable = not (draft.fields.thread or request.supersedes or request.contradicts)
    same = await append.matching(Memory, fingerprint(append.space, draft.fields)) if mergeable else None
    if same and has_expired(same.fields, append.at):
        append.change(same, [MemoryArchived()])
    elif same:
        after, notices = fields.repeat(
            same.fields, draft.given, append.limits, reviewer=append.author.reviewer
        )
        after = settled(same.fields, after, draft.given, append.at)
        changes = memories.update(same, after, draft.given.get("agent"))
        return append.change(same, changes + memories.renew(same, append.space, append.at)), True, notices

    outdated = await append.memory(request.supersedes) if request.supersedes else None
    wrong = await append.memory(request.contradicts) if request.contradicts else None
    stored = MemoryStored(
        text=settled(draft.fields, draft.fields, draft.given, append.at),
        supersedes=outdated.subject if outdated else None,
        contradicts=wrong.subject if wrong else None,
    )
    memory = append.create(Memory, [stored])
    notices = draft.notices + delivery_notices(draft.fields, outdated.fields if outdated else None)
    notices += [ALREADY_EXPIRED] * has_expired(draft.fields, append.at)
    for old, event in (
        (outdated, MemorySuperseded(by=memory.subject)),
        (wrong, MemoryRevoked(by=memory.subject)),
    ):
        if old is not None:
            if old.replaced_by is not None:
                notices.append(
                    f"The memory this replaces was already {old.fields.status}: its successor is still there."
                )
            append.change(old, [event])
    return memory, False, notices
