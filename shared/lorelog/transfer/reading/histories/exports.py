"""Opens up the rows of a JSON file that are whole conversations, or all that Claude remembers."""

from collections.abc import Generator, Iterable
from typing import Any

from lorelog.domain.errors import Invalid
from lorelog.domain.limits import Limits
from lorelog.transfer.reading.histories import chatgpt, claude
from lorelog.transfer.reading.names import CONTENT_NAMES
from lorelog.transfer.reading.raw import Raw, Remarks


def is_history(values: dict[str, Any]) -> bool:
    return values.keys().isdisjoint(CONTENT_NAMES) and bool(
        values.keys() & {"mapping", "chat_messages", *claude.MEMORY_KEYS}
    )


def opened(rows: Iterable[Raw], limits: Limits, remarks: Remarks) -> Generator[Raw, None, None]:
    for raw in rows:
        place, values, _ = raw
        if isinstance(values, Invalid) or not is_history(values):
            yield raw
            continue
        remarks.format = chatgpt.FORMAT if "mapping" in values else claude.FORMAT
        try:
            # Whole, so that a conversation is either read or reported.
            if "mapping" in values:
                yield from list(chatgpt.conversation_rows(place, values, remarks))
            elif "chat_messages" in values:
                yield from list(claude.conversation_rows(place, values))
            else:
                yield from list(claude.memory_rows(place, values, limits))
        except Invalid as fault:
            yield Raw(place, fault)
