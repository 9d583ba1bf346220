"""Claude's export: its conversations, and what it remembers."""

from collections.abc import Iterator
from typing import Any

from lorelog.domain.errors import Invalid
from lorelog.domain.limits import Limits
from lorelog.domain.secret_patterns import without_secrets
from lorelog.domain.turns import text_of
from lorelog.transfer.reading.from_markdown import headed_pieces
from lorelog.transfer.reading.histories.turns import MAX_TITLE, Conversation, branch_to, member, storable
from lorelog.transfer.reading.raw import Raw
from lorelog.transfer.rows import Place

FORMAT = "claude"
MEMORY_KEYS = {"conversations_memory", "project_memories", "memory_files"}
_ROLES = {"human": "user", "assistant": "assistant"}


def conversation_rows(place: Place, values: dict[str, Any]) -> Iterator[Raw]:
    listed = values["chat_messages"] or []
    if not isinstance(listed, list) or not all(isinstance(each, dict) for each in listed):
        raise Invalid("A conversation's `chat_messages` must be a list of objects.")
    messages = {str(each.get("uuid") or number): each for number, each in enumerate(listed)}
    # Older exports name no parents, and have no branches.
    parents = {
        key: messages[key].get("parent_message_uuid") or before
        for before, key in zip([None, *messages], messages, strict=False)
    }
    inner = set(map(str, parents.values()))
    leaves = [key for key in reversed(messages) if key not in inner] or list(messages)
    newest = max(leaves, key=lambda key: str(messages[key].get("created_at") or ""), default=None)
    own_id = values.get("uuid") or [values.get("created_at"), *list(messages)[:1]]
    conversation = Conversation.titled("Claude", str(own_id), values.get("name"))
    at = values.get("created_at")
    for key in branch_to(newest, parents):
        message = messages[key]
        at = message.get("created_at") or at
        text = _text(message)
        if role := _ROLES.get(str(message.get("sender"))):
            yield from conversation.turn(
                Place(place.row, f"{place.words}, message {key[:40]}"), key, role, text, at
            )


def _text(message: dict[str, Any]) -> str:
    """The flat `text` runs thinking into the answer, and has a placeholder for each tool."""
    blocks = message.get("content") or []
    text = text_of(blocks)
    is_plain = not any(str(member(each, "type")).startswith(("thinking", "tool_")) for each in blocks)
    return text_of(message.get("text")) if is_plain and not text else text


def memory_rows(place: Place, values: dict[str, Any], limits: Limits) -> Iterator[Raw]:
    projects, files = values.get("project_memories") or {}, values.get("memory_files") or []
    if not isinstance(projects, dict) or not isinstance(files, list):
        raise Invalid("`project_memories` must be an object, and `memory_files` a list.")
    texts = [("", values.get("conversations_memory"), None)]
    texts += [(f"project {key[:8]}", text, None) for key, text in projects.items()]
    texts += [
        (str(member(each, "path") or ""), member(each, "content"), member(each, "updated_at"))
        for each in files
    ]
    for source, text, at in texts:
        for headings, piece in headed_pieces(without_secrets(storable(text_of(text))), limits):
            thread = ", ".join(filter(None, [source, *headings]))[:MAX_TITLE]
            here = Place(
                place.row, f"{place.words}, {source[:40] or 'conversations_memory'}, line {piece.line}"
            )
            yield Raw(here, {"content": piece.text, "thread": thread or None, "occurred_at": at})
