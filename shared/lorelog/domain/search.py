"""The small language of `search_memories`: words, "exact phrases", and -exclusions. Any text is valid."""

import re

from msgspec import Struct

from lorelog.domain.entries import phrase_form
from lorelog.domain.text.analyser import query_terms, terms, words

_PIECE = re.compile(r'(?P<minus>(?<!\S)-)?["“”](?P<phrase>[^"“”]*)["“”]|(?<!\S)-(?P<unwanted>[^\W\d]\S*)|\S+')


class Search(Struct, frozen=True, kw_only=True):
    terms: list[str]
    unwanted_terms: list[str]
    phrases: list[str]
    unwanted_phrases: list[str]
    # Each exclusion, as it was written.
    exclusions: list[str]

    @property
    def reads_text(self) -> bool:
        """Whether the index alone can't tell a match."""
        return bool(self.phrases or self.unwanted_phrases)

    def accepts(self, text: str) -> bool:
        form = phrase_form(text)
        return all(phrase in form for phrase in self.phrases) and not any(
            phrase in form for phrase in self.unwanted_phrases
        )

    def shows_a_phrase(self, text: str) -> bool:
        return bool(self.phrases) and self.phrases[0] in phrase_form(text)


def parse_search(query: str) -> Search:
    wanted, phrases, unwanted_phrases, unwanted_terms, exclusions = [], [], [], [], []
    for piece in _PIECE.finditer(query):
        if not (piece["unwanted"] or piece["minus"]):
            wanted.append(piece[0])
            phrases.append(piece["phrase"] or "")
            continue
        exclusions.append(piece[0])
        if piece["unwanted"] and len(stems := terms(piece["unwanted"])) == 1:
            unwanted_terms += stems
        else:
            unwanted_phrases.append(piece["unwanted"] or piece["phrase"])
    found = query_terms(" ".join(wanted))
    # Stop words aren't indexed, so a query of nothing else is looked for as a phrase.
    if not found and not any(phrases):
        phrases = [" ".join(wanted)]
    return Search(
        terms=found,
        unwanted_terms=unwanted_terms,
        phrases=[phrase_form(phrase) for phrase in phrases if words(phrase)],
        unwanted_phrases=[phrase_form(phrase) for phrase in unwanted_phrases if words(phrase)],
        exclusions=[exclusion for exclusion in exclusions if words(exclusion)],
    )


def search_score(relevance: float, weight: float, pinned: bool) -> float:
    """From 0 to 1, given relevance as a share of the best. Weight and pins reorder only comparable matches."""
    return round(relevance * (0.8 + 0.1 * weight + 0.1 * pinned), 4)
