"""The change feed, by pages and as server-sent events."""

import asyncio
import hashlib
import time
from collections import Counter
from collections.abc import AsyncGenerator
from dataclasses import dataclass
from typing import Self

import msgspec

from lorelog.app.call import Call
from lorelog.app.operation import Download
from lorelog.auth.keys import load_key
from lorelog.domain.chain import framed
from lorelog.domain.errors import Gone, Invalid, Refusal, Throttled
from lorelog.feed.reading import FeedPage, Place, envelope, log_end, read_page
from lorelog.stores.postgres import Transaction, statements
from lorelog_client.wire.feed import EventRecord, Events, ListEvents

SQL = statements(__file__)
MAX_LIMIT = 1000
POLL_SECONDS = 0.25
# Under the minute after which proxies drop a silent connection.
HEARTBEAT_SECONDS = 15
# Then the client connects again, and so shows that its token or cookie is still good.
STREAM_SECONDS = 600


@dataclass(frozen=True, slots=True)
class _Feed:
    space_name: str | None
    epoch: str
    seal: bytes

    @classmethod
    async def open(cls, call: Call, tx: Transaction, request: ListEvents) -> Self:
        if request.all_spaces:
            call.key.require_whole_tenant("`all_spaces`")
        return cls(None if request.all_spaces else call.space, *await tx.one(SQL["seal"]))

    async def start(self, tx: Transaction, cursor: str | None) -> Place:
        if not cursor or cursor == "now":
            return await log_end(tx, self.space_name) if cursor else Place(0)
        mark, *numbers = cursor.split("-")
        if len(numbers) != 3 or cursor != self._sealed(mark, *numbers[:2]):
            raise Invalid(
                "`cursor` is not from this feed. Give one from the same space and `all_spaces`, or `now`."
            )
        position, space = map(int, numbers[:2])
        event = await tx.first(SQL["hash"], position=position)
        place = Place(position, space, event["hash"] if event else b"")
        # The cursors that 0.1 gave out name the epoch.
        if position and mark not in (self._mark(place), self.epoch):
            raise Gone(
                "The log has lost the event at this `cursor`, in a restore or a failover. Read it from the start."
            )
        return place

    def cursor(self, place: Place) -> str:
        return self._sealed(self._mark(place), place.position, place.space)

    def _mark(self, place: Place) -> str:
        """Tells the event from one that has taken its position since."""
        return self._digest(place.hash)

    def _sealed(self, *parts: object) -> str:
        """Or a key bound to one space could name another's surrogate."""
        plain = "-".join(map(str, parts))
        return f"{plain}-{self._digest(framed(plain, self.space_name or ''))}"

    def _digest(self, data: bytes) -> str:
        return hashlib.blake2b(data, key=self.seal, digest_size=8).hexdigest()

    def records(self, page: FeedPage) -> list[EventRecord]:
        return [
            EventRecord(
                **envelope(row),
                cursor=self.cursor(place),
                payload=None if row["payload"] is None else msgspec.json.decode(row["payload"]),
            )
            for row, place in zip(page.rows, page.places, strict=True)
        ]


async def list_events(call: Call, request: ListEvents) -> Events:
    async with call.reading() as tx:
        feed = await _Feed.open(call, tx, request)
        after = await feed.start(tx, request.cursor)
        page = await read_page(
            tx, feed.space_name, after, min(request.limit, MAX_LIMIT), call.clock(), payloads=True
        )
    return Events(results=feed.records(page), next_cursor=feed.cursor(page.end), more=page.more)


async def stream_events(
    call: Call, request: ListEvents, *, followers: Counter[int], stopping: asyncio.Event
) -> Download:
    if followers[call.key.tenant] >= (most := call.settings.streams_per_tenant):
        raise Throttled(f"{most} streams are open already (LORELOG_STREAMS_PER_TENANT). Close one.", 5)
    async with call.reading() as tx:
        feed = await _Feed.open(call, tx, request)
        after = await feed.start(tx, request.cursor)
    return Download(
        "text/event-stream", _follow(call, feed, after, min(request.limit, MAX_LIMIT), followers, stopping)
    )


async def _follow(
    call: Call, feed: _Feed, place: Place, limit: int, followers: Counter[int], stopping: asyncio.Event
) -> AsyncGenerator[bytes, None]:
    tenant = call.key.tenant
    began = spoke = time.monotonic()
    # Streams opened together all pass the first check. This one connects again, and is refused then.
    if followers[tenant] >= call.settings.streams_per_tenant:
        return
    followers[tenant] += 1
    try:
        # With no data this is no event, but a client that is cut off before the first resumes from it.
        yield f"retry: 1000\nid: {feed.cursor(place)}\n\n".encode()
        while not stopping.is_set() and time.monotonic() - began < STREAM_SECONDS:
            try:
                async with call.reading() as tx:
                    await load_key(tx, call.key.id, call.clock())
                    # The log may have lost its tail since the last look.
                    await feed.start(tx, feed.cursor(place))
                    page = await read_page(tx, feed.space_name, place, limit, call.clock(), payloads=True)
            except Refusal:
                # The client connects again, and is told why.
                return
            place = page.end
            if page.rows or time.monotonic() - spoke > HEARTBEAT_SECONDS:
                yield b"".join(map(_frame, feed.records(page))) or b": still here\n\n"
                spoke = time.monotonic()
            if not page.more:
                await asyncio.sleep(POLL_SECONDS)
    finally:
        followers[tenant] -= 1
        if not followers[tenant]:
            del followers[tenant]


def _frame(event: EventRecord) -> bytes:
    return b"id: %s\ndata: %s\n\n" % (event.cursor.encode(), msgspec.json.encode(event))
