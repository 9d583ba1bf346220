"""Events to and from their stored bytes. Only here is an older version of an event known."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Any, NamedTuple

import msgspec

from lorelog.domain import events
from lorelog.domain.errors import Unavailable
from lorelog.domain.events import Event, Recorded

EVENT_TYPES: dict[tuple[str, int], type[Event]] = {
    (kind.TYPE, kind.VERSION): kind
    for kind in vars(events).values()
    if isinstance(kind, type) and issubclass(kind, Event) and hasattr(kind, "TYPE")
}
# From a version's fields to the next version's. The payload is `text`, which an erased event lacks.
UPCASTS: dict[tuple[str, int], Callable[[dict[str, Any]], dict[str, Any]]] = {
    # Version 2 added `expires_at`, and the trigger event `command-failed`.
    ("memory.stored", 1): dict,
    ("memory.updated", 1): dict,
}


class StoredEvent(NamedTuple):
    position: int
    space: int
    subject: int
    at: datetime
    key: str | None
    type: str
    version: int
    data: bytes
    payload: bytes | None


def streams_of(stored: Iterable[StoredEvent]) -> dict[int, list[Recorded]]:
    streams = defaultdict(list)
    for position, space, subject, at, key, type_name, version, data, payload in stored:
        event = decode(type_name, version, data, payload)
        streams[subject].append(
            Recorded(position=position, space=space, subject=subject, at=at, key=key, event=event)
        )
    return streams


def encode(event: Event) -> tuple[bytes, bytes | None]:
    """The event's text-free data, and its payload if it has one."""
    data: dict[str, Any] = msgspec.to_builtins(event)
    text = data.pop("text", None)
    return msgspec.json.encode(data), None if text is None else msgspec.json.encode(text)


def decode(type_name: str, version: int, data: bytes, payload: bytes | None) -> Event:
    fields = msgspec.json.decode(data) | ({} if payload is None else {"text": msgspec.json.decode(payload)})
    while upcast := UPCASTS.get((type_name, version)):
        fields, version = upcast(fields), version + 1
    kind = EVENT_TYPES.get((type_name, version))
    if kind is None:
        raise Unavailable(f"The event {type_name} v{version} needs a newer Lorelog.")
    return msgspec.convert({"text": None} | fields if "text" in kind.__struct_fields__ else fields, kind)
