"""A file as text: UTF-8, unless a byte-order mark or the caller says otherwise. Nothing is guessed."""

import codecs
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO, TextIO

from lorelog.domain.errors import Invalid
from lorelog.domain.limits import KIB, MIB

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_NOT_TEXT = {
    rb"\xd0\xcf\x11\xe0": "a workbook. Save it as CSV",
    rb"\x1f\x8b": "compressed with gzip. Unpack it",
    rb"SQLite format 3": "an SQLite database. Use its program's export",
    rb"%PDF-|\x89PNG|\xff\xd8\xff": "a PDF or an image. Send JSON, CSV or Markdown",
    rb"--\S+\r\nContent-Disposition:": "inside a form. Send it as the whole body, as `curl --data-binary @FILE` does",
}
# Their decoders may hold back any amount of a file, and go through it again for each piece read.
_NOT_FOR_FILES = ("utf-7", "unicode-escape", "raw-unicode-escape", "idna", "punycode")
_ADVICE = (
    'Save it as UTF-8 (in Excel, "CSV UTF-8"), or set `encoding` to the one that it is in, such as cp1252 '
    "(Western European Windows), cp1250 (Central European), cp1251 (Cyrillic), cp1254 (Turkish) or cp932 (Japanese)."
)


def encoding_of(file: IO[bytes], named: str | None) -> str:
    file.seek(0)
    head = file.read(KIB)
    for signature, what in _NOT_TEXT.items():
        if re.match(signature, head):
            raise Invalid(f"The file is {what}.")
    if marked := next((name for mark, name in _MARKS.items() if head.startswith(mark)), None):
        return marked
    encoding = _known(named) if named else "utf-8"
    # These bytes would decode, but to nonsense.
    if b"\0" in head[:4] and not encoding.endswith(("-le", "-be")):
        raise Invalid(
            "The file begins with a zero byte, as UTF-16 with no byte-order mark does. "
            "Save it as UTF-8, or set `encoding` to utf-16-le or utf-16-be."
        )
    return encoding


@contextmanager
def as_text(file: IO[bytes], encoding: str, *, newline: str | None = None) -> Iterator[TextIO]:
    file.seek(0)
    text = io.TextIOWrapper(file, encoding, newline=newline)
    try:
        yield text
    except UnicodeError as error:
        where = f", at line {_line_of(error, file)}" if isinstance(error, UnicodeDecodeError) else ""
        advice = "It is damaged or cut off. Save it again." if encoding in _MARKS.values() else _ADVICE
        if advice == _ADVICE and getattr(error, "reason", "") == "unexpected end of data":
            where += ", or it is cut off there"
        raise Invalid(
            f"The file is not {encoding.removesuffix('-sig').upper()} text{where}. {advice}"
        ) from None
    finally:
        with suppress(ValueError):
            text.detach()


def _known(name: str) -> str:
    with suppress(LookupError):
        io.TextIOWrapper(io.BytesIO(), name)
        if (known := codecs.lookup(name).name) not in _NOT_FOR_FILES:
            return known
    raise Invalid("`encoding` must name an encoding, such as utf-8, cp1252 or shift_jis.")


def _line_of(error: UnicodeDecodeError, file: IO[bytes]) -> int:
    """The error's own offset is within the piece that was read last."""
    offset = file.tell() - len(error.object) + error.start
    file.seek(0)
    return 1 + sum(file.read(min(MIB, offset - at)).count(b"\n") for at in range(0, offset, MIB))
