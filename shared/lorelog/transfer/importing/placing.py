"""What the rows of one append share while each is given its place in the space."""

from collections import ChainMap
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple, cast

from lorelog.domain import codec
from lorelog.domain.errors import Conflict
from lorelog.domain.events import SessionStarted
from lorelog.domain.identity import id_digest
from lorelog.domain.state import SubjectType
from lorelog.stores.eventlog.append import Append
from lorelog.stores.eventlog.reader import Guard
from lorelog.stores.postgres import statements
from lorelog.transfer.reading.raw import Remarks

SQL = statements(__file__)


class PlacedSession(NamedTuple):
    id: str
    subject: int


@dataclass(kw_only=True)
class Placing:
    append: Append
    overwrite: bool
    dry_run: bool
    remarks: Remarks
    # The log's position when this append began, and the positions of the import's earlier ones.
    began: int
    written: Sequence[range]
    # These two last for the whole import. What an append adds to them counts only once it has committed.
    # The file's sessions, by their space and id there. None for one whose time has run out.
    sessions: ChainMap[tuple[str, str], PlacedSession | None]
    # Memories in threads that a row has already been taken to be.
    claimed: ChainMap[int, None]
    accesses: list[tuple[int, int, datetime]] = field(default_factory=list)
    # The thread of each message that this append has stored, and whether a thread was captured.
    threads: dict[str | None, str] = field(default_factory=dict)
    captured: dict[str, bool] = field(default_factory=dict)
    _guards: dict[bytes, Guard | None] = field(default_factory=dict)
    _erased_starts: set[datetime] | None = None

    def stored(self, subject: int) -> bool:
        """Whether this import did, rather than an earlier one or one that is running beside it."""
        return subject > self.began or any(subject in positions for positions in self.written)

    async def look_up(self, ids: Iterable[str | None], *, session: bool = False) -> list[Guard]:
        """Fetch, in one go, what `guard` will be asked for."""
        digests = {id_digest(self.append.space, each, session=session) for each in ids if each}
        if wanted := digests - self._guards.keys():
            self._guards |= dict.fromkeys(wanted)
            for row in await self.append.tx.fetch(SQL["guards"], digests=list(wanted)):
                self._guards[row["digest"]] = Guard(**{name: row[name] for name in Guard.__struct_fields__})
        return [guard for digest in digests if (guard := self._guards[digest])]

    async def guard(self, public_id: str | None, of_type: SubjectType) -> Guard | None:
        guard = next(iter(await self.look_up([public_id], session=of_type == "session")), None)
        if guard and guard.type != of_type and not guard.erased:
            raise Conflict(f"Its id is that of one of your {guard.type}s. Leave it out to be given another.")
        return guard

    def began_session(self, session: PlacedSession) -> None:
        guard = Guard(
            subject=session.subject, type="session", position=session.subject, erased=False, expires_at=None
        )
        self._guards[id_digest(self.append.space, session.id, session=True)] = guard

    async def erased_starts(self) -> set[datetime]:
        """When each of the space's erased sessions started. That is kept, since it is not part of the text."""
        if self._erased_starts is None:
            self._erased_starts = set()
            for row in await self.append.tx.fetch(SQL["erased_starts"], space=self.append.space.space):
                started = cast(SessionStarted, codec.decode(row["type"], row["version"], row["data"], None))
                self._erased_starts.add(started.dated or row["at"])
        return self._erased_starts

    async def release(self, forgotten: Guard | None) -> None:
        if forgotten and not self.dry_run:
            await self.append.release_ids([forgotten.subject])

    async def finish(self) -> None:
        if self.dry_run:
            self.append.recorded.clear()
        elif self.accesses:
            subjects, counts, times = zip(*self.accesses, strict=True)
            await self.append.tx.execute(SQL["accesses"], subjects=subjects, counts=counts, times=times)
