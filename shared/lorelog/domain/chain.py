"""The hash chain. docs/reference/log-format.md specifies these bytes, and stored logs depend on them."""

import hashlib
import struct
from datetime import UTC, datetime, timedelta

from msgspec import Struct

_UNIX_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)
_LENGTH, _FRAMED_NUMBER = struct.Struct(">Q").pack, struct.Struct(">Qq").pack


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
            frames.append(_FRAMED_NUMBER(8, part))
        else:
            raw = part.encode() if isinstance(part, str) else part
            frames += (_LENGTH(len(raw)), raw)
    return b"".join(frames)


def microseconds(at: datetime) -> int:
    return (at - _UNIX_EPOCH) // _MICROSECOND
