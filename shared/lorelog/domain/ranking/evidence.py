"""Measures each candidate against the query, on scales that don't depend on the other candidates."""

from collections.abc import Sequence
from datetime import timedelta

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from lorelog.domain.bm25 import Statistics
from lorelog.domain.ranking.chance import by_chance
from lorelog.domain.ranking.inputs import Candidate, Floats, Reading, matrix
from lorelog.domain.ranking.question import Question
from lorelog.domain.ranking.speakers import discounts
from lorelog.domain.text.analyser import words
from lorelog.domain.text.languages import is_english

# In English, many close passages mean that the space knows the subject, and must not raise the bar far.
MAX_CHANCE = 0.1
_DAY_SECONDS = 86_400
# Things are told after they happen more often than before.
_FADE_DAYS_AFTER = 7
_FADE_DAYS_BEFORE = 2
TOLD_WITHIN = timedelta(days=_FADE_DAYS_AFTER)


class Evidence(Struct, frozen=True, kw_only=True):
    """One row for each candidate."""

    # By the model's scale. NaN where the query or the passage has no vector.
    closeness: Floats
    # The closeness that it might have had by chance.
    chance: Floats
    # In characters.
    length: Floats
    # About 1 for a passage of usual length that holds each query term once.
    bm25: Floats
    # A column for each query term: its share of the query's total IDF where matched, else 0.
    terms: Floats
    exact: Floats
    # 1 if the passage opens with a name that the query has.
    named: Floats
    # 1 within a period that the query names, and fading outside it.
    date: Floats
    # 1 if it discloses something of a kind that the query seeks.
    sought: Floats
    # For who said it. 1 for an assistant's ordinary reply.
    discount: Floats

    def rows(self, chosen: NDArray[np.intp]) -> "Evidence":
        return Evidence(**{name: getattr(self, name)[chosen] for name in self.__struct_fields__})


def measure(
    question: Question, reading: Reading | None, candidates: Sequence[Candidate], statistics: Statistics
) -> Evidence:
    idf = np.array([statistics.idf(term) for term in question.terms], dtype=np.float32)
    total = float(idf.sum()) or 1
    matched = bytes([term in each.matched for each in candidates for term in question.terms])
    terms = np.frombuffer(matched, np.uint8).reshape(len(candidates), len(idf)) * (idf / total)
    exact = [column for column, term in enumerate(question.terms) if term in question.exact]
    closeness = _closeness(reading, candidates)
    return Evidence(
        closeness=closeness,
        chance=_chance(question, reading, candidates, closeness),
        bm25=np.array([each.bm25 for each in candidates], dtype=np.float32) / total,
        terms=terms,
        length=np.array([len(each.text) for each in candidates], dtype=np.float32),
        exact=(terms[:, exact] > 0).sum(axis=1, dtype=np.float32) / max(1, len(exact)),
        named=_opens_with(question.names, candidates),
        date=_date_fit(question, candidates),
        discount=discounts(question, candidates),
        sought=np.array([each.disclosure in question.seeks for each in candidates], dtype=np.float32),
    )


def _closeness(reading: Reading | None, candidates: Sequence[Candidate]) -> Floats:
    closeness = np.full(len(candidates), np.nan, dtype=np.float32)
    stored = {row: each.vector for row, each in enumerate(candidates) if each.vector is not None}
    if reading and stored:
        cosines = matrix(list(stored.values())) @ reading.vector
        closeness[list(stored)] = reading.scale.closeness(cosines)
    return closeness


def _chance(
    question: Question, reading: Reading | None, candidates: Sequence[Candidate], closeness: Floats
) -> Floats:
    embedded = ~np.isnan(closeness)
    foreign = np.zeros_like(embedded)
    # A few nouns don't show a query's language, but what lies closest to them does.
    if embedded.any() and not (
        question.is_english and is_english(candidates[int(np.nanargmax(closeness))].text)
    ):
        foreign = np.array([not is_english(each.text, if_unsure=False) for each in candidates])
    chance = np.full_like(
        closeness, np.clip(by_chance(closeness[embedded & ~foreign], 0), -MAX_CHANCE, MAX_CHANCE)
    )
    if reading and foreign.any():
        chance[foreign] = by_chance(closeness[embedded & foreign], reading.scale.foreign)
    return chance


def _date_fit(question: Question, candidates: Sequence[Candidate]) -> Floats:
    fit = np.zeros(len(candidates), dtype=np.float32)
    for period in question.periods:
        times = np.array([each.occurred_at for each in candidates])
        early = (period.start.timestamp() - times) / _FADE_DAYS_BEFORE
        late = (times - period.end.timestamp()) / _FADE_DAYS_AFTER
        fit = np.maximum(fit, np.exp(-np.maximum(early, late).clip(min=0) / _DAY_SECONDS), dtype=np.float32)
    return fit


def _opens_with(names: frozenset[str], candidates: Sequence[Candidate]) -> Floats:
    """A text is about whom it starts with, be that a speaker or the subject of a sentence."""
    if not names:
        return np.zeros(len(candidates), dtype=np.float32)
    openings = [each.text.lstrip()[:40].partition(" ")[0] for each in candidates]
    named = {opening: not names.isdisjoint(words(opening)[:1]) for opening in set(openings)}
    return np.array([named[opening] for opening in openings], dtype=np.float32)
