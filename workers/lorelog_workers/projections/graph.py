"""Projects each memory's entities and links into the knowledge graph."""

import asyncio

import msgspec

from lorelog.database import statements
from lorelog.domain.events import MemoryStored, MemoryUpdated
from lorelog.domain.graph import StoredEdge, edges_of
from lorelog.domain.state import Memory
from lorelog.log.reader import load_spaces, load_states
from lorelog_workers.projections.batch import Batch

SQL = statements(__file__)


async def apply(batch: Batch) -> int:
    space_of = {e.subject: e.space for e in batch.events if e.type in (MemoryStored.TYPE, MemoryUpdated.TYPE)}
    if not space_of:
        return batch.end
    spaces = await load_spaces(batch.tx, set(space_of.values()))
    memories = [
        state for state in (await load_states(batch.tx, space_of)).values() if isinstance(state, Memory)
    ]

    def extract() -> list[StoredEdge]:
        return [edge for m in memories for edge in edges_of(spaces[space_of[m.subject]], m.subject, m.fields)]

    edges = await asyncio.to_thread(extract)
    await batch.before_writing()
    await batch.tx.execute(SQL["drop"], subjects=list(space_of))
    await batch.tx.execute(SQL["put"], rows=msgspec.json.encode(edges).decode())
    return batch.end
