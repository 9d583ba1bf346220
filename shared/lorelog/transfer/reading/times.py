"""Times as files spell them."""

import re
import reprlib
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from lorelog.domain.errors import Invalid
from lorelog.transfer.reading.names import our_name
from lorelog.transfer.reading.raw import Raw
from lorelog_client.wire.transfer import DateOrder

_TIME_FIELDS = ("occurred_at", "created_at", "updated_at", "last_accessed_at", "ended_at", "expires_at")
_MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?"
_NUMBERED = re.compile(r"(\d\d?)([/.-]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?!\d)")
_SPELLED = [
    re.compile(r"(?P<year>\d{4}) ?[/.年-] ?(?P<month>\d\d?) ?[/.月-] ?(?P<day>\d\d?)日?"),
    re.compile(r"(?P<year>(?:19|20)\d\d)(?P<month>\d\d)(?P<day>\d\d)(?!\d)"),
    re.compile(
        _WEEKDAY
        + r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?[ /-]?(?P<month>[a-z]{3,9})\.?,?[ /-]?(?P<year>\d{4}|\d\d)"
    ),
    re.compile(_WEEKDAY + r"(?P<month>[a-z]{3,9})\.? (?P<day>\d\d?)(?:st|nd|rd|th)?,? (?P<year>\d{4})"),
]
_RUN_TOGETHER = re.compile(r"((?:19|20)\d{6})(\d{4}(?:\d\d)?)(?:\.0)?")
_CLOCK = re.compile(
    r"(?:(?:t|,? (?:at )?)(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d(?:[.,]\d+)?))? ?(?P<half>[ap]m)?"
    r" ?(?P<utc>z|utc|gmt)?(?P<offset>[+-]\d\d(?::?\d\d)?)?)?"
)
# A spreadsheet counts days from here. Smaller numbers than 1954's are more likely to be years.
_DAY_ZERO, _SERIAL_DAYS = datetime(1899, 12, 30), (20_000, 100_000)  # noqa: DTZ001
_EARLIEST_EPOCH, _LATEST_EPOCH = 10**8, 10**11


@dataclass
class Times:
    zone: tzinfo
    order: DateOrder | None

    def read(self, name: str, value: object) -> datetime:
        with suppress(ValueError, OverflowError, OSError):
            at = self._read(_plain(value))
            return (at if at.tzinfo else at.replace(tzinfo=self.zone)).astimezone(UTC)
        raise Invalid(f"`{name}` must be a time such as 2026-05-01T09:30:00Z, not {reprlib.repr(value)}.")

    def _read(self, text: str) -> datetime:
        if text[4:5] == "-":
            with suppress(ValueError):
                return datetime.fromisoformat(text.upper())
        if (found := _RUN_TOGETHER.fullmatch(text)) and _is_date(found[1]):
            return datetime.fromisoformat(f"{found[1]}T{found[2]}")
        if found := _NUMBERED.match(text):
            if found[2] == "-" and len(found[4]) == 2:
                # 26-03-14 might as well begin with its year.
                raise ValueError
            first, second = int(found[1]), int(found[3])
            day_first = (self.order or _order_shown(found)) != "month-first"
            day, month = (first, second) if day_first else (second, first)
            return _moment(found[4], month, day, text[found.end() :])
        for spelling in _SPELLED:
            if found := spelling.match(text):
                return _moment(found["year"], _month(found["month"]), int(found["day"]), text[found.end() :])
        return _counted(float(text.replace(",", ".")))


class DateSurvey:
    """Whether 03/04/2026 is in March or April is settled for the whole file, by the dates that can be only one."""

    def __init__(self) -> None:
        self._examples: dict[DateOrder | None, str] = {}

    def see(self, raw: Raw) -> None:
        for name, value in raw.values.items() if isinstance(raw.values, dict) else ():
            found = isinstance(value, str) and value.lstrip()[:1].isdigit() and _NUMBERED.match(_plain(value))
            if found and int(found[1]) != int(found[3]) and our_name(name) in _TIME_FIELDS:
                self._examples.setdefault(_order_shown(found), f"{found[0]} ({raw.place.words})")

    def order(self) -> DateOrder | None:
        shown = [order for order in self._examples if order]
        if None in self._examples and len(shown) != 1:
            mixed = " and ".join(self._examples[order] for order in shown)
            raise Invalid(
                f"The date {self._examples[None]} could have its day or its month first, and "
                f"{f'the file has both orders: {mixed}' if shown else 'no other date in the file says which'}. "
                "Set `date_order` to day-first or month-first."
            )
        return shown[0] if len(shown) == 1 else None


def zone_named(name: str | None) -> tzinfo:
    try:
        return ZoneInfo(name) if name else UTC
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise Invalid("`timezone` must be the name of a zone, such as Europe/Paris.") from None


def _plain(value: object) -> str:
    return " ".join(unicodedata.normalize("NFKC", str(value)[:100]).lower().split())


def _order_shown(found: re.Match[str]) -> DateOrder | None:
    if int(found[3]) > len(_MONTHS):
        return "month-first"
    # Nowhere is the month put first in a date with dots.
    return "day-first" if int(found[1]) > len(_MONTHS) or found[2] == "." else None


def _is_date(digits: str) -> bool:
    with suppress(ValueError):
        return bool(date.fromisoformat(digits))
    return False


def _month(text: str) -> int:
    return int(text) if text.isdigit() else [name.startswith(text) for name in _MONTHS].index(True) + 1


def _moment(year: str, month: int, day: int, rest: str) -> datetime:
    if not (clock := _CLOCK.fullmatch(rest)):
        raise ValueError
    hour = int(clock["hour"] or 0)
    if clock["half"]:
        hour = hour % 12 + (12 if clock["half"] == "pm" else 0)
    century = "" if len(year) == 4 else "20" if int(year) < 69 else "19"
    time = f"{hour:02}:{clock['minute'] or '00'}:{clock['second'] or '00'}"
    offset = clock["offset"] or ("Z" if clock["utc"] else "")
    return datetime.fromisoformat(f"{century}{year}-{month:02}-{day:02}T{time}{offset}")


def _counted(number: float) -> datetime:
    """A spreadsheet's days, or seconds or milliseconds since 1970."""
    if _SERIAL_DAYS[0] <= number < _SERIAL_DAYS[1]:
        return _DAY_ZERO + timedelta(seconds=round(number * 86_400))
    if not number >= _EARLIEST_EPOCH:
        raise ValueError
    return datetime.fromtimestamp(number if number < _LATEST_EPOCH else number / 1000, UTC)
