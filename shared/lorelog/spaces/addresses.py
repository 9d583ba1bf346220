"""A memory's address: its id together with its space's number, for callers that send nothing else."""

import re
from dataclasses import replace

from lorelog.app.call import Call
from lorelog.domain.errors import Conflict, NotFound
from lorelog.stores.postgres import statements

SQL = statements(__file__)


def address_of(space: int, memory_id: str) -> str:
    return f"{space}.{memory_id}"


def id_in(address: str) -> str:
    return address.rpartition(".")[2]


async def at_address(call: Call, address: str) -> tuple[Call, str]:
    """The call in the memory's space, and its id there. A bare id is looked for, since an import keeps ids."""
    rows = []
    if found := re.fullmatch(r"(?:([0-9]{1,18})\.)?([\w-]+)", address, re.ASCII):
        async with call.reading() as tx:
            if found[1]:
                rows = await tx.fetch(SQL["numbered"], space=int(found[1]), only=call.key.space)
            else:
                rows = await tx.fetch(SQL["holding"], id=found[2], only=call.key.space)
    if not rows:
        raise NotFound(f"The memory {address} was not found.")
    if rows[1:]:
        raise Conflict(f"Several users have a memory {address}. Use the id that a list or a search gives.")
    return replace(call, space=rows[0]["name"]), id_in(address)


async def stored_between(call: Call, after: int, last: int) -> list[str] | None:
    """The addresses of the memories stored in that part of the log. None if the key can't see so far."""
    async with call.reading() as tx:
        if last and not await tx.first(SQL["reached"], last=last, only=call.key.space):
            return None
        rows = await tx.fetch(SQL["stored"], after=after, last=last, only=call.key.space)
    return [address_of(*row) for row in rows]
