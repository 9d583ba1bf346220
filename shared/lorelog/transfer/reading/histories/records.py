"""The lines of a coding agent's transcript."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, TextIO, cast

from lorelog.app.arguments.counting import check_json_values
from lorelog.domain.errors import Invalid
from lorelog.domain.limits import Limits
from lorelog.transfer.reading.raw import Remarks, lines_of
from lorelog.transfer.reading.scanner import DECODER, FILLER
from lorelog.transfer.rows import Place


def first_records(head: str) -> Iterator[dict[str, Any]]:
    for line in head.split("\n", 20)[:20]:
        with suppress(ValueError, RecursionError):
            if isinstance(record := DECODER.decode(line), dict):
                yield record


def records(
    text: TextIO, limits: Limits, remarks: Remarks
) -> Iterator[tuple[Place, dict[str, Any] | Invalid]]:
    """From the file's start. A later line can undo earlier ones, so a reader goes through it twice."""
    text.seek(0)
    broken = None
    for number, line in enumerate(lines_of(text, limits), 1):
        if FILLER.fullmatch(line):
            continue
        if broken:
            yield broken, Invalid("It is not a valid JSON object.")
        place, record = Place(number, f"line {number}"), None
        check_json_values(line, f"The row at line {number}", limits)
        with suppress(ValueError, RecursionError):
            record = DECODER.decode(line)
        if broken := None if isinstance(record, dict) else place:
            continue
        yield place, cast(dict[str, Any], record)
    if broken:
        remarks.note("The last line is cut off, as in a session that is still running, and was left out.")
