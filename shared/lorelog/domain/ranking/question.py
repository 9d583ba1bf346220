"""Reads a query: what to embed, what to look up, and whom and when it asks about."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime

import regex
from msgspec import Struct

from lorelog.domain.text.analyser import query_terms, terms, words
from lorelog.domain.text.dates import Period, periods
from lorelog.domain.text.entities import entities
from lorelog.domain.text.when import asks_when

_REGULAR_SHARE = 0.1
_REGULAR_COUNT = 10
OPENING = 60
_WORD = regex.compile(r"(?<![\w./-])(\w++)(?:['’]s\b)?(?![./-]\w)")
# With a date and nothing but these, a query asks for whatever the period holds.
_ANY_EVENT = frozenset(
    terms("happen go work talk discuss say tell learn save remember new anything everything")
)


class Question(Struct, frozen=True, kw_only=True):
    to_embed: str
    terms: list[str]
    # The term for each identifier, path, URL and ticket that it spells out.
    exact: frozenset[str]
    # The words of the names in it.
    names: frozenset[str]
    periods: list[Period]
    # It names a period and nothing else: "what happened last week?".
    only_a_period: bool
    asks_when: bool


def regular_names(sample: Sequence[str]) -> frozenset[str]:
    """The words of names that open many of a space's passages: its speakers, or whom it is about."""
    openers: Counter[str] = Counter()
    for opening in (text.lstrip()[:OPENING] for text in sample):
        for entity in entities(opening)[:1]:
            if entity.kind == "name" and opening.startswith(entity.name):
                openers.update(words(entity.name))
    enough = max(_REGULAR_COUNT, _REGULAR_SHARE * len(sample))
    return frozenset(word for word, count in openers.items() if count >= enough)


def read_question(query: str, now: datetime, regulars: frozenset[str]) -> Question:
    named, dated = entities(query), periods(query, now)
    undated = query
    for period in reversed(dated):
        undated = undated[: period.span[0]] + undated[period.span[1] :]
    # A name that half the space shares would swamp the query's vector, and has a signal of its own.
    topic = _without(undated, regulars) if regulars else undated
    asked = query_terms(query)
    topic_terms = set(asked if topic == query else terms(topic))
    names = {word for entity in named if entity.kind == "name" for word in words(entity.name)}
    return Question(
        to_embed=" ".join(topic.split()) if topic_terms and topic != query else query,
        terms=asked,
        exact=frozenset(term for each in named if each.kind != "name" for term in _exact_term(each.name)),
        names=frozenset(names) | regulars.intersection(words(query)),
        periods=dated,
        only_a_period=bool(dated) and topic_terms <= _ANY_EVENT,
        asks_when=asks_when(query),
    )


def _without(text: str, names: frozenset[str]) -> str:
    return _WORD.sub(lambda word: "" if "".join(words(word[1])) in names else word[0], text)


def _exact_term(name: str) -> list[str]:
    # The analyser gives a compound whole before its parts.
    whole = terms(name.rpartition("://")[2])[:1]
    # "GitHub" has the shape of an identifier, but is a word like any other.
    return [term for term in whole if not term.isalnum() or name[0].islower()]
