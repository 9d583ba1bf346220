"""From candidates to results: the floor, then fusion, then named adjustments."""

import math
from collections.abc import Sequence, Set
from datetime import UTC, datetime

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from lorelog.domain.bm25 import Statistics
from lorelog.domain.ranking.evidence import MAX_CHANCE, measure
from lorelog.domain.ranking.floor import bar_for, relevant, strength_of
from lorelog.domain.ranking.fusion import fuse
from lorelog.domain.ranking.inputs import Candidate, Floats, Reading, Scale, matrix
from lorelog.domain.ranking.question import Question
from lorelog.domain.ranking.restatements import restatements
from lorelog.domain.ranking.threads import context, nearby_rows
from lorelog.domain.ranking.weights import Weights
from lorelog.domain.text.lapsing import has_lapsed
from lorelog.domain.weights import WEIGHTS

# Looked at beyond the limit, so that a correction just outside it can still move in.
_SPARE = 5
_JUST_AHEAD = 1.01
_SATURATION = 1.5
_MAX_LOSS = 0.9
# The relevance from which a disclosure gets its whole bonus. With none it gets none.
_BEARING = 0.15


class Ranked(Struct, frozen=True, kw_only=True):
    # The memory's best passage.
    candidate: Candidate
    score: float
    # In meaning alone, less what a language that the model can't read adds. 0 if there was no vector to tell.
    closeness: float
    # As the floor judged it, where 1 is its bar.
    strength: float
    # What each signal gave. They add up to the score.
    parts: dict[str, float]


def rank(
    question: Question,
    reading: Reading | None,
    candidates: Sequence[Candidate],
    statistics: Statistics,
    triggered: Set[int],
    limit: int,
    weights: Weights,
) -> list[Ranked]:
    """The best first, each subject once. `triggered` are those whose trigger phrase is in the query."""
    triggered = triggered | _paraphrased(question, candidates, reading)
    candidates = [each for each in candidates if not each.is_trigger or each.subject in triggered]
    if not candidates:
        return []
    evidence = measure(question, reading, candidates, statistics)
    called = np.array([each.subject in triggered for each in candidates])
    strength, bar = strength_of(evidence), bar_for(statistics.passages)
    passes = called | relevant(question, evidence, strength, bar, weights.floor)
    if not passes.any():
        return []
    meaning, wording, word_share = fuse(evidence, weights.adaptation)
    own = {"meaning": meaning, "words": wording, "exact": weights.exact * evidence.exact}
    own["trigger"] = weights.trigger * called.astype(np.float32)
    own["personal"] = weights.personal * evidence.sought * ((meaning + wording) / _BEARING).clip(max=1)
    rows = _best_passages(candidates, _total(own), passes)
    memories, evidence, passes = [candidates[row] for row in rows], evidence.rows(rows), passes[rows]

    nearby = nearby_rows(memories)
    parts = {name: part[rows] for name, part in own.items()}
    parts |= context(memories, nearby, parts["meaning"] + parts["words"], evidence.terms, word_share, weights)
    parts["named"] = weights.named * evidence.named
    parts["date"] = weights.date * evidence.date
    parts["speaker"] = -(weights.speaker * evidence.discount).clip(max=_MAX_LOSS) * _total(parts)
    parts |= _standing(memories, _total(parts), weights)

    # A turn next to a relevant one is part of the same exchange.
    totals = _total(parts)
    kept = np.flatnonzero((passes | passes[nearby[-1]] | passes[nearby[1]]) & (totals > 0))
    # Of two equal matches, the newer comes first.
    order = np.lexsort(([-memories[row].subject for row in kept], -totals[kept]))
    # Insights are shown apart, so they take no one's place.
    best = kept[order[: limit + _SPARE + sum(each.is_insight for each in memories)]]
    explained = [
        {name: part for name, part in zip(parts, row, strict=True) if part}
        for row in np.array(list(parts.values())).T[best].tolist()
    ]
    chosen = [memories[row] for row in best]
    for memory, own_parts, date in zip(chosen, explained, evidence.date[best], strict=True):
        # One that the query asks for by its date is as good as ever.
        if weights.expired and date < 1 and _has_lapsed(memory, question):
            own_parts["expired"] = -min(weights.expired, _MAX_LOSS) * sum(own_parts.values())
    _put_newer_first(chosen, explained, reading.scale if reading else None)
    closeness = np.nan_to_num(evidence.closeness - (evidence.chance - MAX_CHANCE).clip(min=0))[best].tolist()
    return sorted(
        map(_ranked, chosen, explained, closeness, (strength[rows][best] / bar).tolist()),
        key=lambda each: -each.score,
    )


def _paraphrased(question: Question, candidates: Sequence[Candidate], reading: Reading | None) -> set[int]:
    if reading is None or not (question.is_english or reading.scale.is_multilingual):
        return set()
    return {
        each.subject
        for each in candidates
        if each.is_trigger and each.vector is not None
        if matrix([each.vector])[0] @ reading.vector >= reading.scale.close
    }


def _has_lapsed(memory: Candidate, question: Question) -> bool:
    return has_lapsed(memory.text, datetime.fromtimestamp(memory.occurred_at, UTC), question.asked_at)


def _total(parts: dict[str, Floats]) -> Floats:
    total: Floats = np.add.reduce(list(parts.values()))
    return total


def _best_passages(
    candidates: Sequence[Candidate], own: Floats, passes: NDArray[np.bool_]
) -> NDArray[np.intp]:
    best = {candidates[row].subject: row for row in np.lexsort((own, passes)).tolist()}
    return np.array(list(best.values()))


def _standing(memories: Sequence[Candidate], relevance: Floats, weights: Weights) -> dict[str, Floats]:
    fields = [
        (each.weight - WEIGHTS["normal"], each.effective_weight - each.weight, each.pinned)
        for each in memories
    ]
    importance, decay, pinned = np.array(fields, dtype=np.float32).T * relevance
    return {
        "importance": weights.importance * importance,
        "decay": weights.decay * decay,
        "pinned": weights.pinned * pinned,
    }


def _put_newer_first(memories: list[Candidate], parts: list[dict[str, float]], scale: Scale | None) -> None:
    """Adds to `parts`."""
    for older, newer in restatements(memories, scale):
        old, new = memories[older], memories[newer]
        # If the query names whom or when the older is about, and the newer isn't, it is another fact.
        if any(parts[older].get(name, 0) > parts[newer].get(name, 0) for name in ("named", "date")):
            continue
        behind = _JUST_AHEAD * sum(parts[older].values()) - sum(parts[newer].values())
        # What the caller pinned or marked important outranks our guess.
        if behind > 0 and new.weight >= old.weight and new.pinned >= old.pinned:
            parts[newer]["newer"] = parts[newer].get("newer", 0) + behind


def _ranked(memory: Candidate, parts: dict[str, float], closeness: float, strength: float) -> Ranked:
    # Bent into 0..1 without changing the order, and the parts with it.
    total = sum(parts.values())
    score = 1 - math.exp(-_SATURATION * total)
    scaled = {name: part * score / total for name, part in parts.items()}
    return Ranked(candidate=memory, score=score, closeness=closeness, strength=strength, parts=scaled)
