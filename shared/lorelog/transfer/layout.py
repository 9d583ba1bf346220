"""What an export looks like, as far as both writing and reading one must know."""

import re
from typing import Literal

from lorelog_client.wire.transfer import ExportedMemory

FORMAT, VERSION = "lorelog", 1
RowType = Literal["session", "memory", "note", "insight"]
# Sessions come first, because memories and notes name them.
LISTS: dict[str, RowType] = {
    "sessions": "session",
    "memories": "memory",
    "notes": "note",
    "insights": "insight",
}
CSV_COLUMNS = ExportedMemory.__struct_fields__
MARKDOWN_MARK = "<!-- A Lorelog export, for reading. To move data, export it as JSON. -->"

# A spreadsheet that splits at semicolons or tabs ignores our quotes, so a cell may also begin after one
# of those, or on a new line. Apostrophes already there get one more, which makes this reversible.
_CELL_START = r"(?:^|(?<=[;\t\r\n]))"
_FORMULA = r"""(?=[^\S\t\r\n]*+(?:['"][^\S\t\r\n]*+)*+[-=+@－＝＋＠])"""
_UNGUARDED = re.compile(rf"{_CELL_START}{_FORMULA}|^(?='*+[\t\r\n])")
_GUARD = re.compile(rf"{_CELL_START}'{_FORMULA}|^'(?='*+[\t\r\n])")


def guard_formulas(cell: str) -> str:
    return _UNGUARDED.sub("'", cell)


def unguard_formulas(cell: str) -> str:
    return _GUARD.sub("", cell)
