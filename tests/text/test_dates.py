from datetime import UTC, datetime, timedelta, timezone

import pytest

from lorelog.domain.text.dates import MAX_PERIODS, periods

WEDNESDAY = datetime(2024, 3, 13, 15, 30, tzinfo=UTC)


def days(text, now=WEDNESDAY):
    return [f"{each.start:%F} {each.end:%F}" for each in periods(text, now)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("in May 2023", "2023-05-01 2023-06-01"),
        ("dec. 2023", "2023-12-01 2024-01-01"),
        ("on May 3, 2023?", "2023-05-03 2023-05-04"),
        ("the 3rd of May 2023", "2023-05-03 2023-05-04"),
        ("2023-05-03T10:00:00Z", "2023-05-03 2023-05-04"),
        ("2023-05", "2023-05-01 2023-06-01"),
        ("2023年5月我们做了什么", "2023-05-01 2023-06-01"),
        ("on 2 February", "2024-02-02 2024-02-03"),
        ("in October", "2023-10-01 2023-11-01"),
        ("during 2021", "2021-01-01 2022-01-01"),
        ("summer 2022", "2022-06-01 2022-09-01"),
        ("last summer", "2023-06-01 2023-09-01"),
        ("today", "2024-03-13 2024-03-14"),
        ("Yesterday", "2024-03-12 2024-03-13"),
        ("last Wednesday", "2024-03-06 2024-03-07"),
        ("last week", "2024-03-04 2024-03-11"),
        ("last weekend", "2024-03-09 2024-03-11"),
        ("this month", "2024-03-01 2024-04-01"),
        ("last year", "2023-01-01 2024-01-01"),
        ("three months ago", "2023-12-01 2024-01-01"),
        ("the past 10 days", "2024-03-03 2024-03-14"),
        ("in the last week", "2024-03-06 2024-03-14"),
        ("the last week of May 2023", "2023-05-01 2023-06-01"),
    ],
)
def test_a_period_is_read(text, expected):
    assert days(text) == [expected]


@pytest.mark.parametrize(
    "text",
    ["it may fail", "port 2022", "in marketing", "version 2023.13.45", "on Tuesdays", "the last day of term"],
)
def test_what_only_resembles_a_date_is_ignored(text):
    assert days(text) == []


def test_periods_come_in_order_and_say_where_they_are():
    text = "from last week back to 1 May 2023"
    assert [text[slice(*each.span)] for each in periods(text, WEDNESDAY)] == ["last week", "1 May 2023"]


def test_days_are_those_of_utc():
    assert days("today", WEDNESDAY.astimezone(timezone(timedelta(hours=9)))) == days("today")


def test_the_number_of_periods_is_capped():
    assert len(days("yesterday " * 100)) == MAX_PERIODS
