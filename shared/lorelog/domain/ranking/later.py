"""Finds the newer statements on a memory's subject. It doesn't judge which is true."""

from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np

from lorelog.domain.ranking.chance import by_chance
from lorelog.domain.ranking.inputs import Candidate, Floats, Scale, matrix
from lorelog.domain.ranking.restatements import RESTATING, restates, vocabulary
from lorelog.domain.text.languages import is_english

MAX_LATER = 2
# In closeness. A chain is followed only over firm links, or it would drift off the subject.
_LINKED, _SURE, _FIRM = 0.49, 0.65, 0.85
# The share of chance that is taken off: all of it would part the statements on a busy subject.
_CHANCE, _USUAL_CHANCE, _MAX_CHANCE = 0.45, 0.15, 0.45
_RARE_WORD, _MAX_RARE_WORDS = 0.15, 2

# For an older and a newer subject, the rare words that both have. One that a third passage has counts half.
RareWords = Mapping[tuple[int, int], float]


def later_statements(
    hits: Sequence[Candidate],
    others: Sequence[Candidate],
    rare: RareWords,
    scale: Scale | None,
    *,
    strict: bool = False,
) -> dict[tuple[int, int], list[Candidate]]:
    """By the hit's subject and passage, newest first."""
    pool = {(each.subject, each.passage): each for each in (*hits, *others)}
    rows = {pair: row for row, pair in enumerate(pool)}
    links = _Links(list(pool.values()), rare, scale)
    return {
        (hit.subject, hit.passage): links.later(rows[hit.subject, hit.passage], _SURE if strict else _LINKED)
        for hit in hits
    }


class _Links:
    def __init__(self, pool: list[Candidate], rare: RareWords, scale: Scale | None) -> None:
        self._pool, self._rare, self._scale = pool, rare, scale
        self._subjects = np.array([each.subject for each in pool])
        self._times = np.array([each.occurred_at for each in pool])
        self._words = cache(vocabulary)
        self._known: dict[int, Floats] = {}
        self._statements = np.array([each.is_statement for each in pool])
        self._embedded = np.array([each.vector is not None for each in pool])
        self._vectors = matrix([each.vector for each in pool if each.vector is not None])

    def later(self, older: int, least: float) -> list[Candidate]:
        strength = self._strength(older)
        direct = sorted(np.flatnonzero(strength >= least).tolist(), key=lambda row: -strength[row])
        chain = {*direct[:1], *(row for row in direct if strength[row] >= _FIRM)}
        followed = None
        while chain and followed != (newest := max(chain, key=self._age)):
            followed = newest
            chain.update(np.flatnonzero(self._strength(newest) >= _FIRM).tolist())
        by_subject: dict[int, int] = {}
        for row in [*sorted(chain, key=self._age, reverse=True), *direct]:
            by_subject.setdefault(self._pool[row].subject, row)
        chosen = list(by_subject.values())[:MAX_LATER]
        return [self._pool[row] for row in sorted(chosen, key=self._age, reverse=True)]

    def _strength(self, older: int) -> Floats:
        """Of the link to each of the pool. 0 for those that can't follow it."""
        if older not in self._known:
            self._known[older] = self._measure(older)
        return self._known[older]

    def _measure(self, older: int) -> Floats:
        old = self._pool[older]
        strength = np.zeros(len(self._pool), dtype=np.float32)
        follows = self._statements & (self._times > self._times[older])
        if not follows.any():
            return strength
        # Words must tell a restatement where meaning can't.
        by_words, excess = follows.copy(), 0.0
        if self._scale and old.vector is not None:
            # Not `@`, for which BLAS may start threads that then spin for milliseconds.
            closeness = self._scale.closeness(np.einsum("ij,j->i", self._vectors, matrix([old.vector])[0]))
            chance = min(_MAX_CHANCE, _CHANCE * by_chance(np.sort(closeness)[:-1], 0))
            is_read = self._scale.is_multilingual or is_english(old.text)
            strength[self._embedded] = closeness - (chance if is_read else self._scale.foreign)
            excess = max(0, chance - _USUAL_CHANCE) if is_read else 0
            by_words[self._embedded] &= not is_read and closeness >= RESTATING
        # A rare word tells the more, the more the crowd has raised the bar.
        for (subject, newer), count in self._rare.items():
            if subject == old.subject:
                gain = _RARE_WORD * min(count, _MAX_RARE_WORDS) + excess * min(count, 1)
                strength[self._subjects == newer] += gain
        for row in np.flatnonzero(by_words).tolist():
            if restates(self._words(old.text), self._words(self._pool[row].text)):
                strength[row] = _FIRM
        strength[~follows] = 0
        return strength

    def _age(self, row: int) -> tuple[float, str]:
        """The text settles a tie, so that the order of arrival doesn't."""
        return self._times[row], self._pool[row].text
