"""Makes spellings that a reader takes for the same compare equal."""

import unicodedata

import regex

# Normalising sorts each run of marks, in quadratic time. No language stacks more than a few.
_EXCESS_MARKS = regex.compile(r"([\p{M}\uff9e\uff9f]{8})[\p{M}\uff9e\uff9f]+")
_INVISIBLE = regex.compile(r"[\u00ad\u200c-\u200f\u2060\ufeff\ufe00-\ufe0f\u0640]")
# Accents, and the optional vowel points of Hebrew and Arabic. Marks in other scripts are letters
# in their own right, and so is the breve of Cyrillic й.
_ACCENTS = regex.compile(r"(?!(?<=и)\u0306)[\u0300-\u036f\u0591-\u05bd\u05c1\u05c2\u064b-\u0655\u0670]")
_STROKED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe"})


def normalise(text: str) -> str:
    """One encoding for each character, with case kept."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFKC", _EXCESS_MARKS.sub(r"\1", _INVISIBLE.sub("", text)))


def fold(normalised: str) -> str:
    """Without case or accents."""
    if normalised.isascii():
        return normalised.lower()
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", normalised.casefold()))
    return unicodedata.normalize("NFC", bare).translate(_STROKED)
