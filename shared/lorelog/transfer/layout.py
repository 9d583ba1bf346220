"""What an export looks like, as far as both writing and reading one must know."""

from typing import Literal

from lorelog_client.wire.transfer import ExportedMemory

FORMAT, VERSION = "lorelog", 1
RowType = Literal["session", "memory", "note", "insight", "message"]
# Sessions come first, because memories and notes name them.
LISTS: dict[str, RowType] = {
    "sessions": "session",
    "memories": "memory",
    "notes": "note",
    "insights": "insight",
    "messages": "message",
}
CSV_COLUMNS = ExportedMemory.__struct_fields__
MARKDOWN_MARK = "<!-- A Lorelog export, for reading. To move data, export it as JSON. -->"
