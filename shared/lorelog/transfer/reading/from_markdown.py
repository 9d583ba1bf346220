"""Rows from a rule file: one for each bullet or paragraph, tagged with its heading."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import TextIO

from markdown_it import MarkdownIt
from markdown_it.token import Token

from lorelog.arguments.counting import too_many_values
from lorelog.domain.limits import KIB, Limits
from lorelog.transfer.reading.raw import Place, Raw, Remarks, check_length, lines_of

WINDOW = 64 * KIB
TAG_LENGTH = 200
MARKUP = re.compile(r"^ {0,3}(?:(?:#{1,6}|[-*+]|\d{1,3}[.)])[ \t\xa0]+\S|```|~~~|={3,}\s*$)", re.MULTILINE)
_FRONT_MATTER = re.compile(r"---[ \t]*\n(?:[\w-]+:.*\n)(?:[\w-]+:.*\n|[ \t].*\n|- .*\n)*---[ \t]*\n")
_BULLET = re.compile(r" *(?:[-*+]|\d+[.)])(?:[ \t]{1,4}|$)")
# Text copied from a web page may have a no-break space there.
_PASTED_MARK = re.compile(r"^( *(?:[-*+]|#{1,6}|\d+[.)]))\xa0")
_CONTINUES = ("fence", "code_block", "definition")


@dataclass
class _Block:
    type: str
    # Lines of the window. What follows `own_end` is the code that it introduces.
    start: int
    own_end: int
    end: int
    heading: str = ""


class _OuterTokens(list[Token]):
    """Keeps only what `_blocks` reads. A token for each cell of a long table would take gigabytes."""

    def append(self, token: Token) -> None:
        if token.level <= (token.type in ("list_item_open", "inline")):
            super().append(token)


def markdown_rows(text: TextIO, limits: Limits, remarks: Remarks) -> Iterator[Raw]:
    front = _FRONT_MATTER.match(text.read(WINDOW))
    text.seek(0)
    skipped = front[0].count("\n") if front else 0
    if front:
        remarks.note(f"The front matter, lines 1 to {skipped}, was left out.")
    tags: list[str] = []
    for number, block, lines in _windowed(lines_of(text, limits), skipped, limits):
        content = _content(block, lines)
        if block.type == "heading_open":
            tags = [block.heading.strip("*_` ")[:TAG_LENGTH]]
        elif re.fullmatch(r"<!--(?:(?!-->).)*+-->", content, re.DOTALL):
            remarks.note("Comments were left out.")
        elif block.type != "hr" and content:
            yield Raw(Place(number, f"line {number}"), {"content": content, "tags": tags})


def _windowed(source: Iterator[str], skipped: int, limits: Limits) -> Iterator[tuple[int, _Block, list[str]]]:
    """Each block with its line number. A window's last block may go on, so it begins the next window."""
    parser = MarkdownIt("commonmark", {"inline_definitions": True}).enable("table")
    lines: list[str] = []
    first, length, enough = 1, 0, WINDOW
    for number, line in enumerate(chain(source, [""]), 1):
        lines.append("" if number <= skipped else _PASTED_MARK.sub(r"\1 ", line.rstrip()))
        length += len(line)
        if line and length < enough and len(lines) <= limits.request_values:
            continue
        check_length(length, first, limits)
        blocks = _blocks(parser, lines)
        kept = blocks.pop().start if line and blocks else len(lines)
        yield from ((first + block.start, block, lines) for block in blocks)
        first, lines = first + kept, lines[kept:]
        if len(lines) > limits.request_values:
            raise too_many_values(f"The row at line {first}", limits)
        length = sum(map(len, lines))
        enough = 2 * length + WINDOW


def _blocks(parser: MarkdownIt, lines: list[str]) -> list[_Block]:
    blocks: list[_Block] = []
    tokens = _OuterTokens()
    parser.block.parse("\n".join(lines), parser, {}, tokens)
    for index, token in enumerate(tokens):
        is_list = token.type.endswith("_list_open")
        if not token.map or is_list or token.level != (token.type == "list_item_open"):
            continue
        start, end = token.map
        if token.type in _CONTINUES and blocks and blocks[-1].type in ("paragraph_open", "list_item_open"):
            blocks[-1].end = end
        else:
            heading = tokens[index + 1].content if token.type == "heading_open" else ""
            blocks.append(_Block(token.type, start, end, end, heading))
    return blocks


def _content(block: _Block, lines: list[str]) -> str:
    own = lines[block.start : block.own_end]
    if block.type == "list_item_open" and (bullet := _BULLET.match(own[0])):
        indent = re.compile(rf"^(?:\t| {{1,{bullet.end()}}})")
        own = [own[0][bullet.end() :], *(indent.sub("", line) for line in own[1:])]
    return "\n".join(own + lines[block.own_end : block.end]).strip("\n")
