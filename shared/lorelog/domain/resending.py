"""Tells which turns of a request its thread has already, where they come with no ids."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence, Set
from typing import NamedTuple

# The fingerprints that a turn may have been stored under. Masking depends on what is sent beside it.
Sent = Set[bytes]


class Turn(NamedTuple):
    """As its guard row has it."""

    # None once it is forgotten.
    fingerprint: bytes | None
    mark: int


def mark_of(fingerprint: bytes) -> int:
    """Twelve bits, which outlive a forgotten turn: they tell it from a new one, yet one in 4,096 texts has them."""
    return int.from_bytes(fingerprint[:2]) >> 4


def resent(thread: Sequence[Turn], request: Sequence[Sent]) -> set[int]:
    """Places in the request. Of a long thread, the first and the last turns will do."""
    return _from_the_start(thread, request) or set(range(_overlap(thread, request)))


def _from_the_start(thread: Sequence[Turn], request: Sequence[Sent]) -> set[int]:
    """The thread may have turns that the sender has dropped: forgotten ones, and replies that it had made again."""
    places: dict[bytes | int, list[int]] = defaultdict(list)
    for place, turn in enumerate(thread):
        places[turn.fingerprint or turn.mark].append(place)
    known, start = set[int](), 0
    for number, sent in enumerate(request):
        lists = [places[key] for each in sent for key in (each, mark_of(each))]
        found = min(
            (each[at] for each in lists if (at := bisect_left(each, start)) < len(each)), default=None
        )
        if number == 0 and (found is None or any(turn.fingerprint for turn in thread[:found])):
            return set()
        if found is not None:
            known.add(number)
            start = found + 1
    # In a thread that has moved on, its opening words alone are just being said again.
    return known if len(known) > 1 or len(thread) <= 2 else set()


def _overlap(thread: Sequence[Turn], request: Sequence[Sent]) -> int:
    ends = (thread, [turn for turn in thread if turn.fingerprint])
    for length in range(min(len(thread), len(request)), 1, -1):
        for end in ends:
            if length <= len(end) and all(_is(end[n - length], request[n]) for n in range(length)):
                return length
    return 0


def _is(turn: Turn, sent: Sent) -> bool:
    return turn.fingerprint in sent if turn.fingerprint else turn.mark in map(mark_of, sent)
