"""Reads an import's reply: a line for each report of progress, the last of which is done."""

from collections.abc import Callable

import httpx

from lorelog_client._calling.lines import Lines
from lorelog_client._calling.replies import reply_of
from lorelog_client.errors import Unreachable
from lorelog_client.wire.transfer import ImportData, Imported

Progress = Callable[[Imported], object]


class ImportFields(ImportData, kw_only=True):
    # The server is always asked for progress, which keeps a proxy from giving up on a long import.
    progress: Progress | None = None  # type: ignore[assignment]


class Reports:
    def __init__(self, response: httpx.Response, progress: Progress | None) -> None:
        self._response, self._progress = response, progress
        self._lines = Lines()
        self._latest: Imported | None = None

    def take(self, chunk: bytes) -> None:
        for line in filter(None, self._lines.ended_by(chunk)):
            self._latest = reply_of(self._response, Imported, line)
            if self._progress:
                self._progress(self._latest)

    def last(self) -> Imported:
        self.take(b"\n")
        if self._latest is None or not self._latest.done:
            raise Unreachable("The import's reply ended early. Importing the file again adds no copies.")
        return self._latest
