"""One command's view of the log: it reads state and records events while the tenant's lock is held."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace

from lorelog.domain.events import Event, Recorded, SessionStarted
from lorelog.domain.evolution import evolve
from lorelog.domain.identity import current_fingerprint
from lorelog.domain.limits import Limits
from lorelog.domain.secrets import screen
from lorelog.domain.space import Space
from lorelog.domain.state import Memory, Session, State, SubjectType
from lorelog.stores.eventlog import reader
from lorelog.stores.postgres import Transaction, statements
from lorelog_client.wire.accounts import Plan, SecretsPolicy

SQL = statements(__file__)
S = TypeVar("S", bound=State)


class Author(Struct, frozen=True, kw_only=True):
    tenant: int
    # None for Lorelog's own timed jobs.
    key: str | None
    # The key is bound to a space, and ends with it.
    bound: bool = False
    # May mark a memory as reviewed by a human.
    reviewer: bool = False
    plan: Plan = Plan()
    secrets: SecretsPolicy = "notice"


@dataclass(kw_only=True)
class Append:
    tx: Transaction
    author: Author
    space: Space
    limits: Limits
    at: datetime
    position: int

    recorded: list[Recorded] = field(default_factory=list)
    # Each subject as this command has left it so far; None once erased.
    states: dict[int, State | None] = field(default_factory=dict)
    fingerprints: dict[int, bytes | None] = field(default_factory=dict)
    # The subject whose text the reply holds, so that a stored receipt is erased with it.
    quotes: int | None = None
    # A `content` that was screened as it arrived, and may be too long to search again here.
    screened: str | None = None
    _alike: dict[bytes, list[int]] = field(default_factory=dict)

    @property
    def space_exists(self) -> bool:
        """Until it has an event, its surrogate may still go to another."""
        return bool(self.space.position or self.recorded)

    @property
    def any_arc(self) -> int:
        """Stands in `quotes` for all of the space's arcs. No subject is negative."""
        return -self.space.space

    async def memory(self, memory_id: str) -> Memory:
        return cast(Memory, await self.load(memory_id, "memory"))

    async def session(self, session_id: str) -> Session:
        return cast(Session, await self.load(session_id, "session"))

    async def load(self, public_id: str, *types: SubjectType) -> State:
        guard = await reader.locate(self.tx, self.space, public_id, self.at, *types)
        await self.fold([guard.subject])
        return cast(State, self.states[guard.subject])

    async def look_up(self, fingerprints: Iterable[bytes]) -> None:
        """Fetch, in one go, what `matching` will be asked for."""
        wanted = {fingerprint for fingerprint in fingerprints if fingerprint not in self._alike}
        if not wanted:
            return
        found = await reader.find_fingerprints(self.tx, wanted)
        self._alike |= {fingerprint: [] for fingerprint in wanted}
        for fingerprint, subject in found:
            self._alike[fingerprint].append(subject)
            self.fingerprints.setdefault(subject, fingerprint)

    async def matching(self, kind: type[S], fingerprint: bytes) -> S | None:
        """The oldest subject with this fingerprint, this command's own changes included."""
        if not (holding := await self._holding(fingerprint)):
            return None
        await self.fold(holding[:1])
        return cast(S, self.states[holding[0]])

    async def all_matching(self, kind: type[S], fingerprint: bytes) -> list[S]:
        subjects = await self._holding(fingerprint)
        await self.fold(subjects)
        return [cast(S, self.states[subject]) for subject in subjects]

    def create(self, kind: type[S], events: Iterable[Event]) -> S:
        """Begin a subject. Its surrogate is the position of its first event."""
        return cast(S, self.record(self.position + 1, events))

    def change(self, state: S, events: Iterable[Event]) -> S:
        return cast(S, self.record(state.subject, events))

    def record(self, subject: int, events: Iterable[Event]) -> State | None:
        for event in events:
            # Requests are screened as they arrive. This holds the policy for text that comes another way.
            if self.author.secrets != "notice":
                event, _ = screen(event, self.author.secrets, self.screened)
            self.position += 1
            recorded = Recorded(
                position=self.position,
                space=self.space.space,
                subject=subject,
                at=self.at,
                key=self.author.key,
                event=event,
            )
            self.recorded.append(recorded)
            self.states[subject] = evolve(self.states.get(subject), recorded)
            fingerprint = self.fingerprints[subject] = current_fingerprint(self.space, self.states[subject])
            if fingerprint in self._alike:
                self._alike[fingerprint].append(subject)
            if isinstance(event, SessionStarted):
                self.space = replace(self.space, sessions_started=event.number)
        return self.states[subject]

    async def release_ids(self, forgotten: list[int]) -> None:
        """Lets new subjects have them."""
        if forgotten:
            await self.tx.execute(SQL["release_ids"], subjects=forgotten)

    async def _holding(self, fingerprint: bytes) -> list[int]:
        if fingerprint not in self._alike:
            await self.look_up([fingerprint])
        return [subject for subject in self._alike[fingerprint] if self.fingerprints[subject] == fingerprint]

    async def fold(self, subjects: list[int]) -> None:
        self.states |= await reader.load_states(self.tx, [s for s in subjects if s not in self.states])
