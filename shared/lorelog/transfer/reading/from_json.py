"""Rows from JSON: an object that holds lists of them, a bare list, or one on each line."""

import json
import re
from collections.abc import Generator, Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any, TextIO

from lorelog.app.arguments.counting import check_json_values
from lorelog.domain.errors import Invalid
from lorelog.domain.limits import Limits
from lorelog.transfer.layout import FORMAT, LISTS, VERSION, RowType
from lorelog.transfer.reading.dialects import part_of
from lorelog.transfer.reading.histories.exports import is_history
from lorelog.transfer.reading.names import our_name
from lorelog.transfer.reading.raw import Raw, Remarks, lines_of
from lorelog.transfer.reading.scanner import DECODER, FILLER, Scanner
from lorelog.transfer.rows import Place

_GRAPH_LISTS = ("entities", "relations", "relationships", "observations")
_LISTS: dict[str, RowType] = LISTS | dict.fromkeys(("results", "conversations", *_GRAPH_LISTS), "memory")
_OPENS_A_LIST = re.compile(rf'\[|{{\s*$|{{"format": ?"{FORMAT}"|.*"(?:memories|results)"\s*:\s*\[')
_OF_A_ROW = {"content", "memory", "text"}


def is_json(head: str) -> bool:
    return bool(re.match(r'{(?![{%])|\[\s*(?:[{"]|//|\]\s*$|$)', _unwrapped(head))) or is_json_lines(head)


def is_json_lines(head: str) -> bool:
    """Any of the first lines will do, since the very first may be a bad one."""
    lines = _unwrapped(head).split("\n", 5)[:5]
    return (
        not _OPENS_A_LIST.match(lines[0])
        and not lines[0].startswith(("#", "- "))
        and any(map(_is_row, lines))
    )


def line_rows(text: TextIO, limits: Limits) -> Iterator[Raw]:
    for number, line in enumerate(lines_of(text, limits), 1):
        if row := _unwrapped(line).rstrip().removesuffix(","):
            place = Place(number, f"line {number}")
            check_json_values(row, f"The row at line {number}", limits)
            try:
                yield _raw(place, DECODER.decode(row))
            except json.JSONDecodeError as error:
                yield Raw(
                    place,
                    Invalid(
                        f"It is not valid JSON: {error.msg.removesuffix(' at')} at column {error.colno}."
                    ),
                )
            except (ValueError, RecursionError):
                yield Raw(place, Invalid("A value is nested too deeply, or a number is too long."))


def document_rows(text: TextIO, limits: Limits, remarks: Remarks) -> Iterator[Raw]:
    scanner = Scanner(text, limits)
    while opening := scanner.peek():
        place = Place(scanner.line, f"line {scanner.line}")
        if opening == "[":
            yield from _list_rows("", _items(scanner, ""))
        elif opening == "{":
            yield from _object_rows(scanner, place, remarks)
        else:
            yield _raw(place, scanner.value())


def object_rows(data: Mapping[str, Any], remarks: Remarks) -> Generator[Raw, None, None]:
    """For a document that is already decoded."""
    counts = {
        name: len(rows) for name, rows in data.items() if _holds_rows(name, data) and isinstance(rows, list)
    }
    _check_envelope({name: value for name, value in data.items() if name not in counts}, counts, remarks)
    for name in counts:
        yield from _list_rows(name, ((f"{name}[{index}]", row) for index, row in enumerate(data[name])))


def _object_rows(scanner: Scanner, place: Place, remarks: Remarks) -> Iterator[Raw]:
    others: dict[str, Any] = {}
    counts: dict[str, int] = {}
    for _ in scanner.members("}"):
        name = scanner.key()
        # Observations are an entity's own, unless they follow the entities.
        is_list = _holds_rows(name, others) and (name != "observations" or "entities" in counts)
        if (
            is_list
            and scanner.peek() in (("[", "{") if name == "entities" else ("[",))
            and not others.keys() & {*_OF_A_ROW, "observations"}
        ):
            counts[name] = 0
            for raw in _list_rows(name, _items(scanner, name)):
                counts[name] += 1
                yield raw
        elif len(others) < 1000:
            others[name] = scanner.value()
        else:
            raise Invalid(
                f"The object at {place.words} has too many keys. Put the rows in a `memories` list."
            )
    if not counts and (others.keys() & _OF_A_ROW or part_of(others) or is_history(others)):
        yield Raw(place, others)
    else:
        _check_envelope(others, counts, remarks)


def _holds_rows(name: str, envelope: Mapping[str, Any]) -> bool:
    """Many formats have `messages`, each in its own shape."""
    return name in _LISTS and (name != "messages" or envelope.get("format") == FORMAT)


def _items(scanner: Scanner, name: str) -> Iterator[tuple[str, object]]:
    """Some forks of the graph server keep their entities in an object, by name."""
    by_name = scanner.peek() == "{"
    for index, _ in enumerate(scanner.members("}" if by_name else "]")):
        words = f"{name}[{index}], line {scanner.line}"
        named = {"name": scanner.key()} if by_name else None
        value = scanner.value()
        yield words, named | value if named and isinstance(value, dict) else value


def _list_rows(name: str, items: Iterable[tuple[str, object]]) -> Iterator[Raw]:
    """In a list that begins with a string, each string is a memory. Among objects, one is more likely a slip."""
    of_strings = False
    for row, (words, value) in enumerate(items, 1):
        of_strings |= row == 1 and isinstance(value, str) and name not in _GRAPH_LISTS
        values = {"content": value} if of_strings and isinstance(value, str) else value
        if name == "observations" and isinstance(value, dict):
            values = {"type": "observation"} | value
        yield _raw(Place(row, words), values, _LISTS.get(name, "memory"))


def _raw(place: Place, value: object, row_type: RowType = "memory") -> Raw:
    if isinstance(value, dict):
        return Raw(place, value, row_type)
    return Raw(place, Invalid('It must be an object, such as {"content": "…"}.'), row_type)


def _check_envelope(others: Mapping[str, Any], counts: Mapping[str, int], remarks: Remarks) -> None:
    if not counts:
        raise Invalid(
            f"The JSON has no `memories` array, nor mem0's `results`. Its keys are: {_names(others)}."
        )
    if others.get("format") == FORMAT:
        remarks.format, remarks.is_export = FORMAT, True
        if others.get("version") not in (VERSION, str(VERSION)):
            raise Invalid(
                f"This Lorelog reads exports of version {VERSION}, and the file is of another. Upgrade it."
            )
    held = counts.get("memories", counts.get("results"))
    if type(count := others.get("count")) is int and held not in (None, count):
        remarks.note(f"The file gives a `count` of {count:,}, but holds {held:,} memories.")
    if others.get("next_cursor") or others.get("next"):
        remarks.note("This is one page of a longer list. Import the others too.")
    if unread := [
        name for name, value in others.items() if value and (isinstance(value, list) or name in _LISTS)
    ]:
        remarks.note(
            f"These lists were left out, since Lorelog doesn't know what they hold: {_names(unread)}."
        )


def _unwrapped(text: str) -> str:
    return FILLER.sub("", text, count=1)


def _is_row(line: str) -> bool:
    with suppress(ValueError, RecursionError):
        values = DECODER.decode(line) if line.startswith("{") else {}
        has_text = "content" in map(our_name, values)
        return "memories" not in values and (has_text or ("entities" not in values and bool(part_of(values))))
    return False


def _names(names: Iterable[str]) -> str:
    return ", ".join(repr(name[:40]) for name in list(names)[:10]) or "none"
