"""A space too large to embed. Each memory joins two texts, and its vector is the mean of their real ones."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from benchmarks.texts import Texts
from lorelog.stores.embeddings import Embedder

TEMPLATES, TEMPLATED_EVERY = 2000, 5
_SERVICES = ["billing", "search", "login", "mail"]


def templated(chance: random.Random) -> str:
    """As agents write by the thousand."""
    return (
        f"Build {chance.randrange(100_000)} of the {chance.choice(_SERVICES)} service "
        f"passed {chance.randrange(900)} tests in {chance.randrange(90)} seconds."
    )


@dataclass(frozen=True)
class Derived:
    parts: list[str]
    embedded: NDArray[np.float32]
    # For each memory, two of `parts`.
    pairs: NDArray[np.intp]

    @classmethod
    async def make(cls, texts: Texts, embedder: Embedder, memories: int) -> Self:
        chance = random.Random(0)
        lines = list(dict.fromkeys(templated(chance) for _ in range(TEMPLATES)))
        # Those that differ only in case or blanks would make memories that merge.
        parts = lines + list({" ".join(each.lower().split()): each for each in texts.sentences}.values())
        pairs: dict[tuple[int, int], None] = {}
        while len(pairs) < memories:
            among = range(len(lines), len(parts)) if len(pairs) % TEMPLATED_EVERY else range(len(lines))
            first, second = sorted(chance.sample(among, 2))
            pairs[first, second] = None
        return cls(parts, np.array(await embedder.embed_passages(parts)), np.array(list(pairs)))

    def texts(self) -> Iterator[str]:
        return (f"{self.parts[first]} {self.parts[second]}" for first, second in self.pairs.tolist())

    def vectors(self, start: int, stop: int) -> NDArray[np.float32]:
        sums: NDArray[np.float32] = self.embedded[self.pairs[start:stop]].sum(axis=1)
        sums /= np.linalg.norm(sums, axis=1, keepdims=True)
        return sums
