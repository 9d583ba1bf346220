"""Walks the subjects of a space or a tenant. No connection is held between pages."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple, Self, cast

from msgspec.structs import asdict

from lorelog.app.call import Call
from lorelog.auth.keys import load_key
from lorelog.domain.limits import KIB
from lorelog.domain.state import Insight, Memory, Message, Note, Session, State
from lorelog.memories.records import memory_records
from lorelog.retrieval.presentation import session_record
from lorelog.stores.eventlog.reader import HEAD, load_states
from lorelog.stores.postgres import Transaction, statements
from lorelog.transfer.layout import CSV_COLUMNS, RowType

SQL = statements(__file__)
PAGE_ROWS, PAGE_BYTES = 200, 512 * KIB
Exported = dict[str, Any]


class ExportPage(NamedTuple):
    # Each with the name of its space.
    rows: list[tuple[str, Exported]]
    # The space and subject that the next page comes after.
    last: tuple[int, int]


@dataclass(frozen=True, kw_only=True)
class Walk:
    call: Call
    # Memories and sessions are read as of here, so that none names something that the export lacks.
    until: int
    first_space: int
    last_space: int

    @classmethod
    async def begin(cls, call: Call, *, all_spaces: bool = False) -> Self:
        async with call.reading() as tx:
            head, space = await tx.one(SQL["start"], name=call.space)
        first, last = (0, HEAD) if all_spaces else (space or 0, space or 0)
        return cls(call=call, until=head, first_space=first, last_space=last)

    @property
    def all_spaces(self) -> bool:
        return self.last_space == HEAD

    async def pages(self, row_type: RowType) -> AsyncIterator[ExportPage]:
        last = (self.first_space, 0)
        while page := await self.page(row_type, last, PAGE_ROWS):
            yield page
            last = page.last

    async def page(self, row_type: RowType, last: tuple[int, int], limit: int) -> ExportPage | None:
        now = self.call.clock()
        async with self.call.reading() as tx:
            await load_key(tx, self.call.key.id, now)
            found = await tx.fetch(
                SQL["page"],
                type=row_type,
                space=last[0],
                after=last[1],
                last_space=self.last_space,
                until=self.until,
                now=now,
                limit=limit,
                most_bytes=PAGE_BYTES,
            )
            if not found:
                return None
            spaces = {row["subject"]: row["name"] for row in found if row["name"] and not row["expired"]}
            # The log reads only the latest version of a note or an insight.
            loaded = await load_states(tx, spaces, self.until if row_type in ("memory", "session") else HEAD)
            states = [loaded[subject] for subject in spaces if subject in loaded]
            if row_type == "memory":
                exported = await _memories(tx, cast(list[Memory], states), now)
            else:
                exported = [_other(state) for state in states]
        rows = [(spaces[state.subject], row) for state, row in zip(states, exported, strict=True)]
        return ExportPage(rows, (found[-1]["space"], found[-1]["subject"]))


async def _memories(tx: Transaction, memories: Sequence[Memory], now: datetime) -> list[Exported]:
    return [
        {name: getattr(record, name, None) for name in CSV_COLUMNS}
        | {
            "title": memory.fields.title,
            "occurred_at": memory.fields.occurred_at,
            "renewed_at": memory.renewed_at,
        }
        for memory, record in zip(memories, await memory_records(tx, memories, now), strict=True)
    ]


def _other(state: State) -> Exported:
    if isinstance(state, Session):
        return {name: value for name, value in asdict(session_record(state)).items() if name != "notices"}
    if isinstance(state, Message):
        return asdict(state.fields)
    assert isinstance(state, Note | Insight)
    row = asdict(state.fields)
    if isinstance(state, Insight):
        row |= {"confidence": state.confidence, "observations": state.observations}
    return row | {"created_at": state.created_at, "updated_at": state.updated_at}
