"""A reply's structured content, which is all that Claude Code and Codex show a model."""

from typing import Any

import msgspec
from msgspec import Struct

from lorelog.domain.controls import escape_controls
from lorelog.domain.weights import WEIGHTS
from lorelog.retrieval.presentation import repeats_content
from lorelog_client.wire.finding import Hit
from lorelog_client.wire.memories import MemoryRecord

_DEFAULTS = {
    "type": "memory",
    "status": "active",
    "provenance": "agent",
    "scope": "workspace",
    "access_count": 0,
    "version": 1,
}


def to_structured(value: Any) -> Any:
    """As REST would give it, except that a memory in a list is trimmed."""
    if isinstance(value, list):
        return [
            _trimmed(item) if isinstance(item, Hit | MemoryRecord) else msgspec.to_builtins(item)
            for item in value
        ]
    plain = msgspec.to_builtins(value)
    if isinstance(value, Struct):
        return plain | {
            name: to_structured(getattr(value, name)) for name in plain if type(plain[name]) is list
        }
    return plain


def escaped(value: Any) -> Any:
    if isinstance(value, dict):
        return {escape_controls(name): escaped(member) for name, member in value.items()}
    if isinstance(value, list):
        return [escaped(item) for item in value]
    return escape_controls(value) if isinstance(value, str) else value


def _trimmed(memory: Hit | MemoryRecord) -> dict[str, Any]:
    fields: dict[str, Any] = msgspec.to_builtins(memory)
    implied = _DEFAULTS | {
        "title": memory.title if repeats_content(memory) else fields.get("name"),
        "warning": memory.content,
        "user_quote": memory.content if memory.provenance == "user-stated" else None,
        "weight": WEIGHTS[memory.importance],
        "created_at": fields["occurred_at"],
        "updated_at": fields.get("created_at"),
    }
    if isinstance(memory, Hit) and memory.role:
        implied |= {name: fields[name] for name in ("category", "kind", "importance", "provenance")}
    if isinstance(memory, MemoryRecord) and round(memory.effective_weight - memory.weight, 2) == 0:
        del fields["effective_weight"]
    return {
        name: value
        for name, value in fields.items()
        if value is not False and value not in (None, [], {}, implied.get(name))
    }
