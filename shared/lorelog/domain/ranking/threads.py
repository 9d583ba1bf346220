"""Reads a memory in its thread: "Yes, on Friday" means little without the turn before it."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from lorelog.domain.ranking.inputs import Candidate, Floats
from lorelog.domain.ranking.weights import Weights
from lorelog.domain.turns import is_question

# How much of a term carries over from each nearby turn. A turn leans on those before it the most.
_CARRIED = {-1: 1.0, -2: 0.75, 1: 0.75, 2: 0.5}
REACH = max(map(abs, _CARRIED))
_FULL_TURN_BYTES = 200

# For each offset, the row of the memory that many turns away, or the memory's own row if there is none.
Nearby = dict[int, NDArray[np.intp]]


def nearby_rows(memories: Sequence[Candidate]) -> Nearby:
    if all(each.thread is None for each in memories):
        return dict.fromkeys(_CARRIED, np.arange(len(memories)))
    rows: dict[tuple[int | None, int], int] = {
        (each.thread, each.turn): row for row, each in enumerate(memories) if each.thread is not None
    }
    return {
        offset: np.array(
            [rows.get((each.thread, each.turn + offset), row) for row, each in enumerate(memories)]
        )
        for offset in _CARRIED
    }


def context(
    memories: Sequence[Candidate],
    nearby: Nearby,
    own: Floats,
    terms: Floats,
    word_share: float,
    weights: Weights,
) -> dict[str, Floats]:
    """Parts of the score. All are 0 for a memory with no thread."""
    if all(each.thread is None for each in memories):
        return {}
    borrowed = np.max([reach * terms[nearby[offset]] for offset, reach in _CARRIED.items()], axis=0)
    before, after = (own[nearby[offset]] * (nearby[offset] != np.arange(len(own))) for offset in (-1, 1))
    threaded = np.array([each.thread is not None for each in memories])
    fullness = np.array([len(each.text.encode()) / _FULL_TURN_BYTES for each in memories], dtype=np.float32)
    return {
        "nearby_words": weights.nearby_words * word_share * (borrowed * (terms == 0)).sum(axis=1),
        "neighbour": weights.neighbour * threaded * (np.maximum(before, after) - own),
        "thread": weights.thread * threaded * (_thread_best(memories, own) - own),
        "short_answer": weights.short_answer * _answers(memories, nearby) * (before - own).clip(min=0),
        "brevity": weights.brevity * threaded * own * (fullness.clip(max=1) - 1),
    }


def _answers(memories: Sequence[Candidate], nearby: Nearby) -> NDArray[np.bool_]:
    """A user's "Fourteen" is as relevant as the question before it."""
    pairs = zip(memories, nearby[-1].tolist(), strict=True)
    return np.array([m.is_short_answer and m.role == "user" and _is_asked(memories[row]) for m, row in pairs])


def _is_asked(turn: Candidate) -> bool:
    return turn.role == "assistant" and is_question(turn.text)


def _thread_best(memories: Sequence[Candidate], own: Floats) -> Floats:
    best = {memories[row].thread: own[row] for row in np.argsort(own).tolist()}
    return np.array([best[each.thread] for each in memories], dtype=np.float32)
