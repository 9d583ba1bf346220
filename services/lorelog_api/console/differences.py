"""What changed from one version of a memory to the next."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import takewhile
from typing import Any, Literal, NamedTuple

import msgspec

from lorelog.domain.limits import PREVIEW
from lorelog.retrieval.presentation import preview
from lorelog_client.wire.memories import Change, MemoryRecord

# Matching is quadratic. Past this many pairs of words, the changed stretch is shown as replaced whole.
MAX_PAIRS = 250_000
# Characters of unchanged text that are kept either side of a change.
CONTEXT = 160
_WORD = re.compile(r"\S+\s*|\s+")
_STATUS_AFTER = {
    "memory.archived": "archived",
    "memory.reinstated": "active",
    "memory.superseded": "superseded",
    "memory.revoked": "revoked",
}


class Stretch(NamedTuple):
    fate: Literal["kept", "removed", "added"]
    text: str


class Step(NamedTuple):
    change: Change
    content: list[Stretch]
    # The history holds only the start of a long text, and so did this comparison.
    partial: bool
    # Each other field, with its value before and after.
    fields: list[tuple[str, Any, Any]]


def steps(start: MemoryRecord | None, changes: Sequence[Change]) -> Iterator[Step]:
    """`start` is the memory as it stood before the first of the changes, or as that one stored it."""
    state = msgspec.to_builtins(start) if start else {}
    for change in changes:
        content, partial, fields = [], False, []
        if change.type == "memory.updated":
            values = {name: change.values.get(name) for name in change.fields}
            if "content" in values:
                content = difference(preview(state.get("content", ""))[0], values["content"] or "")
                partial = change.truncated or len(state.get("content", "")) > PREVIEW
            # A quote of the whole text would show the same change again.
            quotes_all = (
                "content" in values and preview(values.get("user_quote") or "")[0] == values["content"]
            )
            same = ("content", "user_quote") if quotes_all else ("content",)
            fields = [(name, state.get(name), value) for name, value in values.items() if name not in same]
            state |= values
        elif change.type in _STATUS_AFTER:
            state["status"] = _STATUS_AFTER[change.type]
        elif "content" in change.values:
            content = [Stretch("kept", _shortened(change.values["content"]))]
            state["content"] = change.values["content"]
        yield Step(change, content, partial, fields)


def difference(before: str, after: str) -> list[Stretch]:
    old, new = _WORD.findall(before), _WORD.findall(after)
    head = _shared(old, new)
    tail = _shared(old[head:][::-1], new[head:][::-1])
    gone, come = old[head : len(old) - tail], new[head : len(new) - tail]
    if len(gone) * len(come) > MAX_PAIRS:
        edits = [("replace", 0, len(gone), 0, len(come))]
    else:
        edits = [*SequenceMatcher(None, gone, come).get_opcodes()]
    stretches = [Stretch("kept", _shortened("".join(old[:head])))]
    for edit, a, b, c, d in edits:
        if edit == "equal":
            stretches.append(Stretch("kept", _shortened("".join(gone[a:b]))))
        else:
            stretches += [Stretch("removed", "".join(gone[a:b])), Stretch("added", "".join(come[c:d]))]
    stretches.append(Stretch("kept", _shortened("".join(old[len(old) - tail :]))))
    return [stretch for stretch in stretches if stretch.text]


def _shared(old: Sequence[str], new: Sequence[str]) -> int:
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(old, new, strict=False)))


def _shortened(text: str) -> str:
    return text if len(text) <= 3 * CONTEXT else f"{text[:CONTEXT]} … {text[-CONTEXT:]}"
