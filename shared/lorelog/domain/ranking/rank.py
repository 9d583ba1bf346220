"""From candidates to results: the floor, then fusion, then named adjustments."""

import math
from collections.abc import Sequence, Set
from functools import cache

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from lorelog.domain.ranking.evidence import measure
from lorelog.domain.ranking.floor import relevant
from lorelog.domain.ranking.fusion import fuse
from lorelog.domain.ranking.inputs import Background, Candidate, Floats, Reading, Scale, matrix
from lorelog.domain.ranking.question import Question
from lorelog.domain.ranking.restatements import restatements, same_topic
from lorelog.domain.ranking.threads import context, nearby_rows
from lorelog.domain.ranking.weights import Weights
from lorelog.domain.text.analyser import terms
from lorelog.domain.weights import WEIGHTS

# Looked at beyond the limit, so that a correction just outside it can still move in.
_SPARE = 5
_JUST_AHEAD = 1.01
_SATURATION = 1.5


class Ranked(Struct, frozen=True, kw_only=True):
    # The memory's best passage.
    candidate: Candidate
    score: float
    # In meaning alone, by the model's scale. 0 if there was no vector to tell.
    closeness: float
    # What each signal gave. They add up to the score.
    parts: dict[str, float]
    # Older memories that say nearly the same.
    may_supersede: list[int]


def rank(
    question: Question,
    reading: Reading | None,
    candidates: Sequence[Candidate],
    background: Background,
    triggered: Set[int],
    limit: int,
    weights: Weights,
) -> list[Ranked]:
    """The best first, each subject once. `triggered` are those whose trigger phrase is in the query."""
    triggered = triggered | _paraphrased(candidates, reading)
    candidates = [each for each in candidates if not each.is_trigger or each.subject in triggered]
    if not candidates:
        return []
    evidence = measure(question, reading, candidates, background.statistics)
    called = np.array([each.subject in triggered for each in candidates])
    passes = called | relevant(question, evidence, background.statistics.passages, weights.floor)
    if not passes.any():
        return []
    meaning, wording, word_share = fuse(evidence, reading, background, weights.adaptation)
    own = {"meaning": meaning, "words": wording, "exact": weights.exact * evidence.exact}
    own["trigger"] = weights.trigger * called.astype(np.float32)
    rows = _best_passages(candidates, _total(own), passes)
    memories, evidence, passes = [candidates[row] for row in rows], evidence.rows(rows), passes[rows]

    nearby = nearby_rows(memories)
    parts = {name: part[rows] for name, part in own.items()}
    parts |= context(memories, nearby, parts["meaning"] + parts["words"], evidence.terms, word_share, weights)
    parts["named"] = weights.named * evidence.named
    parts["date"] = weights.date * evidence.date
    parts["when"] = weights.when * evidence.when * _total(parts)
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
    superseded = _put_newer_first(chosen, explained, reading.scale if reading else None)
    closeness = np.nan_to_num(evidence.closeness[best]).tolist()
    return sorted(map(_ranked, chosen, explained, closeness, superseded), key=lambda each: -each.score)


def _paraphrased(candidates: Sequence[Candidate], reading: Reading | None) -> set[int]:
    return {
        each.subject
        for each in candidates
        if each.is_trigger and reading and each.vector is not None
        if matrix([each.vector])[0] @ reading.vector >= reading.scale.close
    }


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


def _put_newer_first(
    memories: list[Candidate], parts: list[dict[str, float]], scale: Scale | None
) -> list[list[int]]:
    """Adds to `parts`. Returns, for each memory, the older ones that it restates."""
    superseded: list[list[int]] = [[] for _ in memories]
    terms_of = cache(terms)
    for older, newer in restatements(memories, scale):
        old, new = memories[older], memories[newer]
        # If the query names whom or when the older is about, and the newer isn't, it is another fact.
        if any(parts[older].get(name, 0) > parts[newer].get(name, 0) for name in ("named", "date")):
            continue
        if same_topic(terms_of(old.text), terms_of(new.text)):
            superseded[newer].append(old.subject)
        behind = _JUST_AHEAD * sum(parts[older].values()) - sum(parts[newer].values())
        # What the caller pinned or marked important outranks our guess.
        if behind > 0 and new.weight >= old.weight and new.pinned >= old.pinned:
            parts[newer]["newer"] = parts[newer].get("newer", 0) + behind
    return superseded


def _ranked(memory: Candidate, parts: dict[str, float], closeness: float, superseded: list[int]) -> Ranked:
    # Bent into 0..1 without changing the order, and the parts with it.
    total = sum(parts.values())
    score = 1 - math.exp(-_SATURATION * total)
    scaled = {name: part * score / total for name, part in parts.items()}
    return Ranked(candidate=memory, score=score, closeness=closeness, parts=scaled, may_supersede=superseded)
