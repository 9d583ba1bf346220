"""Numbers, times and event types as people say them. Each is a filter in the templates."""

from collections.abc import Callable
from datetime import datetime

import msgspec
from markupsafe import Markup

from lorelog_api.markup import ticked

_UNITS = (("year", 365 * 86_400), ("month", 30 * 86_400), ("day", 86_400), ("hour", 3600), ("minute", 60))
# Hours up to three days, since a session's last 48 are worth telling apart.
_FROM = {"year": 2, "month": 2, "day": 3, "hour": 1, "minute": 1}
_HAPPENINGS = {
    "memory.stored": "Remembered",
    "memory.updated": "Edited",
    "memory.linked": "Link changed",
    "message.added": "Said",
    "memory.renewed": "Said again",
    "memory.archived": "Archived",
    "memory.reinstated": "Reinstated",
    "memory.superseded": "Superseded",
    "memory.revoked": "Contradicted",
    "memory.forgotten": "Forgotten",
    "arc.failed": "Command failed",
    "arc.followed": "Command ran",
    "arc.fixed": "Command fixed",
}


def number(value: int) -> str:
    return f"{value:,}"


def counted(value: int, one: str, many: str | None = None) -> str:
    return f"{value:,} {one if value == 1 else many or one + 's'}"


def day(at: datetime) -> str:
    return f"{at.day} {at:%b %Y}"


def stamp(at: datetime) -> str:
    return f"{day(at)}, {at:%H:%M} UTC"


def when(at: datetime, now: datetime) -> Markup:
    seconds = (at - now).total_seconds()
    words = "in under a minute" if seconds > 5 else "just now"
    for unit, length in _UNITS:
        if abs(seconds) >= _FROM[unit] * length:
            span = counted(round(abs(seconds) / length), unit)
            words = f"in {span}" if seconds > 0 else f"{span} ago"
            break
    return Markup('<time datetime="{}" title="{}">{}</time>').format(at.isoformat(), stamp(at), words)


def happening(event_type: str) -> str:
    return _HAPPENINGS.get(event_type) or event_type.replace(".", " ").capitalize()


def plain(value: object) -> str:
    """A field's value on one line."""
    match value:
        case None | [] | "":
            return "none"
        case bool():
            return "yes" if value else "no"
        case str():
            return value
        case list():
            return ", ".join(map(plain, value))
        case _:
            return msgspec.json.format(msgspec.json.encode(value), indent=0).decode()


FILTERS: dict[str, Callable[..., str]] = {
    each.__name__: each for each in (number, counted, day, stamp, when, happening, plain, ticked)
}
