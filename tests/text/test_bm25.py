import random

import pytest

from lorelog.domain.bm25 import Statistics, estimated_count


@pytest.mark.parametrize("count", [400, 1000, 100_000])
def test_the_lowest_few_hundred_of_a_terms_passages_tell_their_number(count):
    generator = random.Random(count)
    lowest = sorted(generator.randrange(-(2**63), 2**63) for _ in range(count))[:400]
    assert estimated_count(400, lowest[-1]) == pytest.approx(count, rel=0.15)


@pytest.mark.parametrize(
    ("budget", "expected"), [(None, ["rare", "usual", "common"]), (110, ["rare", "usual"]), (1, ["rare"])]
)
def test_the_commonest_terms_are_left_unread_but_never_all(budget, expected):
    frequencies = {"common": 900, "absent": 0, "rare": 10, "usual": 100}
    assert Statistics(passages=1000, mean_length=5, frequencies=frequencies).worth_reading(budget) == expected
