"""The hash chain. docs/log-format.md specifies these bytes, and stored logs depend on them."""

import hashlib
from datetime import UTC, datetime, timedelta

from msgspec import Struct

_UNIX_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


class Envelope(Struct, frozen=True, kw_only=True):
    """An event as it is stored, without its payload."""

    position: int
    space: int
    subject: int
    at: datetime
    type: str
    version: int
    key: str | None
    data: bytes
    payload_digest: bytes | None


def genesis(tenant_id: str) -> bytes:
    return hashlib.sha256(framed("lorelog.genesis.1", tenant_id)).digest()


def payload_digest(salt: bytes, body: bytes) -> bytes:
    return hashlib.sha256(framed("lorelog.payload.1", salt, body)).digest()


def link(previous: bytes, event: Envelope) -> bytes:
    encoded = framed(
        "lorelog.event.1",
        previous,
        event.position,
        event.space,
        event.subject,
        microseconds(event.at),
        event.type,
        event.version,
        event.key or "",
        event.data,
        event.payload_digest or b"",
    )
    return hashlib.sha256(encoded).digest()


def framed(*parts: bytes | str | int) -> bytes:
    """Each part behind its length, so that no two lists of parts give the same bytes."""
    frames = []
    for part in parts:
        if isinstance(part, int):
            part = part.to_bytes(8, "big", signed=True)
        elif isinstance(part, str):
            part = part.encode()
        frames += [len(part).to_bytes(8, "big"), part]
    return b"".join(frames)


def microseconds(at: datetime) -> int:
    return (at - _UNIX_EPOCH) // timedelta(microseconds=1)
