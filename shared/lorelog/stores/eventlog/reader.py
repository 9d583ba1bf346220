"""Reads subjects from the log and its guard rows, which are never behind a write."""

from collections.abc import Iterable
from datetime import datetime
from typing import TypeVar

from msgspec import Struct

from lorelog.domain import codec
from lorelog.domain.errors import Invalid, NotFound
from lorelog.domain.events import Recorded
from lorelog.domain.evolution import fold
from lorelog.domain.identity import id_digest
from lorelog.domain.space import Space
from lorelog.domain.state import Ids, State, SubjectType
from lorelog.stores.postgres import Transaction, statements

SQL = statements(__file__)
HEAD = 2**63 - 1
S = TypeVar("S", bound=State)


class Guard(Struct, frozen=True, kw_only=True):
    subject: int
    type: SubjectType
    position: int
    erased: bool
    expires_at: datetime | None


async def find_space(tx: Transaction, name: str) -> Space | None:
    row = await tx.first(SQL["space_by_name"], name=name)
    return None if row is None else Space(**row)


async def load_spaces(tx: Transaction, spaces: Iterable[int]) -> dict[int, Space]:
    return {row["space"]: Space(**row) for row in await tx.fetch(SQL["spaces"], spaces=list(spaces))}


async def locate(
    tx: Transaction,
    space: Space | None,
    public_id: str,
    now: datetime,
    *types: SubjectType,
    or_erased: bool = False,
) -> Guard:
    """The guard row of the subject with this id, which must be of one of `types`."""
    if space is None:
        raise missing(types[0], public_id)
    session = types == ("session",)
    row = await tx.first(SQL["by_id"], digest=id_digest(space, public_id, session=session))
    guard = None if row is None else Guard(**row)
    if (
        guard is None
        or (guard.type != "memory" and guard.expires_at is not None and guard.expires_at <= now)
        or (session and guard.erased)
    ):
        raise missing(types[0], public_id)
    if guard.type not in types:
        raise NotFound(f"{public_id} is not a {types[0]}: it is the id of one of your {guard.type}s.")
    if guard.erased and not or_erased:
        raise NotFound(f"{public_id} was not found: it has already been forgotten.")
    return guard


def missing(subject_type: str, public_id: str) -> NotFound:
    where = (
        "`my_sessions` lists the active ones" if subject_type == "session" else "Check the id and the space"
    )
    return NotFound(f"The {subject_type} {public_id} was not found in this space. {where}.")


async def find_fingerprints(tx: Transaction, fingerprints: Iterable[bytes]) -> list[tuple[bytes, int]]:
    rows = await tx.fetch(SQL["by_fingerprint"], fingerprints=list(fingerprints))
    return [(row["fingerprint"], row["subject"]) for row in rows]


async def load_streams(
    tx: Transaction, subjects: Iterable[int], until: int = HEAD
) -> dict[int, list[Recorded]]:
    return codec.streams_of(await load_stored(tx, subjects, until))


async def load_stored(tx: Transaction, subjects: Iterable[int], until: int = HEAD) -> list[codec.StoredEvent]:
    wanted = list(set(subjects))
    rows = await tx.fetch(SQL["streams"], subjects=wanted, until=until) if wanted else []
    return list(map(codec.StoredEvent._make, rows))


async def load_states(tx: Transaction, subjects: Iterable[int], until: int = HEAD) -> dict[int, State]:
    """Erased subjects are absent, however early `until` is."""
    streams = await load_streams(tx, subjects, until)
    return {subject: state for subject, stream in streams.items() if (state := fold(stream))}


async def load_state(tx: Transaction, kind: type[S], subject: int, until: int = HEAD) -> S | None:
    state = (await load_states(tx, [subject], until)).get(subject)
    return state if isinstance(state, kind) else None


async def load_ids(tx: Transaction, subjects: Iterable[int | None]) -> Ids:
    wanted = [subject for subject in subjects if subject is not None]
    rows = await tx.fetch(SQL["ids"], subjects=wanted) if wanted else []
    return {row["subject"]: row["id"] for row in rows}


async def position_at(tx: Transaction, as_of: datetime | int | None) -> int:
    if isinstance(as_of, datetime):
        return int((await tx.one(SQL["position_at"], at=as_of))["position"])
    if as_of is not None and as_of > (await tx.one(SQL["head"]))["position"]:
        raise Invalid(f"`as_of` {as_of} is past the end of the log. For a time, write it like 2026-05-01.")
    return HEAD if as_of is None else as_of
