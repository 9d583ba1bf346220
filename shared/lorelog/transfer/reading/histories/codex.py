"""A rollout of Codex. Its events are read, since they lack what the client injects as if the user had typed it."""

import re
from collections.abc import Iterator
from typing import Any, TextIO

from lorelog.domain.errors import Invalid
from lorelog.domain.limits import Limits
from lorelog.transfer.reading.histories.records import first_records, records
from lorelog.transfer.reading.histories.turns import Conversation, member
from lorelog.transfer.reading.raw import Raw, Remarks
from lorelog.transfer.rows import Place

FORMAT = "codex"
_OPENING = re.compile(r'{[^{]{0,200}"type": ?"session_meta"')
_ROLES = {
    "user_message": "user",
    "UserMessage": "user",
    "agent_message": "assistant",
    "AgentMessage": "assistant",
}
_FROM_THE_IDE = re.compile(r"\A\s*# .*?^## My request(?: for Codex)?:", re.DOTALL | re.MULTILINE)


def is_rollout(head: str) -> bool:
    # The first record may be longer than the head.
    return bool(_OPENING.match(head)) or any(
        each.get("type") == "session_meta" for each in first_records(head)
    )


def rollout_rows(text: TextIO, limits: Limits, remarks: Remarks) -> Iterator[Raw]:
    # The lines of the turns that stand, and where in that list each of the user's is.
    standing: list[int] = []
    prompts: list[int] = []
    session = None
    for place, record in records(text, limits, remarks):
        session = session or (member(record, "type") == "session_meta" and member(record, "payload"))
        match record:
            case {"payload": {"type": "thread_rolled_back"} as payload} if prompts:
                count = _whole_number(payload.get("num_turns"), place)
                if undone := prompts[max(0, len(prompts) - count) :]:
                    del standing[undone[0] :], prompts[-len(undone) :]
            case dict() if said := _said(record):
                prompts += [len(standing)] if said[0] == "user" else []
                standing.append(place.row)
    if member(session, "source", "subagent"):
        remarks.note("A sub-agent's rollout was left out, since no person spoke in it.")
        return
    thread, kept = f"{FORMAT} {member(session, 'id')}", set(standing)
    conversation, number = Conversation(thread, scope=thread), 0
    for place, record in records(text, limits, remarks):
        if isinstance(record, Invalid):
            yield Raw(place, record)
        elif said := _said(record):
            # Turns have no ids, but the file only grows.
            number += 1
            if place.row in kept:
                yield from conversation.turn(place, str(number), *said, record.get("timestamp"))


def _whole_number(count: object, place: Place) -> int:
    if found := re.fullmatch(r"(\d{1,9})(?:\.0)?", str(count)):
        return int(found[1])
    raise Invalid(f"At {place.words}, `num_turns` must be a whole number: it tells which turns were undone.")


def _said(record: dict[str, Any]) -> tuple[str, str] | None:
    match record.get("type"), record.get("payload"):
        case "event_msg", {"type": str(kind), "message": str(text)} if kind in _ROLES:
            pass
        case "event_msg", {
            "type": "item_completed",
            "item": {"type": str(kind), "content": list(blocks)},
        } if kind in _ROLES:
            text = "\n\n".join(each for block in blocks if isinstance(each := member(block, "text"), str))
        case _:
            return None
    return _ROLES[kind], _FROM_THE_IDE.sub("", text) if _ROLES[kind] == "user" else text
