"""As many distinct, real-looking memories and queries as a benchmark needs."""

import random
import re
from collections.abc import Iterator, Sequence
from itertools import count, cycle, islice
from pathlib import Path

from benchmarks.datasets import read_corpora

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")


class Texts:
    def __init__(self, files: Sequence[Path]) -> None:
        corpora = [corpus for file in files for corpus in read_corpora(file)]
        self._own = list(dict.fromkeys(item.content for corpus in corpora for item in corpus.memories))
        self.sentences = [s for text in self._own for s in _SENTENCE_END.split(text) if 20 < len(s) < 200]
        self._queries = list(
            dict.fromkeys(question.query for corpus in corpora for question in corpus.questions)
        )
        for texts in (self._own, self._queries):
            random.Random(0).shuffle(texts)

    def memories(self, number: int) -> list[str]:
        """The files' own memories first, then pairs of their sentences. The same on every run."""
        chosen = dict.fromkeys(self._own[:number])
        for text in self._pairs():
            if len(chosen) == number:
                break
            chosen[text] = None
        return list(chosen)

    def queries(self, number: int) -> list[str]:
        """Distinct, as far as the files have that many."""
        return list(islice(cycle(self._queries), number))

    def _pairs(self) -> Iterator[str]:
        generator = random.Random(0)
        return (" ".join(generator.sample(self.sentences, 2)) for _ in count())
