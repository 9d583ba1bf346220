"""Whether an English question asks for a time, and whether a text gives one."""

import re

_ASKS = re.compile(
    r"\b(?:how long|what (?:time|day|date|month|year)|which (?:day|month|year))\b|^\W*when\b", re.I
)
_TELLS = re.compile(
    r"\b(?:yesterday|today|tonight|tomorrow|recently|ago|(?:minute|hour|day|week|weekend|month|year)s?"
    r"|(?:last|next|this) (?:night|morning|spring|summer|autumn|fall|winter)"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)days?"
    r"|january|february|march|april|in may|june|july|august|september|october|november|december"
    r"|\d\d?:\d\d|\d\d? ?[ap]m|(?:19|20)\d\d)\b"
)
# Every match of the above holds one of these, and looking for them is quicker.
_PIECES = (
    "day", "week", "month", "year", "hour", "minute", "ago", "night", "morrow", "recently", "last ", "next ", "this ",
    "uary", "march", "april", "in may", "june", "july", "august", "ber", *"0123456789",
)  # fmt: skip


def asks_when(query: str) -> bool:
    return _ASKS.search(query) is not None


def tells_when(text: str) -> bool:
    lowered = text.lower()
    return any(map(lowered.__contains__, _PIECES)) and _TELLS.search(lowered) is not None
