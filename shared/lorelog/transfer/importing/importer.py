"""Takes a file's rows into the log, a batch at a time."""

import asyncio
from collections import ChainMap, defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby, islice
from operator import itemgetter
from typing import TypeVar

from lorelog.app.call import Call
from lorelog.auth.keys import load_key
from lorelog.domain.errors import Conflict, Gone, Invalid, OverQuota, Unavailable
from lorelog.domain.limits import KIB
from lorelog.runtime.slices import in_slices
from lorelog.stores.eventlog.append import Append
from lorelog.stores.eventlog.receipts import tie_to_space
from lorelog.transfer.importing import memories, messages
from lorelog.transfer.importing.notes_and_insights import place_insight, place_note
from lorelog.transfer.importing.outcome import IN_A_FORGOTTEN_PLACE, Outcome, Tally
from lorelog.transfer.importing.pace import Pace
from lorelog.transfer.importing.placing import PlacedSession, Placing
from lorelog.transfer.importing.scratch import Scratch
from lorelog.transfer.importing.sessions import place_session
from lorelog.transfer.importing.sources import Sources
from lorelog.transfer.rows import BadRow, InsightRow, MemoryRow, MessageRow, NoteRow, Place, Row, SessionRow
from lorelog_client.wire.transfer import ImportData

# Small, because the tenant's other writes wait for each batch, and its reads for the projection of two.
BATCH_ROWS, BATCH_BYTES = 200, 256 * KIB
SURVEY_BATCHES = 50
T = TypeVar("T")
ERASED = Outcome("failed", "Its space was erased during the import, so it was not stored.")


