"""A transcript of Claude Code: what the person typed, and what was said back."""

import re
from collections.abc import Iterator
from typing import Any, TextIO

from lorelog.domain.errors import Invalid
from lorelog.domain.limits import Limits
from lorelog.transfer.reading.histories.records import first_records, records
from lorelog.transfer.reading.histories.turns import Conversation, member
from lorelog.transfer.reading.raw import Raw, Remarks

FORMAT = "claude-code"
_TAGS = (
    r"system-reminder|ide_\w+|(?:local-)?command-\w+|bash-\w+|task-notification|teammate-message|[\w-]+-hook"
)
# What the client writes as if the user had: whole elements, each beginning a line.
_INJECTED = re.compile(
    rf"^<({_TAGS})(?: [^<>\n]{{0,200}})?>(?:(?!^<(?:{_TAGS})[ >]).)*?</\1>[ \t]*\n?"
    r"|\A\[Request interrupted by user[^]\n]*]\Z",
    re.DOTALL | re.MULTILINE,
)
_NOT_SAID = ("isMeta", "isSidechain", "isCompactSummary", "isApiErrorMessage", "toolUseResult")


def is_transcript(head: str) -> bool:
    # The first record may be longer than the head.
    return head.startswith(('{"parentUuid":', '{"type":"queue-operation"')) or any(
        "type" in record and record.keys() & {"parentUuid", "leafUuid"} for record in first_records(head)
    )


def transcript_rows(text: TextIO, limits: Limits, remarks: Remarks) -> Iterator[Raw]:
    undone = _rewound(record for _, record in records(text, limits, remarks) if isinstance(record, dict))
    seen: set[str] = set()
    conversations: dict[str, Conversation] = {}
    for place, record in records(text, limits, remarks):
        if isinstance(record, Invalid):
            yield Raw(place, record)
            continue
        key, at = str(record.get("uuid") or place.row), record.get("timestamp")
        if str(record.get("parentUuid") or record.get("logicalParentUuid")) in undone:
            undone.add(key)
        # Compaction can write a record again.
        if key not in undone and key not in seen and (said := _said(record)):
            seen.add(key)
            thread = f"{FORMAT} {record.get('sessionId')}"
            # Not within the session, since one that is resumed begins with copies of the last one's records.
            conversation = conversations.setdefault(thread, Conversation(thread, scope=FORMAT))
            role = "assistant" if record["type"] == "assistant" else "user"
            yield from conversation.turn(place, f"{key} {at}", role, said, at)


def _rewound(everything: Iterator[dict[str, Any]]) -> set[str]:
    """Prompts in whose place a later one was typed. Parallel tool calls share a parent too, and undo nothing."""
    typed: dict[str, dict[str, str]] = {}
    for record in everything:
        if record.get("type") == "user" and "uuid" in record and _said(record):
            place = f"{record.get('sessionId')} {record.get('parentUuid')}"
            typed.setdefault(place, {})[str(record["uuid"])] = str(record.get("timestamp"))
    return {
        key
        for times in typed.values()
        for last in [max(times.values())]
        for key, at in times.items()
        if at < last
    }


def _said(record: dict[str, Any]) -> str:
    author = member(record, "origin", "kind") or member(record, "attachment", "origin", "kind") or "human"
    if author != "human" or any(map(record.get, _NOT_SAID)):
        return ""
    match record:
        case {"type": "assistant", "message": {"content": content} as message}:
            return "" if message.get("model") == "<synthetic>" else "\n\n".join(_texts(content))
        case {"type": "user", "message": {"content": content}}:
            return _typed(content)
        # A prompt that was typed while the agent was working.
        case {"type": "attachment", "attachment": {"type": "queued_command", "prompt": content} as queued}:
            return _typed(content) if queued.get("commandMode", "prompt") == "prompt" else ""
    return ""


def _typed(content: object) -> str:
    return "\n\n".join(filter(None, (_INJECTED.sub("", each).strip() for each in _texts(content))))


def _texts(content: object) -> list[str]:
    blocks = content if isinstance(content, list) else [content]
    texts = (member(each, "text") if member(each, "type") == "text" else each for each in blocks)
    return [each for each in texts if isinstance(each, str)]
