"""Holds a chat message, in any provider's shape, to the rules for one that is stored."""

import re
from collections.abc import Mapping
from datetime import datetime
from typing import Any, TypeVar, get_args

from msgspec import Struct

from lorelog.app.arguments import parse
from lorelog.domain.errors import Invalid
from lorelog.domain.limits import Limits
from lorelog.domain.secrets import screen
from lorelog.domain.turns import text_of, without_context
from lorelog_client.wire.values import Content, Id, Label, Metadata, Request, Speaker

S = TypeVar("S", bound=Struct)
_SKIPPED_ROLES = ("system", "developer", "tool", "function")
_ITEM = re.compile(r"reasoning|compaction|[a-z]+_[a-z_]+")


class Said(Request, kw_only=True):
    role: Speaker
    content: Content
    id: Id | None = None
    name: Label | None = None
    occurred_at: datetime | None = None
    metadata: Metadata = {}


def said_in(message: Mapping[str, Any], limits: Limits) -> Said | None:
    """None if there is nothing to keep. Providers add fields all the time, so unknown ones are passed over."""
    role = message.get("role")
    # OpenAI's Responses have items with a type and no role: tool calls, and reasoning.
    if role in _SKIPPED_ROLES or (role is None and _ITEM.fullmatch(str(message.get("type")))):
        return None
    if role not in get_args(Speaker):
        raise Invalid(f"`role` must be one of {', '.join([*get_args(Speaker), *_SKIPPED_ROLES])}.")
    if not message.keys() & {"content", "parts", "tool_calls", "function_call", "refusal", "audio"}:
        raise Invalid("`content` is required: give a string, or a list of blocks.")
    text = without_context(text_of(message.get("content", message.get("parts"))))
    if not text.strip():
        return None
    given = {name: message.get(name) for name in Said.__struct_fields__} | {"content": text}
    if type(given["id"]) is int:
        given["id"] = str(given["id"])
    return parse(Said, given, limits, coerce=False)


def masked(value: S) -> tuple[S, list[str]]:
    """Whatever the tenant's policy: nobody chose these words for keeping, and refusing them would lose the turn."""
    return screen(value, "mask")
