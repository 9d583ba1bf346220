"""Makes a read see the writes before it: waits, for a bounded time, until the projections have them."""

import asyncio
import time
from dataclasses import dataclass

from asyncpg import Record

from lorelog.app.call import Call
from lorelog.domain.entries import SMALL_WRITE
from lorelog.domain.space import Space
from lorelog.stores.postgres import Role, statements
from lorelog.stores.postgres.generations import Generation, ProjectionName

SQL = statements(__file__)
FIRST_PAUSE, LONGEST_PAUSE = 0.003, 0.05
BEHIND = {
    "text": "text: the latest writes are safe but not indexed yet, so this reply may not show them",
    "vectors": "vectors: the latest writes are not embedded yet, so they are found by keyword only",
    "graph": "graph: the latest writes are not linked up yet",
}


@dataclass(frozen=True, kw_only=True)
class View:
    """A space as the read models have it. One that was never written to has surrogate 0 and no rows."""

    space: Space
    epoch: str
    vectors: Generation
    has_superseded: bool
    has_messages: bool
    # Pinned memories, or ones with a trigger phrase.
    has_volunteers: bool
    passages: int
    mean_length: float
    degraded: list[str]


async def current_view(call: Call, *also: ProjectionName) -> View:
    """Waits for the text projection and those in `also`. No pooled connection is held while waiting."""
    wait = _Wait(call, await _standing(call))
    behind = [] if await wait.until_applied("text") else ["text"]
    for projection in also:
        if not await (wait.until_embedded() if projection == "vectors" else wait.until_applied(projection)):
            behind.append(projection)
    row = wait.standing["vectors"]
    return View(
        space=Space(
            space=row["space"] or 0, name=call.space, secret=row["secret"] or b"", position=wait.target
        ),
        epoch=row["epoch"],
        vectors=Generation(
            **{name: row[name] for name in ("projection", "generation", "model", "collection")}
        ),
        has_superseded=row["has_superseded"],
        has_messages=row["has_messages"],
        has_volunteers=row["has_volunteers"],
        passages=row["passages"],
        mean_length=row["length"] / max(1, row["passages"]),
        degraded=[BEHIND[projection] for projection in behind],
    )


class _Wait:
    def __init__(self, call: Call, standing: dict[str, Record]) -> None:
        self._call = call
        self._patience = call.settings.read_wait_seconds
        self._deadline = time.monotonic() + self._patience
        self._pause = FIRST_PAUSE
        self.standing = standing
        # Later writes don't move the target, or a busy space could keep a read waiting for ever.
        self.target: int = standing["text"]["target"]

    async def until_applied(self, projection: str) -> bool:
        while not self._has(projection):
            if not await self._go_on(projection):
                return False
        return True

    async def until_embedded(self) -> bool:
        if self._has("vectors"):
            return True
        if not self._has("text"):
            return False
        space, most = self.standing["vectors"]["space"], self._call.settings.vector_wait_passages
        own = await self._unembedded(space, most + 1)
        # A small write is embedded ahead of any backlog. A larger one waits its turn among the tenant's.
        if own > most or (own > SMALL_WRITE and await self._unembedded(None, most + 1) > most):
            return False
        while own and not self._has("vectors"):
            if not await self._go_on("vectors"):
                return False
            if self.standing["vectors"]["ahead"] >= self.target and not self._has("vectors"):
                own = await self._unembedded(space, most + 1)
        return True

    def _has(self, projection: str) -> bool:
        return bool(self.standing[projection]["applied"] >= self.target)

    async def _go_on(self, projection: str) -> bool:
        """Pause and look again, unless the time is up or nothing is coming."""
        row = self.standing[projection]
        blocked = projection != "text" and not self._has("text")
        if (
            blocked
            or row["failing"]
            or row["idle_seconds"] > self._patience
            or time.monotonic() > self._deadline
        ):
            return False
        await asyncio.sleep(self._pause)
        self._pause = min(self._pause * 1.1, LONGEST_PAUSE)
        self.standing = await _standing(self._call)
        return True

    async def _unembedded(self, space: int | None, most: int) -> int:
        row = self.standing["vectors"]
        async with self._call.reading() as tx:
            backlog = await tx.one(
                SQL["unembedded"],
                space=space,
                applied=row["applied"],
                generation=row["generation"],
                most=most,
            )
        return int(backlog["count"])


async def _standing(call: Call) -> dict[str, Record]:
    rows = await call.db.lone(SQL["standing"], role=Role.QUERY, owner=call.key.tenant, name=call.space)
    return {row["projection"]: row for row in rows}
