"""Weighs meaning against words, by how decisive each is for this query."""

import math

import numpy as np

from lorelog.domain.ranking.evidence import Evidence
from lorelog.domain.ranking.inputs import Background, Floats, Reading

# The best cosine's z-score, over the highest that chance gives in a space this size, to meaning's share.
_SHARE_BY_SURPRISE = ((0.75, 1.05), (0.3, 0.85))
# When a random passage is nearly as close as a paraphrase, the model is not reading this text.
_TRUST_BY_USUAL_CLOSENESS = ((0.3, 0.7), (1, 0.3))
_LEAST_KEPT = 0.1
_RUNNER_UP = 10
_USUAL_LEAD = 0.3
# Statistics from fewer passages than this are trusted less than half.
_FEW = 30


def fuse(
    evidence: Evidence, reading: Reading | None, background: Background, adaptation: float
) -> tuple[Floats, Floats, float]:
    """The parts of the score for meaning and for words, and the share that words were given."""
    embedded = ~np.isnan(evidence.closeness)
    if reading is None or not embedded.any():
        return np.zeros_like(evidence.bm25), evidence.bm25, 1.0
    share, usual = 0.5, 0.0
    if len(background.sample) > 1:
        chance = reading.scale.closeness(background.sample @ reading.vector)
        usual = float(chance.mean()) * len(chance) / (len(chance) + _FEW)
        best = float(evidence.closeness[embedded].max())
        decided = _meaning_share(best, chance, evidence.bm25, background.statistics.passages)
        decided *= float(np.interp(chance.mean(), *_TRUST_BY_USUAL_CLOSENESS))
        share += adaptation * min(1, len(chance) / (4 * _FEW)) * (decided - share)
    # Where most of the space is as close, a relevant passage is nothing special, but it is still relevant.
    special = np.maximum(evidence.closeness - usual, _LEAST_KEPT * evidence.closeness).clip(min=0)
    # Words stand in for a vector that is yet to come, or a fresh memory would rank under all others.
    meaning = np.where(embedded, special, evidence.bm25).astype(np.float32)
    return share * meaning, (1 - share) * evidence.bm25, 1 - share


def _meaning_share(best: float, chance: Floats, bm25: Floats, passages: int) -> float:
    # A model that doesn't know the language or the subject finds everything about equally close.
    z_score = (best - float(chance.mean())) / max(float(chance.std()), 1e-6)
    meaning = float(np.interp(z_score / math.sqrt(2 * math.log(max(2, passages))), *_SHARE_BY_SURPRISE))
    # Words that many passages match equally well decide little.
    ordered = np.sort(bm25)[::-1]
    runner_up = ordered[_RUNNER_UP] if len(ordered) > _RUNNER_UP else 0
    lead = float(1 - runner_up / ordered[0]) if ordered[0] else 0
    return meaning / (meaning + (1 - meaning) * lead / _USUAL_LEAD)
