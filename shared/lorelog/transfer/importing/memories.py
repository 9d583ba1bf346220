"""Decides whether a memory in a file is new, known or forgotten, and stores it."""

from collections.abc import Iterable, Sequence
from typing import Any, cast

from msgspec.structs import replace

from lorelog.domain import fields, memories
from lorelog.domain.events import MemoryFields, MemoryRenewed, MemoryStored
from lorelog.domain.expiry import settled
from lorelog.domain.fields import title_of
from lorelog.domain.identity import fingerprint, shelved_fingerprint
from lorelog.domain.provenance import imported
from lorelog.domain.state import Memory
from lorelog.stores.eventlog.reader import Guard
from lorelog.transfer.importing.outcome import FORGOTTEN, Links, Outcome
from lorelog.transfer.importing.placing import Placing
from lorelog.transfer.importing.sessions import in_its_session
from lorelog.transfer.rows import MemoryRow


async def prepare(placing: Placing, rows: Sequence[MemoryRow], earlier: Iterable[int]) -> None:
    """Fetches in a few statements what would otherwise take one for each row."""
    await _load(placing, await placing.look_up(row.id for row in rows))
    await placing.append.fold(list(earlier))
    await placing.look_up((row.fields.session_id for row in rows), session=True)
    await placing.append.look_up(
        each for row in rows if not row.id for each in _fingerprints(placing, row.fields)
    )


async def place_memory(placing: Placing, row: MemoryRow, home: str, earlier: int | None) -> Outcome:
    """`earlier` is what a row with no id became the last time."""
    append, guard = placing.append, await placing.guard(row.id, "memory")
    if guard and guard.erased and not placing.overwrite:
        return FORGOTTEN
    subject = guard.subject if guard else earlier
    known = cast(Memory | None, append.states.get(subject)) if subject else None
    if known is None or placing.overwrite:
        row = await in_its_session(placing, row, home, known)
    if row.id is None:
        known = known or await _same(placing, row.fields)
        if known and row.fields.thread:
            placing.claimed[known.subject] = None
    if known is None:
        await placing.release(guard)
        known = _create(placing, row)
        return Outcome("created", links=_links(known, row), subject=known.subject)
    if placing.overwrite:
        after, _ = fields.change(known.fields, _changes(placing, known, row), reviewer=append.author.reviewer)
        after = settled(known.fields, after, row.given, append.at)
        known = append.change(known, memories.update(known, imported(after, row.given)))
        return Outcome("updated", links=_links(known, row), subject=known.subject)
    if earlier and (known.fields.content, title_of(known.fields)) != (
        row.fields.content,
        title_of(row.fields),
    ):
        edited = f"It is here as {known.id}, and has been edited since. `overwrite` undoes the edit."
        return Outcome("skipped", edited, subject=known.subject)
    if known.fields.content != row.fields.content:
        placing.remarks.note(
            "Some rows were skipped because their id is here already, with other content. "
            "`overwrite` replaces that. To keep both, take the ids out of the file."
        )
        return Outcome("skipped")
    if row.id is None and row.fields.thread:
        placing.remarks.note(
            "Some rows with no id were skipped because their thread says the same already. "
            "To add them as new turns, give each an id."
        )
    # An import that was interrupted has left its memories unchanged, but may not have linked them.
    untouched = known.version == row.origin.version and row.origin.created_at in (None, known.created_at)
    return Outcome("skipped", links=_links(known, row) if untouched else None, subject=known.subject)


async def link(placing: Placing, wanted: Sequence[Links]) -> None:
    await placing.look_up(each for links in wanted for each in links)
    await _load(placing, await placing.look_up(links.memory for links in wanted))
    for links in wanted:
        own, *others = [await _subject(placing, each) for each in links]
        if any(named and not found for named, found in zip(links[1:], others, strict=True)):
            placing.remarks.note(
                "Some memories supersede or contradict one that isn't here, and are not linked to it."
            )
        if own and isinstance(memory := placing.append.states[own], Memory):
            before = (memory.supersedes, memory.contradicts, memory.replaced_by)
            after = tuple(
                new if new not in (None, own) else old for new, old in zip(others, before, strict=True)
            )
            if after != before:
                event = memories.linked(
                    memory, supersedes=after[0], contradicts=after[1], replaced_by=after[2]
                )
                placing.append.change(memory, [event])


def _create(placing: Placing, row: MemoryRow) -> Memory:
    origin = row.origin
    text = settled(row.fields, row.fields, row.given, placing.append.at)
    stored = MemoryStored(text=text, memory_version=origin.version, created_at=origin.created_at)
    memory = placing.append.create(Memory, [replace(stored, dated=origin.updated_at or origin.created_at)])
    if origin.renewed_at:
        memory = placing.append.change(memory, [MemoryRenewed(dated=origin.renewed_at)])
    if origin.access_count or origin.last_accessed_at:
        placing.accesses.append(
            (memory.subject, origin.access_count, origin.last_accessed_at or memory.updated_at)
        )
    return memory


def _changes(placing: Placing, known: Memory, row: MemoryRow) -> dict[str, Any]:
    tags = fields.clean_tags([*row.given.get("tags", known.fields.tags), *row.added_tags])
    if row.added_tags:
        placing.append.limits.check("tags", "tags", len(tags))
    return row.given | {"tags": tags}


async def _same(placing: Placing, new: MemoryFields) -> Memory | None:
    """A memory that says what the row does, even if it has been archived."""
    for each in _fingerprints(placing, new):
        if not new.thread and (same := await placing.append.matching(Memory, each)):
            return same
        # A thread may say one thing twice, so there each memory answers for one row.
        for same in await placing.append.all_matching(Memory, each) if new.thread else []:
            if (
                same.fields.thread == new.thread
                and same.subject not in placing.claimed
                and not placing.stored(same.subject)
            ):
                return same
    return None


def _fingerprints(placing: Placing, new: MemoryFields) -> tuple[bytes, bytes]:
    return fingerprint(placing.append.space, new), shelved_fingerprint(placing.append.space, new)


def _links(memory: Memory, row: MemoryRow) -> Links | None:
    origin = row.origin
    replaced_by = {"superseded": origin.superseded_by, "revoked": origin.contradicted_by}.get(
        memory.fields.status
    )
    links = Links(memory.id, origin.supersedes, origin.contradicts, replaced_by)
    return links if any(links[1:]) else None


async def _load(placing: Placing, guards: Sequence[Guard]) -> None:
    await placing.append.fold(
        [guard.subject for guard in guards if guard.type == "memory" and not guard.erased]
    )


async def _subject(placing: Placing, memory_id: str | None) -> int | None:
    guards = await placing.look_up([memory_id])
    return next((guard.subject for guard in guards if guard.type == "memory" and not guard.erased), None)
