"""What ranking is given."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

Floats = NDArray[np.float32]


class Candidate(Struct, kw_only=True, gc=False):
    """One passage of a memory, a message, a note or an insight."""

    # Grows with each write, and so settles which of two with one time is newer.
    subject: int
    passage: int
    text: str
    # At half precision. None until it has been embedded.
    vector: bytes | None
    bm25: float
    matched: frozenset[str]
    # In seconds since 1970.
    occurred_at: float
    thread: int | None
    # Consecutive turns of a thread differ by one.
    turn: int
    weight: float
    effective_weight: float
    pinned: bool
    # A trigger phrase, and no part of the text.
    is_trigger: bool
    is_insight: bool
    # An active memory, or what a user said: what may come as another's `later`.
    is_statement: bool
    space: int = 0
    # Of a message.
    role: str | None = None
    is_short_answer: bool = False
    disclosure: int | None = None
    # The superseded memory whose text this is.
    via: int | None = None


class Scale(Struct, frozen=True):
    """A model's typical cosines for texts on different subjects, and for two wordings of one thought."""

    unrelated: float
    alike: float
    # The closeness of unrelated texts in one language other than English. High if the model reads only English.
    foreign: float = 0.0

    def closeness(self, cosines: Floats) -> Floats:
        """0 for unrelated texts and 1 for paraphrases, whatever the model."""
        return (cosines - self.unrelated) / (self.alike - self.unrelated)

    @property
    def is_multilingual(self) -> bool:
        return self.foreign < 0.4

    @property
    def close(self) -> float:
        """The cosine from which two texts are close in meaning."""
        return self.unrelated + 0.8 * (self.alike - self.unrelated)


class Reading(NamedTuple):
    """The query as the model read it."""

    vector: Floats
    scale: Scale


def matrix(vectors: Sequence[bytes]) -> Floats:
    """Half-precision vectors, one to a row."""
    halves = np.frombuffer(b"".join(vectors), "<f2")
    return halves.reshape(len(vectors), -1 if vectors else 0).astype(np.float32)
