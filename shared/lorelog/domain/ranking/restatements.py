"""Spots two memories that say nearly the same, of which the newer may be a correction."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np

from lorelog.domain.ranking.inputs import Candidate, Scale, matrix
from lorelog.domain.text.analyser import words

_SHARED_WORDS = 0.6
_CLOSENESS = 1.0


def restatements(memories: Sequence[Candidate], scale: Scale | None) -> Iterator[tuple[int, int]]:
    """Rows of an older and a newer memory, oldest first."""
    known: dict[int, frozenset[str]] = {}

    def vocabulary(row: int) -> frozenset[str]:
        if row not in known:
            known[row] = frozenset(words(memories[row].text))
        return known[row]

    far_apart = _far_apart(memories, scale)
    by_age = sorted(range(len(memories)), key=lambda row: (memories[row].occurred_at, memories[row].subject))
    for older, newer in combinations(by_age, 2):
        # If the query names what sets the older apart ("staging", not "production"), it is another fact.
        if far_apart[older][newer] or not memories[older].matched <= memories[newer].matched:
            continue
        shared = vocabulary(older) & vocabulary(newer)
        if shared and len(shared) >= _SHARED_WORDS * max(len(vocabulary(older)), len(vocabulary(newer))):
            yield older, newer


def same_topic(older_terms: Sequence[str], newer_terms: Sequence[str]) -> bool:
    """A text opens with what it is about: "Alice is allergic" is not corrected by "Bob is allergic"."""
    return not older_terms or older_terms[0] in newer_terms


def _far_apart(memories: Sequence[Candidate], scale: Scale | None) -> list[list[bool]]:
    """False where a vector is missing, which leaves the words to decide."""
    stored = {row: each.vector for row, each in enumerate(memories) if each.vector is not None}
    far = np.zeros((len(memories), len(memories)), dtype=bool)
    if stored and scale:
        vectors = matrix(list(stored.values()))
        far[np.ix_(list(stored), list(stored))] = scale.closeness(vectors @ vectors.T) < _CLOSENESS
    rows: list[list[bool]] = far.tolist()
    return rows
