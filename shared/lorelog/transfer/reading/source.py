"""Tells what a file is, and goes through it once, so that one that can't be read is refused before any write."""

import re
from collections import Counter
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import chain, islice
from typing import IO, Any, TextIO

from lorelog.app.call import Call
from lorelog.domain.errors import Invalid
from lorelog.domain.limits import KIB, Limits
from lorelog.transfer.layout import MARKDOWN_MARK, RowType
from lorelog.transfer.reading import entities, from_csv, from_json
from lorelog.transfer.reading.archive import Archive, is_zip
from lorelog.transfer.reading.checking import Checker
from lorelog.transfer.reading.encoding import as_text, encoding_of
from lorelog.transfer.reading.from_markdown import MARKUP, markdown_rows
from lorelog.transfer.reading.histories import claude_code, codex
from lorelog.transfer.reading.histories.exports import opened
from lorelog.transfer.reading.names import CONTENT_NAMES, product_of
from lorelog.transfer.reading.raw import Raw, Remarks, Rows
from lorelog.transfer.reading.times import DateSurvey, Times, zone_named
from lorelog.transfer.rows import BadRow, Place, Row
from lorelog_client.wire.transfer import ImportData

HEAD_LENGTH = 64 * KIB
MEM0_PAGE = 20
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n")
_JSON_FURTHER_DOWN = re.compile(r'^(?:\[\s*+)?{\s*+"', re.MULTILINE)
_TABLE_RULE = re.compile(r"^[ :|]*+-{3,}+[ :]*+\|", re.MULTILINE)
_BULLET_OR_FENCE = re.compile(r"\s*(?:[-*+] |\||```|~~~)")


@dataclass(frozen=True)
class Source:
    count: int
    # Each call goes through the file from its start.
    read: Callable[[], Iterator[Row | BadRow]]
    remarks: Remarks


def file_source(call: Call, options: ImportData, file: IO[bytes]) -> Source:
    remarks = Remarks(format="json")
    if is_zip(file):
        archive = Archive(file, call.settings.limits)
        return _surveyed(
            call, options, lambda: _archived_rows(archive, call.settings.limits, remarks), remarks
        )
    encoding = encoding_of(file, options.encoding)
    with as_text(file, encoding) as text:
        read = _reader(text.read(HEAD_LENGTH), options, call.settings.limits, remarks)

    def rows() -> Generator[Raw, None, None]:
        with as_text(file, encoding, newline="" if remarks.format == "csv" else None) as text:
            yield from read(text)

    return _surveyed(call, options, rows, remarks)


def object_source(call: Call, options: ImportData, data: dict[str, Any]) -> Source:
    remarks = Remarks(format="json")
    limits = call.settings.limits
    return _surveyed(
        call, options, lambda: opened(from_json.object_rows(data, remarks), limits, remarks), remarks
    )


def _archived_rows(archive: Archive, limits: Limits, remarks: Remarks) -> Generator[Raw, None, None]:
    for member in archive.members:
        with archive.open(member) as file, as_text(file, encoding_of(file, None)) as text:
            for raw in opened(from_json.document_rows(text, limits, remarks), limits, remarks):
                yield raw._replace(place=Place(raw.place.row, f"{member.filename[-100:]} {raw.place.words}"))


def _reader(
    head: str, options: ImportData, limits: Limits, remarks: Remarks
) -> Callable[[TextIO], Iterator[Raw]]:
    if not head.strip():
        raise Invalid("The file is empty.")
    remarks.format = options.format or ("csv" if options.content_column else _format_of(head))
    if remarks.format == "markdown":
        return lambda text: markdown_rows(text, limits, remarks)
    if remarks.format == "json":
        if codex.is_rollout(head):
            remarks.format = codex.FORMAT
            return lambda text: codex.rollout_rows(text, limits, remarks)
        if claude_code.is_transcript(head):
            remarks.format = claude_code.FORMAT
            return lambda text: claude_code.transcript_rows(text, limits, remarks)
        if from_json.is_json_lines(head):
            return lambda text: from_json.line_rows(text, limits)
        return lambda text: opened(from_json.document_rows(text, limits, remarks), limits, remarks)
    if header := from_csv.find_header(head, options.content_column):
        return lambda text: from_csv.table_rows(text, header, limits, remarks)
    wanted = repr(options.content_column) if options.content_column else " or ".join(CONTENT_NAMES)
    raise Invalid(
        f"No column of the table is headed {wanted}. Set `content_column` to the heading of the one that holds "
        "the text. If it is not a table, set `format`."
    )


def _format_of(head: str) -> str:
    if head.startswith(MARKDOWN_MARK):
        raise Invalid(
            "This is Lorelog's Markdown export, which is for reading. Import its JSON or CSV export."
        )
    if _FRONT_MATTER.match(head):
        return "markdown"
    if from_json.is_json(head):
        return "json"
    unfenced = re.sub(r"\A```(?:csv|tsv|text)?\n", "\n", head)
    marked_up = MARKUP.search(unfenced.rstrip().removesuffix("```"))
    if header := from_csv.find_header(unfenced, None):
        # A rule file may well show a table, or name some fields in a bullet.
        lines = unfenced.split("\n")[: header.line]
        shown = any(map(_BULLET_OR_FENCE.match, lines)) or (
            header.known == 1 and from_csv.is_prose(lines[-1])
        )
        if not shown and (header.known > 1 or not marked_up or (header.row == 1 and len(header.cells) > 1)):
            return "csv"
    if not marked_up and (found := _JSON_FURTHER_DOWN.search(head)):
        line = head.count("\n", 0, found.start()) + 1
        raise Invalid(
            f"The file has JSON from line {line}. Remove what is above it, or set `format` to markdown."
        )
    is_markdown = MARKUP.match(unfenced.lstrip()) or _TABLE_RULE.search(head)
    return "markdown" if is_markdown or not from_csv.looks_like_a_table(head) else "csv"


def _surveyed(call: Call, options: ImportData, rows: Rows, remarks: Remarks) -> Source:
    zone, dates = zone_named(options.timezone), DateSurvey()
    graph = entities.Entities(call.settings.limits, remarks)
    types: Counter[RowType] = Counter()
    is_graph = False
    for raw in rows():
        types[raw.type] += 1
        is_graph |= graph.see(raw)
        dates.see(raw)
        if remarks.format == "json" and isinstance(raw.values, dict):
            remarks.format = entities.FORMAT if is_graph else product_of(raw.values) or "json"
    count = 0 if is_graph else types.total()
    for raw in chain.from_iterable(map(graph.rows, rows())) if is_graph else ():
        count += 1
        dates.see(raw)
    if (remarks.format, count) == ("mem0", MEM0_PAGE):
        remarks.note(
            f"The file has {count} memories, which is all that mem0 returns unless `top_k` is raised."
        )
    times = Times(zone, options.date_order or dates.order())
    checker = Checker(call=call, options=options, times=times, remarks=remarks)

    def checked() -> Iterator[Row | BadRow]:
        # Sessions first, wherever the file has them, because memories and notes name them.
        with closing(rows()) as first:
            yield from map(
                checker.check, islice((raw for raw in first if raw.type == "session"), types["session"])
            )
        for raw in rows():
            if raw.type != "session":
                yield from map(checker.check, graph.rows(raw))

    return Source(count, checked, remarks)
