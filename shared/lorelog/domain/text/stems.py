"""Reduces a folded word to its stem, choosing the language by script."""

import regex
from Stemmer import Stemmer

from lorelog.domain.text.english import BASE_FORMS

_SCRIPT = regex.compile(
    r"(?P<russian>\p{Cyrillic})|(?P<greek>\p{Greek})|(?P<arabic>\p{Arabic})"
    r"|(?P<hindi>\p{Devanagari})|(?P<armenian>\p{Armenian})|(?P<tamil>\p{Tamil})"
)


def stem(word: str) -> str:
    script = None if word.isascii() else _SCRIPT.match(word)
    language = script.lastgroup if script else "english"
    # A stemmer can't be shared between threads, and making one costs about a microsecond.
    stemmed: str = Stemmer(language, 0).stemWord(BASE_FORMS.get(word, word))
    return stemmed or word
