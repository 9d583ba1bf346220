import pytest

from lorelog.domain.bm25 import Statistics


@pytest.mark.parametrize(
    ("budget", "expected"), [(None, ["rare", "usual", "common"]), (110, ["rare", "usual"]), (1, ["rare"])]
)
def test_the_commonest_terms_are_left_unread_but_never_all(budget, expected):
    frequencies = {"common": 900, "absent": 0, "rare": 10, "usual": 100}
    assert Statistics(passages=1000, mean_length=5, frequencies=frequencies).worth_reading(budget) == expected
