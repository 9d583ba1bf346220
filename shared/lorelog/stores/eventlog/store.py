"""The one function that writes to the log."""

import secrets
from datetime import datetime
from typing import Any

import msgspec

from lorelog.config.plans import check_quota, tidies
from lorelog.domain import chain, codec
from lorelog.domain.budgets import directive_size
from lorelog.domain.events import ArcErased
from lorelog.domain.expiry import deadline
from lorelog.domain.identity import id_digest, thread_number
from lorelog.domain.limits import MIB
from lorelog.domain.resending import mark_of
from lorelog.domain.space import Space
from lorelog.domain.state import Arc, Insight, Memory, Message, Note, Session, State, type_of
from lorelog.runtime.slices import in_slices
from lorelog.stores.eventlog.append import Append
from lorelog.stores.postgres import statements
from lorelog_client.wire.accounts import Held

SQL = statements(__file__)
SALT_BYTES = 16
_COLUMNS = ("positions", "subjects", "types", "versions", "data", "digests", "hashes")
# The driver copies a statement's values several times, so a large append sends its payloads in parts.
MAX_PAYLOAD_BYTES = 2 * MIB


async def store(append: Append, previous_hash: bytes, held: Held) -> None:
    """Write what a command recorded: events, payloads, guard rows, and the erasures among them."""
    rows, payloads, size, sent = [], [], 0, 0
    salts = secrets.token_bytes(SALT_BYTES * len(append.recorded))
    async for place, recorded in in_slices(enumerate(append.recorded)):
        data, body = codec.encode(recorded.event)
        salt = salts[place * SALT_BYTES : (place + 1) * SALT_BYTES]
        e = chain.Envelope(
            position=recorded.position,
            space=recorded.space,
            subject=recorded.subject,
            at=recorded.at,
            type=recorded.event.TYPE,
            version=recorded.event.VERSION,
            key=recorded.key,
            data=data,
            payload_digest=None if body is None else chain.payload_digest(salt, body),
        )
        previous_hash = chain.link(previous_hash, e)
        rows.append((e.position, e.subject, e.type, e.version, data, e.payload_digest, previous_hash))
        if body is not None:
            payloads.append((e.position, salt, body))
            size += len(body)
        if size - sent > MAX_PAYLOAD_BYTES:
            await append.tx.execute(SQL["insert_payloads"], **_payload_columns(payloads))
            payloads, sent = [], size
    columns = dict(zip(_COLUMNS, zip(*rows, strict=True), strict=True))

    touched = {recorded.subject: recorded.position for recorded in append.recorded}
    guards = [
        guard_row(append.space, state, append.fingerprints[subject])
        for subject in touched
        if (state := append.states[subject])
    ]
    growth = Held(
        memories=sum(
            r.subject == r.position and isinstance(append.states[r.subject], Memory | Message)
            for r in append.recorded
        ),
        bytes=size,
        spaces=int(append.space.space == append.recorded[0].position),
    )
    if not all(tidies(recorded.event) for recorded in append.recorded):
        check_quota(append.author.plan, held, growth)
    await append.tx.execute(
        SQL["insert"],
        **columns,
        **_payload_columns(payloads),
        **msgspec.structs.asdict(growth),
        guards=msgspec.json.encode(guards).decode(),
        space=append.space.space,
        name=append.space.name,
        secret=append.space.secret,
        sessions_started=append.space.sessions_started,
        at=append.at,
        key=append.author.key,
        head=append.position,
        head_hash=previous_hash,
    )
    if erased := {
        subject: position for subject, position in touched.items() if append.states[subject] is None
    }:
        await append.tx.execute(
            SQL["erase"],
            quoted=[*erased, *(append.any_arc for r in append.recorded if isinstance(r.event, ArcErased))],
            space=append.space.space,
            subjects=list(erased),
            positions=list(erased.values()),
        )


def _payload_columns(payloads: list[tuple[int, bytes, bytes]]) -> dict[str, list[object]]:
    names = ("payload_positions", "salts", "bodies")
    return {name: [payload[place] for payload in payloads] for place, name in enumerate(names)}


def guard_row(space: Space, state: State, fingerprint: bytes | None) -> dict[str, Any]:
    return {
        "subject": state.subject,
        "position": state.position,
        "base": state.position if isinstance(state, Note | Insight) else state.subject,
        "parent": state.session if isinstance(state, Note) else None,
        "expires_at": _deadline(state),
        "directive_size": directive_size(state),
        "type": type_of(state),
        "id": state.id,
        "id_digest": id_digest(space, state.id, session=isinstance(state, Session)),
        "fingerprint": fingerprint,
        "thread": thread_number(space, state.fields.thread) if isinstance(state, Message) else None,
        "mark": mark_of(fingerprint) if isinstance(state, Message) and fingerprint else None,
    }


def _deadline(state: State) -> datetime | None:
    """When the timed job must act: it archives a memory, and erases a session or an arc."""
    if isinstance(state, Memory):
        return deadline(state)
    return state.expires_at if isinstance(state, Session | Arc) else None
