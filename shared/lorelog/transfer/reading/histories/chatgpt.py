"""A conversation of ChatGPT's export: a tree of nodes, of which one branch is live."""

import re
from collections.abc import Iterator
from typing import Any

from lorelog.domain.errors import Invalid
from lorelog.domain.secret_patterns import without_secrets
from lorelog.runtime.ids import derived_id
from lorelog.transfer.reading.histories.turns import Conversation, branch_to, member, storable
from lorelog.transfer.reading.raw import Raw, Remarks
from lorelog.transfer.rows import Place

FORMAT = "chatgpt"
# Private-use characters frame citations and widgets. Of a named entity, the name is what was shown.
_MARKER = re.compile(
    '\ue200(?:entity\ue202\\["[^"]*", ?"([^"]*)")?[^\ue200\ue201]*\ue201|【[\\d:]+†[^【】]*】|[\ue203-\ue206]'
)
_SAVED = "ChatGPT's saved memories were imported. Its export also has those that were deleted there: look them over."


def conversation_rows(place: Place, values: dict[str, Any], remarks: Remarks) -> Iterator[Raw]:
    nodes = values["mapping"]
    if not isinstance(nodes, dict):
        raise Invalid("A conversation's `mapping` must be an object.")
    if values.get("is_do_not_remember"):
        remarks.note("Conversations that ChatGPT was told not to remember were left out.")
        return
    parents = {key: member(node, "parent") for key, node in nodes.items()}
    branch = branch_to(_live_leaf(values.get("current_node"), nodes), parents)
    own_id = values.get("conversation_id") or values.get("id") or [values.get("create_time"), *branch[:1]]
    conversation = Conversation.titled("ChatGPT", str(own_id), values.get("title"))
    at = values.get("create_time")
    for key in branch:
        message = member(nodes[key], "message")
        at = member(message, "create_time") or at
        role, recipient = member(message, "author", "role"), member(message, "recipient") or "all"
        if role not in ("user", "assistant") or member(
            message, "metadata", "is_visually_hidden_from_conversation"
        ):
            continue
        here, text = Place(place.row, f"{place.words}, message {key[:40]}"), _text(member(message, "content"))
        if recipient == "all":
            yield from conversation.turn(here, key, role, text, at)
        elif recipient == "bio" and text.strip() and not text.lstrip().lower().startswith("forget"):
            remarks.note(_SAVED)
            saved = {
                "content": without_secrets(storable(text)),
                "thread": conversation.thread,
                "occurred_at": at,
            }
            yield Raw(here, saved | {"id": derived_id("mem", conversation.scope, key)})


def _live_leaf(current: object, nodes: dict[str, Any]) -> str | None:
    if isinstance(current, str) and current in nodes:
        return current
    inner = {str(member(node, "parent")) for node in nodes.values()}

    def time_of(key: str) -> float:
        at = member(nodes[key], "message", "create_time")
        return at if isinstance(at, int | float) else 0

    return max(reversed([key for key in nodes if key not in inner] or list(nodes)), key=time_of, default=None)


def _text(content: object) -> str:
    if member(content, "content_type") not in ("text", "multimodal_text"):
        return ""
    if not isinstance(parts := member(content, "parts") or [], list):
        raise Invalid("A message's `parts` must be a list.")
    spoken = [
        member(each, "text") if member(each, "content_type") == "audio_transcription" else each
        for each in parts
    ]
    text = "\n\n".join(each for each in spoken if isinstance(each, str) and each.strip())
    return _MARKER.sub(lambda marker: marker[1] or "", text)
