"""Replies, laid out for a person. Stored text is escaped here, on its way out."""

import codecs
import shutil
import sys
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime

import click

from lorelog_cli.terminal import one_line, print_json, safe

_NARROWEST_LAST_COLUMN = 20


class Heading(str):
    """A line that stands out on a terminal."""


def show(reply: object, as_json: bool, lines: str | Iterable[str]) -> None:
    if as_json:
        print_json(reply)
        return
    for line in [lines] if isinstance(lines, str) else lines:
        say(line)
    for label, field in (("Note", "notices"), ("Incomplete", "degraded")):
        for message in getattr(reply, field, ()):
            say(f"{label}: {message}", err=True)
    if (cursor := getattr(reply, "next_cursor", None)) and getattr(reply, "more", True):
        say(f"For the next page, add --cursor {cursor}", err=True)


def say(line: str, *, err: bool = False) -> None:
    text = one_line(line)
    # A terminal that can't show a character gets its escape.
    encoding = (sys.stderr if err else sys.stdout).encoding or "utf-8"
    text = text.encode(encoding, "backslashreplace").decode(encoding)
    click.echo(click.style(text, bold=True) if isinstance(line, Heading) else text, err=err)


def pour(chunks: Iterable[bytes]) -> None:
    """A file goes to a pipe byte for byte, and to a terminal with its control characters escaped."""
    if sys.stdout.isatty():
        texts = codecs.iterdecode(chunks, "utf-8-sig", "replace")
        chunks = (safe(text.replace("\r\n", "\n")).encode() for text in texts)
    for chunk in chunks:
        click.echo(chunk, nl=False)


def table(headings: Sequence[str], rows: Iterable[Sequence[object]], empty: str) -> list[str]:
    """A line for each row. Only the last column is ever cut, and only on a terminal."""
    from rich.cells import cell_len, set_cell_size

    cells = [[one_line(cell(value)) for value in row] for row in rows]
    if not cells:
        return [empty]
    cells.insert(0, [heading.upper() for heading in headings])
    *widths, _ = (max(map(cell_len, column)) for column in zip(*cells, strict=True))
    room = max(shutil.get_terminal_size().columns - sum(widths) - 2 * len(widths), _NARROWEST_LAST_COLUMN)
    lines = []
    for *others, last in cells:
        if sys.stdout.isatty() and cell_len(last) > room:
            last = set_cell_size(last, room - 1) + "…"
        lines.append("  ".join([*map(set_cell_size, others, widths), last]).rstrip())
    return [Heading(lines[0]), *lines[1:]]


def facts(values: Mapping[str, object]) -> list[str]:
    """A line for each value that there is."""
    given = {label: cell(value) for label, value in values.items() if value not in (None, "", [], {})}
    width = max(map(len, given), default=0)
    return [f"{label:<{width}}  {value}" for label, value in given.items()]


def indented(text: str) -> list[str]:
    """Only a real entry starts at the margin, so stored text can't pose as one."""
    return [f"  {line.expandtabs(4)}" for line in text.replace("\r\n", "\n").strip("\n").split("\n")]


def spaced(blocks: Iterable[list[str]]) -> list[str]:
    return [line for block in blocks if block for line in ("", *block)][1:]


def counted(number: int, one: str, many: str | None = None) -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def cell(value: object) -> str:
    match value:
        case None:
            return "-"
        case bool():
            return "yes" if value else "no"
        case int():
            return f"{value:,}"
        case datetime():
            return f"{value:%Y-%m-%d %H:%M}Z"
        case list():
            return ", ".join(map(cell, value))
        case _:
            return str(value)
