"""Projects each memory's entities and links into the knowledge graph."""

from collections.abc import Iterable, Mapping

from lorelog.domain.events import MemoryStored, MemoryUpdated
from lorelog.domain.graph import edges_as_json
from lorelog.domain.space import Space
from lorelog.domain.state import Memory, State
from lorelog.runtime.aside import aside, size_of
from lorelog.stores.eventlog.reader import load_spaces, load_states
from lorelog.stores.postgres import statements
from lorelog_workers.projections.batch import Batch

SQL = statements(__file__)


async def apply(batch: Batch) -> int:
    changed = {e.subject: e.space for e in batch.events if e.type in (MemoryStored.TYPE, MemoryUpdated.TYPE)}
    if changed:
        spaces = await load_spaces(batch.tx, set(changed.values()))
        states = await load_states(batch.tx, changed)
        await refresh(batch, {subject: spaces[changed[subject]] for subject in states}, states.values())
    return batch.end


async def refresh(batch: Batch, space_of: Mapping[int, Space], states: Iterable[State]) -> None:
    # Before they are weighed, and maybe copied to another process.
    memories = [state for state in states if isinstance(state, Memory)]
    rows = await aside(size_of(memories), edges_as_json, space_of, memories)
    await batch.before_writing()
    await batch.tx.execute(SQL["drop"], subjects=list(space_of))
    await batch.tx.execute(SQL["put"], rows=rows)
