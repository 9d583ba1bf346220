"""Reads a query: what to embed, what to look up, and whom and when it asks about."""

from datetime import datetime

import regex
from msgspec import Struct
from msgspec.structs import replace

from lorelog.domain.bm25 import Statistics
from lorelog.domain.text.analyser import query_terms, terms, words
from lorelog.domain.text.dates import Period, periods
from lorelog.domain.text.disclosures import FOR_ADVICE, PLANS, Disclosure
from lorelog.domain.text.entities import entities
from lorelog.domain.text.languages import is_english, topic_of

_REGULAR_SHARE = 0.1
_REGULAR_COUNT = 10
# Characters, which are enough to tell whether a query has a topic.
_TELLING = 500
# What agents write in place of a name.
_ANYONE = frozenset(["user"])
_WORD = regex.compile(r"(?<![\w./-])(\w++)(?:['’]s\b)?(?![./-]\w)")
# With a date and nothing but these, a query asks for whatever the period holds.
_ANY_EVENT = frozenset(
    terms("happen go work talk discuss say tell learn save remember new anything everything")
)
_ASKS_WHERE = regex.compile(r"(?i)\W*(?:where|who)\b")
_RESUMES = regex.compile(
    r"(?i)\b(?:(?:leave|left) off|where (?:was i|were we)\W*$|what (?:was i|were we) (?:doing|working on)\W*$"
    r"|(?:last|latest) checkpoint)"
)
_ASKS_ADVICE = regex.compile(
    r"(?i)\b(?:recommend\w*|suggest\w*|advi[cs]e|ideas?|tips|options|should (?:i|we)|(?:any|some) good"
    r"|what(?: are|'s| is) (?:some|a good|the best)|best (?:ways?|places?)|my (?:preferences|tastes?)"
    r"|help me (?:plan|find|choose|pick|decide)|looking (?:for|to)"
    r"|(?:how|where) can (?:i|we)|can i (?:have|eat)|do i (?:like|love|enjoy|prefer|hate|dislike))\b"
)
# "What did Tim recommend?" asks for a fact.
_ASKS_OF_THE_PAST = regex.compile(
    r"(?is)(?!.*\b(?:you|me|should i|can i)\b)\W*(?:(?:wh|how)[^.?!]*\b(?:did|does|has|had|was|were)|did|has|have)\b"
)
_ASKS_PLANS = regex.compile(
    r"(?i)\b(?:to-?dos?|to do list|errands|my (?:\w+ )?(?:tasks|plans)"
    r"|(?:what|which) tasks|(?:need|have|left|meant) to do)\b"
)
_ASKS_OF_REPLIES = regex.compile(
    r"(?i)\b(?:(?:did|didn['’]t|have) (?:you|the assistant|i ask)"
    r"|your (?:answer|advice|reply|suggestion|recommendation)s?"
    r"|(?:you|the assistant) (?:said|told|gave|wrote|made|(?!need)\w{3,}ed))\b"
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
    # It asks for the latest checkpoint: "where did I leave off?".
    resumes: bool
    # The disclosures that would bear on its answer.
    seeks: frozenset[Disclosure]
    # It asks what was said, not what is so: "which hotel did you suggest?".
    is_about_replies: bool
    is_english: bool
    asked_at: datetime

    @property
    def people(self) -> frozenset[str]:
        return self.names | _ANYONE.intersection(self.terms)


def regular_names(question: Question, statistics: Statistics) -> frozenset[str]:
    """Its names that much of the space has: the speakers, or whom it is about."""
    enough = max(_REGULAR_COUNT, _REGULAR_SHARE * statistics.passages)
    return frozenset(
        name
        for name in question.people
        if any(statistics.frequencies.get(term, 0) >= enough for term in terms(name))
    )


def read_question(query: str, now: datetime) -> Question:
    named, dated = entities(query), periods(query, now)
    question = Question(
        to_embed=query,
        terms=query_terms(topic_of(query)),
        exact=frozenset(term for each in named if each.kind != "name" for term in _exact_term(each.name)),
        names=frozenset(word for each in named if each.kind == "name" for word in words(each.name)),
        periods=dated,
        only_a_period=False,
        resumes=_RESUMES.search(query) is not None,
        seeks=_sought_by(query),
        is_about_replies=_ASKS_OF_REPLIES.search(query) is not None,
        is_english=is_english(query),
        asked_at=now,
    )
    return narrowed(question, query, frozenset())


def narrowed(question: Question, query: str, regulars: frozenset[str]) -> Question:
    """To the query's topic, without its dates or these names.

    A name that half the space shares would swamp the query's vector, and has a signal of its own.
    """
    topic = query
    for period in reversed(question.periods):
        topic = topic[: period.span[0]] + topic[period.span[1] :]
    topic = _without(topic, regulars) if regulars else topic
    if topic == query:
        return question
    topic_terms = set(terms(topic.strip()[:_TELLING]))
    return replace(
        question,
        to_embed=" ".join(topic.split()) if topic_terms else query,
        only_a_period=bool(question.periods) and topic_terms <= _ANY_EVENT and not _ASKS_WHERE.match(query),
    )


def _sought_by(query: str) -> frozenset[Disclosure]:
    if _ASKS_PLANS.search(query):
        return PLANS
    is_request = not (_ASKS_OF_THE_PAST.match(query) or _ASKS_OF_REPLIES.search(query))
    return FOR_ADVICE if is_request and _ASKS_ADVICE.search(query) else frozenset()


def _without(text: str, names: frozenset[str]) -> str:
    return _WORD.sub(lambda word: "" if "".join(words(word[1])) in names else word[0], text)


def _exact_term(name: str) -> list[str]:
    # The analyser gives a compound whole before its parts.
    whole = terms(name.rpartition("://")[2])[:1]
    # "GitHub" has the shape of an identifier, but is a word like any other.
    return [term for term in whole if not term.isalnum() or name[0].islower()]
