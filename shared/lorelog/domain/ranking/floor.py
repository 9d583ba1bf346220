"""Decides what is relevant at all, before any ranking: a ranking always has a winner."""

import math

import numpy as np
from numpy.typing import NDArray

from lorelog.domain.ranking.evidence import Evidence
from lorelog.domain.ranking.inputs import Floats
from lorelog.domain.ranking.question import Question

# On the scale of closeness. The best chance match grows with the space, and so must the bar. It stops
# at a thousand passages, since any higher would cost real paraphrases.
_BAR_BY_DIGITS = ((0.5, 3), (0.22, 0.38))
# Once something has cleared the bar the query is on topic, and weaker matches are worth showing.
_FOLLOWING_BAR = 0.2
_IN_PERIOD = 0.1
_NAMED = 0.1


def relevant(question: Question, evidence: Evidence, passages: int, strictness: float) -> NDArray[np.bool_]:
    if question.only_a_period and (evidence.date == 1).any():
        return np.asarray(evidence.date == 1)
    strength = _strength(evidence)
    bar = np.interp(math.log10(max(1, passages)), *_BAR_BY_DIGITS)
    follows = strength + _NAMED * evidence.named >= strictness * _FOLLOWING_BAR
    return np.asarray(follows & (strength.max() >= strictness * bar), dtype=bool)


def _strength(evidence: Evidence) -> Floats:
    coverage = evidence.terms.sum(axis=1)
    # Squared, because sharing a word or two is mostly chance. With no vector, words are all there is.
    with_meaning = evidence.closeness.clip(min=0) + coverage**2
    strength = np.where(np.isnan(evidence.closeness), 2 * coverage, with_meaning)
    return np.asarray(strength + _IN_PERIOD * (evidence.date == 1) + (evidence.exact > 0), dtype=np.float32)
