"""What an import must remember of every row. It grows with the file, so it is kept out of memory."""

import secrets
import sqlite3
from collections.abc import Iterator

from lorelog.database import statements
from lorelog.domain.identity import fingerprint
from lorelog.domain.space import Space
from lorelog.transfer.importing.outcome import Links
from lorelog.transfer.rows import MemoryRow, Row, SessionRow

SQL = statements(__file__)


class Scratch:
    def __init__(self) -> None:
        # With no name, SQLite spills to a file that it unlinks at once.
        self._db = sqlite3.connect("")
        self._db.executescript(SQL["create"].text)
        self._keyed = Space(space=0, name="", secret=secrets.token_bytes(32))

    def close(self) -> None:
        self._db.close()

    def repeats(self, row: Row) -> str | None:
        """How the row repeats an earlier one, if it does. Asking the log wouldn't do for a dry run."""
        item = row.item
        among = (row.home, "session") if isinstance(item, SessionRow) else (row.space, "id")
        if item.id is not None and self._seen(*among, item.id):
            return "An earlier row has the same id, so this one was skipped."
        if not isinstance(item, MemoryRow) or item.fields.thread:
            return None
        space = row.home if item.fields.session_id else row.space
        if self._seen(space, "text", fingerprint(self._keyed, item.fields)) and item.id is None:
            return "An earlier row says the same, so this one was skipped."
        return None

    def keep_links(self, space: str, links: Links) -> None:
        self._db.execute(SQL["keep_links"].text, (space, *links))

    def links(self) -> Iterator[tuple[str, Links]]:
        return ((space, Links(*ids)) for space, *ids in self._db.execute(SQL["links"].text))

    def _seen(self, *parts: str | bytes) -> bool:
        return not self._db.execute(SQL["see"].text, (self._keyed.digest(*parts),)).rowcount
