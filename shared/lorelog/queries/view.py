"""Makes a read see the writes before it: waits, for a bounded time, until the projections have them."""

import asyncio
import time
from dataclasses import dataclass

from asyncpg import Record

from lorelog.call import Call
from lorelog.database import statements
from lorelog.domain.space import Space
from lorelog.generations import Generation

SQL = statements(__file__)
FIRST_PAUSE, LONGEST_PAUSE = 0.002, 0.05
BEHIND = {
    "text": "text: the latest writes are safe but not indexed yet, so this reply may not show them",
    "vectors": "vectors: the latest writes are not embedded yet, so they are found by keyword only",
}


@dataclass(frozen=True, kw_only=True)
class View:
    """A space as the read models have it. One that was never written to has surrogate 0 and no rows."""

    space: Space
    epoch: str
    vectors: Generation
    degraded: list[str]


async def catch_up(call: Call, *, vectors: bool = False) -> View:
    """No pooled connection is held while waiting."""
    patience = call.core.settings.read_wait_seconds
    deadline = time.monotonic() + patience
    standing = await _standing(call)
    # Later writes don't move the target, or a busy space could keep a read waiting for ever.
    target = standing["text"]["position"] or 0
    degraded: list[str] = []
    for projection in ("text", "vectors") if vectors else ("text",):
        pause = FIRST_PAUSE
        worth_waiting = not degraded and (projection == "text" or await _few_to_embed(call, standing, target))
        while (row := standing[projection])["applied"] < target:
            stalled = row["failing"] or row["idle_seconds"] > patience
            if stalled or not worth_waiting or time.monotonic() > deadline:
                degraded.append(BEHIND[projection])
                break
            await asyncio.sleep(pause)
            pause = min(pause * 1.3, LONGEST_PAUSE)
            standing = await _standing(call)

    row = standing["vectors"]
    return View(
        space=Space(space=row["space"] or 0, name=call.space, secret=row["secret"] or b"", position=target),
        epoch=row["epoch"],
        vectors=Generation(
            **{name: row[name] for name in ("projection", "generation", "model", "collection")}
        ),
        degraded=degraded,
    )


async def _standing(call: Call) -> dict[str, Record]:
    async with call.reading() as tx:
        return {row["projection"]: row for row in await tx.fetch(SQL["standing"], name=call.space)}


async def _few_to_embed(call: Call, standing: dict[str, Record], target: int) -> bool:
    row, most = standing["vectors"], call.core.settings.vector_wait_passages
    if not 0 < target - row["applied"] <= most:
        return False
    async with call.reading() as tx:
        backlog = await tx.one(
            SQL["unembedded"],
            applied=row["applied"],
            target=target,
            generation=row["generation"],
            most=most + 1,
        )
    return bool(backlog["count"] <= most)
