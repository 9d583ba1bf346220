"""Weighs who said it: what people say outranks an assistant's guesses, and anything outranks a bare question."""

from collections.abc import Sequence

import numpy as np

from lorelog.domain.ranking.inputs import Candidate, Floats
from lorelog.domain.ranking.question import Question
from lorelog.domain.turns import is_question, is_unsure

# In multiples of what an ordinary reply loses.
_TELLS_NOTHING, _NOT_THE_ONE_ASKED_ABOUT = 1.5, 0.5


def discounts(question: Question, candidates: Sequence[Candidate]) -> Floats:
    return np.array([_discount(question, each) if each.role else 0 for each in candidates], dtype=np.float32)


def _discount(question: Question, turn: Candidate) -> float:
    if question.is_about_replies:
        return _NOT_THE_ONE_ASKED_ABOUT * (turn.role == "user")
    if turn.role == "user":
        return 0 if turn.is_statement else _TELLS_NOTHING
    return _TELLS_NOTHING if is_question(turn.text) or is_unsure(turn.text) else 1
