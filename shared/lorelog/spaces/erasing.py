"""Erasing a space: one append takes its name and secret, so no read can reach it; then it is emptied in steps."""

import time
from contextlib import suppress

from lorelog.accounts.audit import record_act
from lorelog.accounts.receipts import claim_receipt
from lorelog.call import Call
from lorelog.database import Database, Raced, Role, statements
from lorelog.domain.errors import NotFound, Unavailable
from lorelog.domain.events import SpaceErased
from lorelog.ledger import publish
from lorelog.log.append import Append
from lorelog_client.wire.spaces import ErasedSpace, EraseSpace

SQL = statements(__file__)
AT_A_TIME, BYTES_AT_A_TIME = 500, 512 * 1024
PATIENCE_SECONDS = 10


async def erase_space(call: Call, request: EraseSpace) -> ErasedSpace:
    async def erase(append: Append) -> list[int]:
        # A repeat must spare the new space that has taken the name since.
        receipt = await claim_receipt(call, append.tx, request, append.space.name)
        if receipt.earlier is not None:
            return [int(number) for number in receipt.earlier.split()]
        outcome = [append.space.space, await retire(append), append.position]
        await receipt.keep(" ".join(map(str, outcome)))
        return outcome

    space, memories, position = await call.core.writer.run(
        call.author, call.key.choose_space(request.name), erase
    )
    await publish(call.core)
    emptied = False
    # It is erased whatever happens now: a worker finishes what is left.
    with suppress(Unavailable):
        emptied = await empty_space(call.core.db, call.key.tenant, space, PATIENCE_SECONDS)
    return ErasedSpace(name=request.name, memories=memories, position=position, emptied=emptied)


async def retire(append: Append) -> int:
    """Erases the append's space, and returns how many memories it held."""
    held = await append.tx.first(SQL["retire"], space=append.space.space)
    if held is None:
        raise NotFound("No space has that `name`. List the spaces to see their names.")
    append.record(append.position + 1, [SpaceErased()])
    await record_act(
        append.tx, append.author.key or "lorelog", SpaceErased.TYPE, f"position {append.position}"
    )
    return int(held["memories"])


async def empty_space(db: Database, tenant: int, space: int, seconds: float) -> bool:
    """Deletes an erased space's text for about so long, and says whether all of it has gone."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(Raced):
            async with db.transaction(Role.WRITE, tenant) as tx:
                left = await tx.first(SQL["lock"], space=space)
                if left is None:
                    return True
                await tx.execute(
                    SQL["empty"],
                    space=space,
                    after=left["emptied_through"],
                    limit=AT_A_TIME,
                    most_bytes=BYTES_AT_A_TIME,
                )
    return False
