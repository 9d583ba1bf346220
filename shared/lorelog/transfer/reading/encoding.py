"""Which encoding a file is in."""

import codecs
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO, TextIO

from charset_normalizer import from_bytes

from lorelog.domain.errors import Invalid
from lorelog.domain.limits import KIB
from lorelog.transfer.reading.raw import Remarks

SAMPLE_BYTES = 64 * KIB
# Neighbouring code pages differ in a few letters, so a narrow win proves nothing.
CLEAR_LEAD = 0.2
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_NOT_TEXT = {
    rb"PK\x03\x04|\xd0\xcf\x11\xe0": "a workbook or a zip archive. Save it as CSV, or unpack it",
    rb"\x1f\x8b": "compressed with gzip. Unpack it",
    rb"SQLite format 3": "an SQLite database. Use its program's export",
    rb"%PDF-|\x89PNG|\xff\xd8\xff": "a PDF or an image. Send JSON, CSV or Markdown",
    rb"--\S+\r\nContent-Disposition:": "inside a form. Send it as the whole body, as `curl --data-binary @FILE` does",
}
# Their decoders may hold back any amount of a file, and go through it again for each piece read.
_NOT_FOR_FILES = ("utf-7", "unicode-escape", "raw-unicode-escape", "idna", "punycode")
_CODE_PAGES = [*(f"cp{n}" for n in (*range(1250, 1258), 874, 932, 949, 950)), "gb18030", "mac_roman"]
# What other alphabets look like when read as cp1252: runs of accents, and symbols inside words.
_NOT_WESTERN = re.compile(
    r"[À-ÿ]{4}|[\ufffd\x80-\x9f]|[A-Za-z][¡-¬¯-³¹¼-¿‹›†‡‰ˆ˜ƒ×÷Ž][a-z]|[£¥¯][a-z]{2}|[¢-ÿ]{5}"
)


def encoding_of(file: IO[bytes], named: str | None, remarks: Remarks) -> str:
    file.seek(0)
    head = file.read(KIB)
    for signature, what in _NOT_TEXT.items():
        if re.match(signature, head):
            raise Invalid(f"The file is {what}.")
    if marked := next((name for mark, name in _MARKS.items() if head.startswith(mark)), None):
        return marked
    if named:
        return _known(named)
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 8 > min(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    if not (sample := _not_utf8(file)):
        return "utf-8"
    encoding = _code_page(sample)
    word = re.search(r"\w{0,20}[^\x00-\x7f]\w{0,20}", sample.decode(encoding, "replace"))
    remarks.note(
        f"The file is not UTF-8, and was read as {encoding}, in which it says {word and word[0]!r}. "
        "If that is wrong, set `encoding`."
    )
    return encoding


@contextmanager
def as_text(file: IO[bytes], encoding: str, *, newline: str | None = None) -> Iterator[TextIO]:
    """A byte that isn't text becomes a lone surrogate, which fails its own row and no other."""
    file.seek(0)
    text = io.TextIOWrapper(file, encoding, "surrogateescape", newline)
    try:
        yield text
    except UnicodeError:
        raise Invalid(
            f"The file is not valid {encoding}: it is cut off, or needs another `encoding`."
        ) from None
    finally:
        with suppress(ValueError):
            text.detach()


def _known(name: str) -> str:
    with suppress(LookupError):
        io.TextIOWrapper(io.BytesIO(), name)
        if codecs.lookup(name).name not in _NOT_FOR_FILES:
            return name
    raise Invalid("`encoding` must name an encoding, such as utf-8, cp1252 or shift_jis.")


def _not_utf8(file: IO[bytes]) -> bytes:
    """Some of the file's lines that aren't ASCII, or nothing if it is UTF-8 with a few bytes damaged at most."""
    file.seek(0)
    sample = bytearray()
    while len(sample) < SAMPLE_BYTES and (line := file.readline(SAMPLE_BYTES)):
        if not line.isascii():
            sample += line
    text = codecs.getincrementaldecoder("utf-8")("surrogateescape").decode(sample)
    damaged = len(re.findall("[\udc80-\udcff]", text))
    return bytes(sample) if 2 * damaged > len(re.findall(r"[^\x00-\x7f]", text)) else b""


def _code_page(sample: bytes) -> str:
    # A few accents are too little for statistics, and are nearly always this.
    if not _NOT_WESTERN.search(sample.decode("cp1252", "replace")):
        return "cp1252"
    matches = [
        match
        for match in from_bytes(sample, cp_isolation=_CODE_PAGES)
        if "cp1252" not in match.could_be_from_charset
    ]
    scores = [match.coherence - 2 * match.chaos for match in matches]
    if scores and all(scores[0] - score >= CLEAR_LEAD for score in scores[1:]):
        return matches[0].encoding
    fits = ", ".join(match.encoding for match in matches[:4]) or "cp1252"
    raise Invalid(
        f"The file is not UTF-8, and its encoding can't be told for sure. Set `encoding`, such as {fits}."
    )
