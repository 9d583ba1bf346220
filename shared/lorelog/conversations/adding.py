"""Stores the turns of a conversation that its thread lacks."""

from collections.abc import Sequence
from datetime import timedelta
from functools import partial
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import asdict

from lorelog.app.call import Call
from lorelog.conversations.checking import Said, masked, said_in
from lorelog.domain.errors import Invalid, naming_the_row
from lorelog.domain.events import MessageAdded, MessageFields
from lorelog.domain.identity import id_digest, message_fingerprint, thread_number
from lorelog.domain.limits import Limits
from lorelog.domain.resending import Turn, resent
from lorelog.domain.secret_patterns import find_secrets
from lorelog.domain.state import Message
from lorelog.runtime.aside import aside, size_of
from lorelog.runtime.ids import derived_id, new_id
from lorelog.runtime.slices import in_slices
from lorelog.stores.eventlog.append import Append
from lorelog.stores.postgres import statements
from lorelog_client.wire.messages import AddedMessages, AddMessages

SQL = statements(__file__)
# Of the turns at each end of a thread, how many are read beyond twice the request's.
SLACK = 16
CHANGED = (
    "`messages[{}]` has the `id` of a stored message with other text, and was skipped. Give it a new id."
)


class _Turns(Struct):
    content: list[Said]


class _Draft(NamedTuple):
    # In the request.
    place: int
    id: str
    said: Said
    # Its text as it would have been masked had it come alone.
    alone: str


async def add_messages(call: Call, request: AddMessages) -> AddedMessages:
    drafts, notices = await aside(size_of(request), _drafts, request, call.settings.limits)
    return await call.append("add_messages", request, AddedMessages, partial(_add, request, drafts, notices))


def _drafts(request: AddMessages, limits: Limits) -> tuple[list[_Draft], list[str]]:
    if find_secrets(request.thread):
        raise Invalid("`thread` holds what looks like a credential. Name the conversation by something else.")
    read: list[Said | None] = []
    with naming_the_row("messages", read):
        for message in request.messages:
            read.append(said_in(message, limits))
    kept = {place: said for place, said in enumerate(read) if said}
    # Together, since a reply often repeats the credential that it was given.
    turns, notices = masked(_Turns(list(kept.values())))
    drafts = [
        _Draft(
            place,
            new_id("msg") if given.id is None else derived_id("msg", request.thread, given.id),
            said,
            given.content if said.content == given.content else masked(given)[0].content,
        )
        for (place, given), said in zip(kept.items(), turns.content, strict=True)
    ]
    return drafts, notices


async def _add(
    request: AddMessages, drafts: Sequence[_Draft], notices: list[str], append: Append
) -> AddedMessages:
    prints = [
        {
            message_fingerprint(append.space, request.thread, each.said.role, text)
            for text in {each.said.content, each.alone}
        }
        for each in drafts
    ]
    known = await _known_by_place(append, request.thread, drafts, prints)
    stored = await _known_by_id(append, drafts)
    ids: list[str | None] = [None] * len(request.messages)
    changed = []
    async for number, (place, public_id, said, _) in in_slices(enumerate(drafts)):
        if public_id in stored:
            changed += [CHANGED.format(place)] if stored[public_id] not in (None, *prints[number]) else []
        elif said.id is not None or number not in known:
            # A microsecond apart, so that of two turns one is the later.
            at = said.occurred_at or append.at + timedelta(microseconds=len(append.recorded))
            given: dict[str, Any] = asdict(said) | {"id": public_id, "given_id": said.id, "occurred_at": at}
            message = append.create(
                Message, [MessageAdded(text=MessageFields(thread=request.thread, **given))]
            )
            ids[place], stored[public_id] = public_id, append.fingerprints[message.subject]
    created = len(append.recorded)
    return AddedMessages(
        ids=ids,
        created=created,
        skipped=len(ids) - created,
        position=append.position,
        notices=notices + changed[:10],
    )


async def _known_by_place(
    append: Append, thread: str, drafts: Sequence[_Draft], prints: Sequence[set[bytes]]
) -> set[int]:
    if all(each.said.id is not None for each in drafts):
        return set()
    rows = await append.tx.fetch(
        SQL["ends"], thread=thread_number(append.space, thread), most=2 * len(drafts) + SLACK
    )
    return resent([Turn(*row) for row in rows], prints)


async def _known_by_id(append: Append, drafts: Sequence[_Draft]) -> dict[str, bytes | None]:
    """With the fingerprints of those that aren't forgotten."""
    ids = {
        id_digest(append.space, each.id, session=False): each.id
        for each in drafts
        if each.said.id is not None
    }
    rows = await append.tx.fetch(SQL["by_ids"], digests=list(ids)) if ids else []
    # A deleted thread's name starts afresh, and so do the ids in it.
    await append.release_ids([row["subject"] for row in rows if row["deleted"]])
    return {ids[row["digest"]]: row["fingerprint"] for row in rows if not row["deleted"]}
