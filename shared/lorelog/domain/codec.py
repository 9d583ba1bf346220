"""Events to and from their stored bytes."""

from typing import Any

import msgspec

from lorelog.domain import events
from lorelog.domain.errors import Unavailable
from lorelog.domain.events import Event

EVENT_TYPES: dict[tuple[str, int], type[Event]] = {
    (kind.TYPE, kind.VERSION): kind
    for kind in vars(events).values()
    if isinstance(kind, type) and issubclass(kind, Event) and hasattr(kind, "TYPE")
}


def encode(event: Event) -> tuple[bytes, bytes | None]:
    """The event's text-free data, and its payload if it has one."""
    data: dict[str, Any] = msgspec.to_builtins(event)
    text = data.pop("text", None)
    return msgspec.json.encode(data), None if text is None else msgspec.json.encode(text)


def decode(type_name: str, version: int, data: bytes, payload: bytes | None) -> Event:
    kind = EVENT_TYPES.get((type_name, version))
    if kind is None:
        raise Unavailable(f"The event {type_name} v{version} needs a newer Lorelog.")
    text = None if payload is None else msgspec.json.decode(payload)
    return msgspec.convert({**msgspec.json.decode(data), "text": text}, kind)
