"""The short text of each reply. Many clients show a model nothing else, so it has the ids, dates and content."""

from collections.abc import Iterable, Iterator
from datetime import datetime

import msgspec

from lorelog_client.wire.delivery import ArcRecord, Arcs
from lorelog_client.wire.finding import Found, Hit, Listed, Recalled
from lorelog_client.wire.graph import Related
from lorelog_client.wire.insights import InsightRecord, InsightRecorded, Insights
from lorelog_client.wire.memories import ChangedMemory, Forgotten, History, MemoryRecord, Remembered
from lorelog_client.wire.notes import NoteRecord, Notes, NoteSummary, SavedNote
from lorelog_client.wire.sessions import Promoted, Resumed, SessionRecord, Sessions
from lorelog_client.wire.stats import Guide
from lorelog_client.wire.transfer import Imported

MOST_ERRORS = 50


def to_text(reply: object) -> str:
    lines = list(_lines(reply))
    lines += [f"Notice: {notice}" for notice in getattr(reply, "notices", [])]
    lines += [f"Degraded: {fault}." for fault in getattr(reply, "degraded", [])]
    if cursor := getattr(reply, "next_cursor", None):
        lines.append(f"There is more: pass cursor={cursor}")
    return "\n".join(lines)


def _lines(reply: object) -> Iterator[str]:
    match reply:
        case Remembered():
            yield f"Already remembered as {reply.id}." if reply.duplicate else f"Remembered as {reply.id}."
        case Forgotten():
            yield f"Forgot {reply.id} for good."
        case Recalled():
            nothing = (
                "No memory is relevant."
                if not reply.degraded
                else "Nothing was found yet. Ask again shortly."
            )
            yield from _section("", map(_memory, reply.results), nothing)
            yield from _section("Pinned:", map(_memory, reply.pinned))
            yield from _section("Insights:", map(_insight, reply.insights))
        case Found():
            yield from _section("", map(_memory, reply.results), "Nothing matches.")
        case Related():
            linked = (f"{_memory(hit)}\n(linked: {_flat('; '.join(hit.why))})" for hit in reply.results)
            yield from _section("", linked, "Nothing is linked to that.")
            yield from [f"It mentions: {_json(reply.entities)}"] if reply.entities else []
        case Listed():
            yield from _section(
                f"{len(reply.results)} of {reply.total}:", map(_memory, reply.results), "No memories."
            )
        case ChangedMemory():
            pin = ", pinned" if reply.pinned else ""
            yield f"{reply.id} is {reply.status}{pin}, at version {reply.version} ({_day(reply.updated_at)})."
        case MemoryRecord():
            yield from [reply.warning] if reply.warning else []
            yield _memory(reply)
            rest = {
                name: value
                for name, value in msgspec.to_builtins(reply).items()
                if value and name != "content"
            }
            yield _json(rest)
        case History():
            yield f"{reply.id}{', forgotten' if reply.forgotten else ''}:"
            for c in reply.results:
                by = f"{c.key_id}{f' ({_flat(c.agent)})' if c.agent else ''}"
                when = f"{c.at:%Y-%m-%dT%H:%M:%SZ}, position {c.position}"
                yield f"v{c.version} {c.type} at {when}, by {by}: {_json(c.values)}"
        case InsightRecorded():
            yield f"Recorded {reply.id}: seen {reply.observations}×, confidence {reply.confidence:.2f}."
        case Insights():
            yield from _section("", map(_insight, reply.results), "No insights yet.")
        case SavedNote():
            yield f"{'Overwrote' if reply.overwritten else 'Saved'} {_note(reply)}"
        case NoteRecord():
            yield f"{_note(reply)}\n\n{reply.content}"
        case Notes():
            yield from _section("", map(_note, reply.results), "No notes here.")
        case Promoted():
            yield f"Promoted {reply.promoted} from {reply.session_id}: {', '.join(reply.ids)}"
        case SessionRecord():
            yield from _session(reply)
        case Sessions():
            lines = (
                f"[{s.session_id}] last active {_day(s.updated_at)}{_block(s.description)}"
                for s in reply.results
            )
            yield from _section("", lines, "No active sessions.")
        case Arcs():
            yield from _section(
                f"{len(reply.results)} of {reply.total}:", map(_arc, reply.results), "No arcs are pending."
            )
        case Imported():
            counts = f"{reply.created} created, {reply.updated} updated, {reply.skipped} skipped, {reply.failed} failed"
            yield f"Dry run, so nothing was stored: {counts}." if reply.dry_run else f"{counts}."
            yield from [reply.stopped] if reply.stopped else []
            yield from (
                f"{e.place}{f' [{e.id}]' if e.id else ''}: {_flat(e.cause)}"
                for e in reply.errors[:MOST_ERRORS]
            )
        case Guide():
            yield reply.guide
        case _:
            yield _json(reply)