class Importer:
    def __init__(
        self, call: Call, tally: Tally, scratch: Scratch, options: ImportData, stopping: asyncio.Event
    ) -> None:
        self._stopping = stopping
        self._call = call
        self._tally = tally
        self._scratch = scratch
        self._overwrite = options.overwrite
        self._sources = Sources(tally.source, scratch, path=options.path, overwrite=options.overwrite)
        self._pace = Pace(call)
        self._written: list[range] = []
        self._surrogates: dict[str, int] = {}
        self._sessions: dict[tuple[str, str], PlacedSession | None] = {}
        self._claimed: dict[int, None] = {}

    async def survey(self) -> AsyncIterator[None]:
        """Finds the rows that stand where forgotten ones stood. Stops now and then, since a file may be long."""
        async with self._call.writing() as tx:
            if not await self._sources.any_earlier(tx):
                return
        batches = 0
        async for by_space, _ in self._read():
            async with self._call.writing() as tx:
                for space, rows in by_space.items():
                    await self._sources.see(tx, space, rows)
            if (batches := batches + 1) % SURVEY_BATCHES == 0:
                yield
        async with self._call.writing() as tx:
            await self._sources.align(tx)
        self._scratch.rewind()

    async def batches(self) -> AsyncIterator[None]:
        """Stops after each batch. A refusal that is not one row's fault is raised."""
        async for by_space, left_out in self._read():
            for place, public_id, outcome in left_out:
                self._tally.add(place, public_id, outcome)
            await self._pace.wait()
            for space, rows in by_space.items():
                await self._store(space, rows)
            self._pace.end_batch()
            yield
        for space in [] if self._tally.dry_run else self._sources.replaced:
            with suppress(Gone):
                await self._append(space, lambda placing: self._sources.drop_replaced(placing.append))
        for space, kept in groupby(self._scratch.links(), itemgetter(0)):
            while wanted := [links for _, links in islice(kept, BATCH_ROWS)]:
                await self._pace.wait()
                with suppress(Gone):
                    await self._append(space, partial(memories.link, wanted=wanted))
                self._pace.end_batch()
                yield

    async def _read(
        self,
    ) -> AsyncIterator[tuple[dict[str, list[Row]], list[tuple[Place, str | None, Outcome]]]]:
        """Each batch's rows by their space, and those that go to none."""
        rows = self._tally.source.read()
        while batch := await asyncio.to_thread(_next_batch, rows):
            by_space, left_out = defaultdict(list), []
            for row in batch:
                if isinstance(row, BadRow):
                    left_out.append((row.place, row.id, Outcome("failed", row.cause)))
                elif repeat := self._scratch.repeats(row):
                    left_out.append((row.place, row.item.id, Outcome("skipped", repeat)))
                else:
                    by_space[row.space].append(self._scratch.with_key(row))
            yield by_space, left_out

    async def _place_all(self, rows: Sequence[Row], placing: Placing) -> list[Outcome]:
        earlier = await self._sources.subjects(placing.append, rows)
        items = [row.item for row in rows if isinstance(row.item, MemoryRow)]
        await memories.prepare(placing, items, earlier.values())
        await messages.prepare(placing, [row.item for row in rows if isinstance(row.item, MessageRow)])
        outcomes, placed = [], []
        async for row in in_slices(rows):
            held = row.key and row.key not in earlier and self._sources.may_be_forgotten(row)
            outcome = IN_A_FORGOTTEN_PLACE if held else await _place(placing, row, earlier.get(row.key))
            outcomes.append(outcome)
            if row.key and (held or outcome.subject):
                placed.append((row.key, outcome.subject))
        if placed and not placing.dry_run:
            await self._sources.record(placing.append, placed)
        return outcomes

    async def _store(self, space: str, rows: Sequence[Row]) -> None:
        try:
            outcomes = await self._append(space, partial(self._place_all, rows))
        except Gone:
            outcomes = [ERASED] * len(rows)
        except OverQuota as refusal:
            # The writer refuses an append whole. Halving stores the rows that fit, up to the first that doesn't.
            if half := len(rows) // 2:
                await self._store(space, rows[:half])
                await self._store(space, rows[half:])
                return
            cause = str(refusal).replace(" Nothing was stored.", "")
            raise OverQuota(f"At {rows[0].place.words}: {cause}") from None
        self._tally.spaces[space] += len(rows)
        for row, outcome in zip(rows, outcomes, strict=True):
            self._tally.add(row.place, row.item.id, outcome)
            if outcome.links and not self._tally.dry_run:
                self._scratch.keep_links(space, outcome.links)

    async def _append(self, space: str, work: Callable[[Placing], Awaitable[T]]) -> T:
        async def command(append: Append) -> tuple[Placing, T]:
            await load_key(append.tx, self._call.key.id, self._call.clock())
            # An erased space's name is free again, and writing to it would undo the erasure.
            if self._surrogates.get(space, append.space.space) != append.space.space:
                raise Gone("The space was erased.")
            placing = Placing(
                append=append,
                overwrite=self._overwrite,
                dry_run=self._tally.dry_run,
                remarks=self._tally.source.remarks,
                began=append.position,
                written=self._written,
                sessions=ChainMap({}, self._sessions),
                claimed=ChainMap({}, self._claimed),
            )
            result = await work(placing)
            await placing.finish()
            if not self._tally.dry_run:
                await tie_to_space(append, self._call.idempotency_key)
            return placing, result

        if self._stopping.is_set():
            raise Unavailable("This server is shutting down.")
        placing, result = await self._call.writer.run(self._call.author, space, command)
        # One that has never been written to has no surrogate of its own yet.
        if placing.append.space.position or placing.append.recorded:
            self._surrogates[space] = placing.append.space.space
        self._sessions.update(placing.sessions.maps[0])
        self._claimed.update(placing.claimed.maps[0])
        if placing.append.recorded:
            self._written.append(range(placing.began + 1, placing.append.position + 1))
            self._pace.appended(placing.append.position)
        return result


def _next_batch(rows: Iterator[Row | BadRow]) -> list[Row | BadRow]:
    batch, size = [], 0
    for row in islice(rows, BATCH_ROWS):
        batch.append(row)
        size += row.size if isinstance(row, Row) else 0
        if size > BATCH_BYTES:
            break
    return batch


async def _place(placing: Placing, row: Row, earlier: int | None) -> Outcome:
    item, home = row.item, row.home
    try:
        match item:
            case MemoryRow():
                return await memories.place_memory(placing, item, home, earlier)
            case MessageRow():
                return await messages.place_message(placing, item)
            case NoteRow():
                return await place_note(placing, item, home)
            case InsightRow():
                return await place_insight(placing, item)
            case SessionRow():
                return await place_session(placing, item, home)
    except (Invalid, Conflict) as refusal:
        return Outcome("failed", str(refusal))
