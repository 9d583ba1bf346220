"""A follower's place in the feed, kept across connections."""

import logging
from collections.abc import Iterator
from dataclasses import replace

import httpx

from lorelog_client._calling.lines import Lines
from lorelog_client._calling.outgoing import Fields, Options
from lorelog_client._calling.replies import reply_of, unexpected
from lorelog_client._calling.retries import Retries
from lorelog_client._calling.route import Route
from lorelog_client.errors import LorelogError, Unreachable
from lorelog_client.wire.feed import EventRecord

logger = logging.getLogger("lorelog_client")
MEDIA_TYPE = "text/event-stream"
# A quiet stream carries a comment every 15 seconds, so a shorter silence is no fault.
SHORTEST_PATIENCE_SECONDS = 45


class Follower:
    def __init__(self, options: Options, route: Route, fields: Fields) -> None:
        self._options = replace(options, timeout=max(options.timeout, SHORTEST_PATIENCE_SECONDS))
        self._route = route
        self._fields = dict(fields)
        # Until a first connection has worked, the URL may be wrong, so it gives up as any call does.
        self._retries = Retries(options.retries)
        self._lines = Lines()
        self._data: list[bytes] = []

    def request(self) -> httpx.Request:
        return self._options.request("GET", self._route.path, query=self._fields, accept=MEDIA_TYPE)

    def connected(self, response: httpx.Response) -> None:
        if not response.headers.get("Content-Type", "").startswith(MEDIA_TYPE):
            raise unexpected(response)
        self._retries = Retries(None)
        # An event that was cut short comes again whole, since the cursor has not passed it.
        self._lines, self._data = Lines(), []

    def events_in(self, response: httpx.Response, chunk: bytes) -> Iterator[EventRecord]:
        for line in self._lines.ended_by(chunk):
            if line.startswith(b"data:"):
                self._data.append(line.removeprefix(b"data:"))
            elif not line and self._data:
                event = reply_of(response, EventRecord, b"\n".join(self._data))
                self._data = []
                self._fields["cursor"] = event.cursor
                yield event

    def pause_after(self, error: LorelogError | None) -> float:
        """With no error, the server ended the stream, as it does when it shuts down."""
        seconds = self._retries.pause_after(error or Unreachable("The stream ended."))
        if error and self._retries.allowed is None:
            logger.warning("The feed was interrupted, and resumes in %.1f s. %s", seconds, error)
        return seconds