def _session(session: SessionRecord) -> Iterator[str]:
    times = f"started {_day(session.created_at)}, updated {_day(session.updated_at)}"
    yield f"[{session.session_id}] {session.status}, {times}{_block(session.description)}"
    for label, text in (("Progress:", session.progress), ("Summary:", session.summary)):
        yield from [label + _block(text)] if text else []
    tasks = (
        f"{n}. [{'x' if task.done else ' '}] {_flat(task.text)}" for n, task in enumerate(session.tasks, 1)
    )
    yield from _section("Tasks:", tasks)
    if session.expires_at:
        yield f"It and its notes will be erased at {session.expires_at:%Y-%m-%dT%H:%M:%SZ}."
    if isinstance(session, Resumed):
        yield from _section("Notes:", (_note(note) + _block(note.content) for note in session.notes))
        yield from _section("Memories:", map(_memory, session.memories))
        yield from _section("Insights:", map(_insight, session.insights))


def _memory(memory: Hit | MemoryRecord) -> str:
    facts = [_day(memory.occurred_at)]
    if isinstance(memory, Hit) and memory.name is not None:
        facts.append(f"note {_json(memory.name)}")
    else:
        facts += dict.fromkeys([memory.category, memory.kind, memory.importance])
        facts += [memory.provenance] if memory.provenance != "agent" else []
        facts += [memory.status] if memory.status != "active" else []
        facts += [_json(memory.title)] if memory.title.rstrip("…") not in memory.content else []
    facts += [f"by {_json(memory.agent)}"] if memory.agent else []
    facts += ["pinned"] if memory.pinned else []
    facts += [f"tags {_json(memory.tags)}"] if memory.tags else []
    facts += [f"in {memory.session_id}"] if memory.session_id else []
    facts += ["shortened"] if memory.truncated else []
    if isinstance(memory, Hit) and 0 < memory.score < 1:
        facts.append(f"score {memory.score:.2f}" + (f" = {_json(memory.explain)}" if memory.explain else ""))
    return f"[{memory.id}] {' · '.join(facts)}{_block(memory.content)}"


def _insight(insight: InsightRecord) -> str:
    facts = f"{_day(insight.updated_at)} · seen {insight.observations}× · confidence {insight.confidence:.2f}"
    return f"[{insight.id}] {facts}{' · shortened' if insight.truncated else ''}{_block(insight.text)}"


def _arc(arc: ArcRecord) -> str:
    text = f"Failed: {arc.failed}\nWith: {arc.error[-500:]}\nWorked: {arc.fixed}"
    return f"[{arc.id}] {_day(arc.fixed_at)}{_block(text)}"


def _note(note: NoteSummary) -> str:
    place = f" in {note.session_id}" if note.session_id else ""
    return f"[{note.id}] {_json(note.name)}{place} · {note.bytes:,} bytes · {_day(note.updated_at)}"


def _section(heading: str, items: Iterable[str], when_empty: str = "") -> list[str]:
    lines = list(items)
    return [line for line in ([heading, *lines] if lines else [when_empty]) if line]


def _block(text: str) -> str:
    """Indented, so that stored text can't pose as another entry."""
    return "".join(f"\n  {line}" for line in text.splitlines())


def _flat(text: str) -> str:
    return " ".join(text.split())


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _day(at: datetime) -> str:
    return at.date().isoformat()
