"""Splits a text into the passages that both indexes store."""

import re

# Sizes are in UTF-8 bytes, which follow a model's token count across scripts better than characters do.
WHOLE_BYTES = 1000
# One vector blurs what it covers, so a long text is cut finer than the model's window requires.
PASSAGE_BYTES = 350
# Of a turn, in characters. What goes on beyond was pasted rather than typed.
SPOKEN = 2000

_SENTENCE_END = re.compile(
    r"(?<!\b[A-Z])(?<!\b(?:Mr|Ms|Dr|St|vs))(?<!\b(?:Mrs|e\.g|i\.e))(?<!^\d)"
    r"[.!?][\"'”’)\]]?\s+|[。！？।؟][”」』]?|\n[ \t\r]*\n",
    re.MULTILINE,
)
_VISIBLE = re.compile(r"\S")
_PARAGRAPH = re.compile(r"\n[ \t\r]*\n")
_LESSER_BOUNDARIES = (
    re.compile(r"[.!?][\"'”’)\]]?\s|[。！？।؟][”」』]?"),
    re.compile(r"\n"),
    re.compile(r"[;:,]\s|[；，、]"),
    re.compile(r"\s"),
    re.compile(r"[^\w./\\-]"),
)


def split(text: str) -> list[tuple[int, int]]:
    """Start and end offsets, in order, that between them cover all but the whitespace."""
    stop = len(text.rstrip())
    start = len(text) - len(text.lstrip())
    if start < stop <= _reach(text, start, WHOLE_BYTES):
        return [(start, stop)]
    spans, end = [], 0
    while visible := _VISIBLE.search(text, end, stop):
        start = visible.start()
        end = _cut(text, start, stop)
        spans.append((start, start + len(text[start:end].rstrip())))
    return spans


def sentences(text: str) -> list[tuple[int, int]]:
    """Like `split`, but finer: in a chat, what matters is often one sentence said in passing."""
    spans, start = [], 0
    for end in [*(found.end() for found in _SENTENCE_END.finditer(text, 0, SPOKEN)), len(text)]:
        spans += [(start + first, start + last) for first, last in split(text[start:end])]
        start = end
    return spans


def _reach(text: str, start: int, size: int) -> int:
    fitting = text[start : start + size].encode(errors="replace")[:size]
    return start + len(fitting.decode(errors="ignore"))


def _cut(text: str, start: int, stop: int) -> int:
    limit = min(stop, _reach(text, start, PASSAGE_BYTES))
    # Not too early, so that a heading stays with its paragraph.
    earliest = start + (_reach(text, start, PASSAGE_BYTES) - start) // 4
    if paragraph := _PARAGRAPH.search(text, earliest, limit):
        return paragraph.end()
    if limit == stop:
        return stop
    for boundary in _LESSER_BOUNDARIES:
        if ends := [match.end() for match in boundary.finditer(text, earliest, limit)]:
            return ends[-1]
    return limit
