"""BM25's arithmetic, and terms as the numbers that the postings hold."""

import hashlib
import math
from collections.abc import Mapping, Sequence

from msgspec import Struct

K1 = 1.2
# Weak length normalisation: memories are short, and a longer one usually does say more.
B = 0.3


class Statistics(Struct, frozen=True, kw_only=True):
    """A space's own figures, for the terms of one query.

    A term that occurs `count` times in a passage scores `weight × count / (count + flat + sloped × length)`.
    """

    passages: int
    mean_length: float
    # For each query term, the passages that hold it.
    frequencies: Mapping[str, int]

    @property
    def flat(self) -> float:
        return K1 * (1 - B)

    @property
    def sloped(self) -> float:
        return K1 * B / max(1.0, self.mean_length)

    def idf(self, term: str) -> float:
        frequency = self.frequencies[term]
        return math.log(1 + (max(0, self.passages - frequency) + 0.5) / (frequency + 0.5))

    def weight(self, term: str) -> float:
        return (K1 + 1) * self.idf(term)

    def worth_reading(self, budget: int | None) -> list[str]:
        """The rarest terms that occur at all, until their postings pass `budget`. Those left out say the least."""
        chosen: list[str] = []
        postings = 0
        for term in sorted(filter(self.frequencies.get, self.frequencies), key=self.frequencies.__getitem__):
            postings += self.frequencies[term]
            if chosen and budget is not None and postings > budget:
                break
            chosen.append(term)
        return chosen


def pooled(each: Sequence[Statistics]) -> Statistics:
    """Of several spaces, as if they were one."""
    passages = sum(one.passages for one in each)
    return Statistics(
        passages=passages,
        mean_length=sum(one.passages * one.mean_length for one in each) / max(1, passages),
        frequencies={term: sum(one.frequencies[term] for one in each) for term in each[0].frequencies},
    )


def term_number(term: str) -> int:
    """Fixed-width, so a term of any length fits the index and no word is left in its inner pages."""
    return int.from_bytes(hashlib.blake2b(term.encode(), digest_size=8).digest(), "big", signed=True)
