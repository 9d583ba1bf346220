"""Directives always arrive whole, so a writer is told when they have grown too long to arrive at all."""

from lorelog.database import statements
from lorelog.domain.delivery.framing import CLIENT_ACCEPTS, directive_size
from lorelog.domain.state import Memory
from lorelog.log.append import Append

SQL = statements(__file__)


async def directive_notices(append: Append, memory: Memory) -> list[str]:
    if not directive_size(memory):
        return []
    stored = await append.tx.one(SQL["size"], space=append.space.space, changed=list(append.states))
    size = stored["size"] + sum(map(directive_size, append.states.values()))
    if size <= CLIENT_ACCEPTS:
        return []
    return [
        f"This space's directives now take about {size:,} characters, and some clients accept only "
        f"{CLIENT_ACCEPTS:,} at the start of a session. Shorten, merge or archive some."
    ]
