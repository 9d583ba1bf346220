"""Puts what is due before a model: framed by who stands behind it, and within a budget."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from lorelog.delivery.quoting import flat, quoted, size_of, without_client_tags
from lorelog.domain.delivery.triggers import OPENINGS
from lorelog.domain.turns import CONTEXT_HEADING
from lorelog.retrieval.presentation import index_line
from lorelog_client.wire.delivery import Delivered
from lorelog_client.wire.insights import InsightRecord
from lorelog_client.wire.values import Provenance, TriggerEvent

# In bytes, at about four to a token.
OPENING_BUDGET, USUAL_BUDGET = 8000, 2000
_LATER = "newer than the next entry, and on its subject: both may hold"
_FRAMES: dict[Provenance, str] = {
    "agent": "an agent's note: verify before relying on it",
    "auto": "captured automatically and unreviewed",
    "user-stated": "the user's own words",
    "human": "reviewed by a human",
}
# What frames a label, and so may not appear inside one.
_PUNCTUATION = re.compile(r"[()·]")
_TAIL = 120


class Composed(NamedTuple):
    memories: list[Delivered]
    insights: list[InsightRecord]
    text: str
    omitted: int


class _Block(NamedTuple):
    """Neighbours with the same frame share it."""

    frame: str | None
    text: str
    # The memory that it quotes whole.
    whole: str | None = None


def compose(
    event: TriggerEvent,
    due: Sequence[Delivered],
    insights: Sequence[InsightRecord],
    more: int,
    advice: Sequence[str] = (),
) -> Composed:
    """`due` comes most important first. `more` were due as well, but not even loaded."""
    budget = OPENING_BUDGET if event in OPENINGS else USUAL_BUDGET
    room = budget - _TAIL - sum(map(size_of, [CONTEXT_HEADING, *advice]))
    directives = _newer_first([memory for memory in due if memory.kind == "directive"])
    others = _newer_first([memory for memory in due if memory.kind != "directive"])
    linked = {each for memory in due if memory.later for each in _with_later(memory)}
    # Directives always arrive whole, whatever that leaves for the rest.
    memories, blocks = list(directives), list[_Block]()
    for memory in directives:
        blocks += _full(memory, blocks, dated=memory.id in linked)
    if _length(blocks) > room:
        blocks = [block for block in blocks if block.frame != _LATER]
    room -= _length(blocks)
    for place, memory in enumerate(others):
        # One long memory must not push out even the index lines of those after it.
        reserved = min(budget // 3, sum(size_of(_line(later)) for later in others[place + 1 :]))
        own = _full(memory, blocks, dated=True)
        if memory.truncated or _length(own) > room - reserved:
            memory, own = replace(index_line(memory), shown="index"), [_Block(None, _line(memory))]
        # The checkpoint is how an agent finds its place again, so not even directives push out its line.
        if _length(own) <= room or (place == 0 and memory.kind == "task"):
            memories.append(memory)
            blocks += own
            room -= _length(own)
    lines, fitting = _lines(blocks), []
    for insight in insights:
        if size_of(text := _insight(insight)) <= room:
            lines.append(text)
            fitting.append(insight)
            room -= size_of(text)

    omitted = len(due) - len(memories) + more
    # The agent may have only the short set of tools, so no other is named.
    if any(memory.shown == "index" for memory in memories):
        lines.append("An entry that quotes nothing is only a title: look it up before you act on it.")
    lines += [f"{omitted} more left out: `recall` finds them."] if omitted else []
    text = "\n".join([*([CONTEXT_HEADING, *lines] if lines else []), *advice])
    return Composed(memories, fitting, without_client_tags(text), omitted)


def _newer_first(memories: list[Delivered]) -> list[Delivered]:
    """Each comes after those of its `later` that are here too."""
    by_id = {memory.id: memory for memory in memories}
    order = dict.fromkeys(each for memory in memories for each in _with_later(memory))
    return [by_id[each] for each in order if each in by_id]


def _with_later(memory: Delivered) -> list[str]:
    return [*(each.id for each in memory.later), memory.id]


def _lines(blocks: list[_Block]) -> list[str]:
    return [
        line
        for frame, framed in groupby(blocks, key=lambda block: block.frame)
        for line in (*([frame] if frame else []), *(block.text for block in framed))
    ]


def _length(blocks: list[_Block]) -> int:
    return sum(map(size_of, _lines(blocks)))


def _label(memory: Delivered) -> str:
    level = "" if memory.importance == "normal" else f"/{memory.importance}"
    agent = f" ({_PUNCTUATION.sub(' ', flat(memory.agent))[:40]})" if memory.agent else ""
    return (
        memory.kind
        + level
        + agent
        + (f" in {_PUNCTUATION.sub(' ', flat(memory.space))}" if memory.space else "")
    )


def _full(memory: Delivered, before: list[_Block], *, dated: bool) -> list[_Block]:
    """With its `later`, and without what the blocks `before` have quoted."""
    known = {block.whole for block in before}
    later = [
        _Block(
            _LATER,
            f"[{each.id}] {each.occurred_at.date()}{quoted(each.content)}",
            None if each.truncated else each.id,
        )
        for each in memory.later
        if each.id not in known
    ]
    if memory.id in known and memory.kind != "directive":
        return []
    frame = "revoked" if memory.status == "revoked" else _FRAMES[memory.provenance]
    date = f" {memory.occurred_at.date()}" if dated or memory.expired else ""
    text = f"[{memory.id}]{date}{' expired' * memory.expired}{quoted(memory.content)}"
    return [*later, _Block(f"{_label(memory)} · {frame}", text, memory.id)]


def _line(memory: Delivered) -> str:
    if memory.status == "revoked":
        return f"[{memory.id}] {_label(memory)} · {flat(memory.content)}"
    return f"[{memory.id}] {_label(memory)} · {flat(memory.title)}" + (
        " (unreviewed)" if memory.provenance == "auto" else ""
    )


def _insight(insight: InsightRecord) -> str:
    heading = f"[{insight.id}] insight · seen {insight.observations}× · confidence {insight.confidence:.2f}"
    return heading + quoted(insight.text)
