"""What each space is usually like, remembered between recalls. Being stale only blunts the ranking a little."""

from collections import OrderedDict
from dataclasses import dataclass

from lorelog.domain.ranking.inputs import Floats

# About 25 MB at 384 dimensions.
MOST_VECTORS = 16_000
# A sample is taken again once the space has had this share of its size in changes.
DRIFT = 0.1
Key = tuple[str, int, int]


@dataclass(frozen=True, slots=True, kw_only=True)
class Sample:
    vectors: Floats
    # Names that open many of the space's passages.
    regulars: frozenset[str]
    # The last event that it reflects.
    position: int


class Samples:
    """By collection, tenant and space. The least recently used go first."""

    def __init__(self) -> None:
        self._samples: OrderedDict[Key, Sample] = OrderedDict()
        self._size = 0

    def get(self, key: Key, position: int, passages: int) -> Sample | None:
        sample = self._samples.get(key)
        if sample is None or abs(position - sample.position) > DRIFT * passages:
            return None
        self._samples.move_to_end(key)
        return sample

    def put(self, key: Key, sample: Sample) -> None:
        if key in self._samples:
            self._drop(key)
        self._samples[key] = sample
        self._size += 1 + len(sample.vectors)
        while self._size > MOST_VECTORS:
            self._drop(next(iter(self._samples)))

    def _drop(self, key: Key) -> None:
        self._size -= 1 + len(self._samples.pop(key).vectors)
