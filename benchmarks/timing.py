"""Timing calls."""

import statistics
import time
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

T = TypeVar("T")
R = TypeVar("R")


class Timing(NamedTuple):
    """In milliseconds."""

    p50: float
    p95: float


def timed(action: Callable[[T], R], inputs: Iterable[T]) -> tuple[list[R], list[float]]:
    """Each call's result, and its milliseconds."""
    results, times = [], []
    for each in inputs:
        start = time.perf_counter()
        results.append(action(each))
        times.append(1000 * (time.perf_counter() - start))
    return results, times


def percentiles(times: Sequence[float]) -> Timing:
    cuts = statistics.quantiles(times, n=20)
    return Timing(cuts[9], cuts[18])
