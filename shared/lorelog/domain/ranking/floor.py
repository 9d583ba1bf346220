"""Decides what is relevant at all, before any ranking: a ranking always has a winner."""

import math

import numpy as np
from numpy.typing import NDArray

from lorelog.domain.ranking.evidence import Evidence
from lorelog.domain.ranking.inputs import Floats
from lorelog.domain.ranking.question import Question

# The best chance match grows with the space, and so must the bar. It stops at fifty passages, since any
# higher would cost real paraphrases.
_BAR_BY_DIGITS = ((0.5, 1.7), (0.3, 0.42))
# Once something has cleared the bar the query is on topic, and others need only a share of its strength.
_FOLLOWING_SHARE, _STRONG = 0.25, 1.2
# A longer passage says more than was asked, which draws its vector away from the query's.
_GAIN_BY_LENGTH = ((30, 130), (0.9, 1.4))
_WORDS, _UNREAD_WORDS = 0.6, 2.5
# In a script that the model can't read, even a lead over chance is mostly chance.
_TRUST_BY_CHANCE = ((0.55, 0.75), (1, 0.4))
_IN_PERIOD = 0.1
_NAMED, _SOUGHT = 0.1, 0.15


def bar_for(passages: int) -> float:
    return float(np.interp(math.log10(max(1, passages)), *_BAR_BY_DIGITS))


def relevant(
    question: Question, evidence: Evidence, strength: Floats, bar: float, strictness: float
) -> NDArray[np.bool_]:
    if question.only_a_period and (evidence.date == 1).any():
        return np.asarray(evidence.date == 1)
    helped = strength + _NAMED * evidence.named + _SOUGHT * evidence.sought
    # The same question, asked before, matches perfectly and must not set the pace for its answer.
    leading = strength[evidence.discount <= 1].max(initial=bar)
    follows = helped >= strictness * _FOLLOWING_SHARE * min(_STRONG, strength.max(), leading)
    return np.asarray(follows & (strength.max() >= strictness * bar), dtype=bool)


def strength_of(evidence: Evidence) -> Floats:
    coverage = evidence.terms.sum(axis=1)
    meaning = (evidence.closeness - evidence.chance).clip(min=0) * np.interp(
        evidence.length, *_GAIN_BY_LENGTH
    )
    meaning *= np.interp(evidence.chance, *_TRUST_BY_CHANCE)
    # Squared, because sharing a word or two is mostly chance. But the less meaning tells, the more a word does.
    wording = _WORDS * coverage**2 + _UNREAD_WORDS * evidence.chance.clip(min=0) * coverage
    # With no vector, words are all there is.
    strength = np.where(np.isnan(evidence.closeness), 2 * coverage, meaning + wording)
    return np.asarray(strength + _IN_PERIOD * (evidence.date == 1) + (evidence.exact > 0), dtype=np.float32)
