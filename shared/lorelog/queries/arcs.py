"""Pending arcs."""

from lorelog.call import Call
from lorelog.log.reader import find_space
from lorelog.pending_arcs import pending_arcs
from lorelog_client.wire.delivery import Arcs
from lorelog_client.wire.values import Nothing


async def my_arcs(call: Call, _: Nothing) -> Arcs:
    async with call.reading() as tx:
        space = await find_space(tx, call.space)
        if space is None:
            return Arcs(results=[], total=0, notices=[])
        return await pending_arcs(tx, space, call.core.clock(), resolved=set(), notices=[])
