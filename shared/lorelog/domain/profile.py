"""Chooses what a profile has room for."""

from collections.abc import Sequence
from typing import NamedTuple

from lorelog.domain.identity import loosely
from lorelog.domain.text.disclosures import Disclosure

# In the order of their claim to room. Within a tier, one kind can't shut out the next.
TIERS = (
    (Disclosure.ALLERGY, Disclosure.CONDITION, Disclosure.INSTRUCTION),
    (Disclosure.AVERSION,),
    (Disclosure.FACT, Disclosure.TASTE),
)
_FIRST_SHARE = 0.5
# About the bytes that a line takes besides its words.
_FRAME = 20


class Line(NamedTuple):
    kind: Disclosure
    subject: int
    passage: int
    text: str

    @property
    def size(self) -> int:
        return len(self.text.encode()) + _FRAME


def fitting(lines: Sequence[Line], room: int) -> list[Line]:
    """`lines` come newest first. Those that matter most are given back first."""
    chosen: dict[str, Line] = {}
    for tier in TIERS:
        for share in (_FIRST_SHARE, 1):
            for kind in tier:
                spare = room * (1 - share)
                for line in lines:
                    if line.kind == kind and line.size <= room - spare and loosely(line.text) not in chosen:
                        chosen[loosely(line.text)] = line
                        room -= line.size
    return sorted(chosen.values(), key=lambda line: line.kind)
