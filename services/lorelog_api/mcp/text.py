"""The short text of each reply. Many clients show a model nothing else, so it has the ids, dates and content."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from itertools import groupby
from typing import Any

import msgspec

from lorelog.delivery.profile import HEADINGS
from lorelog.retrieval.presentation import repeats_content
from lorelog_client.wire.delivery import ArcRecord, Arcs, Profile
from lorelog_client.wire.finding import Found, Hit, Listed, Recalled, Statement
from lorelog_client.wire.graph import Related
from lorelog_client.wire.insights import InsightRecord, InsightRecorded, Insights
from lorelog_client.wire.memories import ChangedMemory, Forgotten, History, MemoryRecord, Remembered
from lorelog_client.wire.messages import Messages
from lorelog_client.wire.notes import NoteRecord, Notes, NoteSummary, SavedNote
from lorelog_client.wire.sessions import Promoted, Resumed, SessionRecord, Sessions
from lorelog_client.wire.stats import Guide
from lorelog_client.wire.transfer import Imported

_WHEN_EMPTY: dict[type, str] = {
    Recalled: "No memory is relevant.",
    Found: "Nothing matches.",
    Related: "Nothing is linked to that.",
    Profile: "Nothing lasting is known of the user yet.",
    Messages: "That thread has no messages.",
    Listed: "No memories.",
    Insights: "No insights yet.",
    Notes: "No notes here.",
    Sessions: "No active sessions.",
    Arcs: "No arcs are pending.",
}


def to_text(page: object, structured: dict[str, Any], whole: Any) -> str:
    """`page` is all or part of the reply `whole`."""
    lines = caveats_of(whole)
    if not lines and type(whole) in _WHEN_EMPTY and not whole.results:
        lines.append(_WHEN_EMPTY[type(whole)])
    lines += _lines(page, structured)
    lines += [f"Notice: {notice}" for notice in getattr(page, "notices", [])]
    lines += [f"Degraded: {fault}." for fault in getattr(page, "degraded", [])]
    return "\n".join(lines)


def caveats_of(reply: object) -> list[str]:
    """What a model would otherwise have to work out from the fields. The structured content says them too."""
    match reply:
        case object(results=[], degraded=[_, *_]):
            return ["Nothing was found yet. Ask again shortly."]
        case Imported(dry_run=True):
            return ["Dry run, so nothing was stored."]
        case SessionRecord(expires_at=datetime() as at):
            return [f"This session and its notes will be erased at {at:%Y-%m-%dT%H:%M:%SZ}."]
    return []


def _lines(reply: object, structured: dict[str, Any]) -> Iterator[str]:
    match reply:
        case Remembered():
            yield f"Already remembered as {reply.id}." if reply.duplicate else f"Remembered as {reply.id}."
        case Forgotten():
            yield f"Forgot {reply.id} for good."
        case Recalled():
            yield from _by_subject(reply.results)
            yield from _section("Pinned:", map(_memory, reply.pinned))
            yield from _section("Insights:", map(_insight, reply.insights))
        case Profile():
            yield from _profile(reply)
            yield from [f"{reply.omitted} more left out: `recall` finds them."] if reply.omitted else []
        case Messages():
            yield from (
                f"[{m.id}] {_day(m.occurred_at)} · {m.role}{_block(m.content)}" for m in reply.results
            )
        case Found():
            yield from map(_memory, reply.results)
        case Related():
            yield from (f"{_memory(hit)}\n(linked: {_flat('; '.join(hit.why))})" for hit in reply.results)
            yield from [f"It mentions: {_json(reply.entities)}"] if reply.entities else []
            yield from [f"Longer names: {_json(reply.longer_names)}"] if reply.longer_names else []
            yield from ["More are linked than `limit` allows."] * reply.more
        case Listed():
            yield from _section(f"{len(reply.results)} of {reply.total}:", map(_memory, reply.results))
        case ChangedMemory():
            pin = ", pinned" if reply.pinned else ""
            yield f"{reply.id} is {reply.status}{pin}, at version {reply.version} ({_day(reply.updated_at)})."
        case MemoryRecord():
            yield from [reply.warning] if reply.warning else []
            yield _memory(reply)
            shown = ("content", "warning", "tags", "agent", "session_id", "title", "next_cursor")
            yield _json({name: value for name, value in structured.items() if value and name not in shown})
        case History():
            yield f"{reply.id}{', forgotten' if reply.forgotten else ''}:"
            for c in reply.results:
                by = f"{c.key_id}{f' ({_flat(c.agent)})' if c.agent else ''}{', shortened' if c.truncated else ''}"
                when = f"{c.at:%Y-%m-%dT%H:%M:%SZ}, position {c.position}"
                yield f"v{c.version} {c.type} at {when}, by {by}: {_json(c.values)}"
        case InsightRecorded():
            yield f"Recorded {reply.id}: seen {reply.observations}×, confidence {reply.confidence:.2f}."
        case Insights():
            yield from map(_insight, reply.results)
        case SavedNote():
            yield f"{'Overwrote' if reply.overwritten else 'Saved'} {_note(reply)}"
        case NoteRecord():
            yield f"{_note(reply)}\n\n{reply.content}"
        case Notes():
            yield from map(_note, reply.results)
        case Promoted():
            yield f"Promoted {reply.promoted} from {reply.session_id}: {', '.join(reply.ids)}"
        case SessionRecord():
            yield from _session(reply)
        case Sessions():
            yield from (
                f"[{s.session_id}] last active {_day(s.updated_at)}{_block(s.description)}"
                for s in reply.results
            )
        case Arcs():
            yield from _section(f"{len(reply.results)} of {reply.total}:", map(_arc, reply.results))
        case Imported():
            yield f"{reply.created} created, {reply.updated} updated, {reply.skipped} skipped, {reply.failed} failed."
            yield from [reply.stopped] if reply.stopped else []
            yield from (f"{e.place}{f' [{e.id}]' if e.id else ''}: {_flat(e.cause)}" for e in reply.errors)
        case Guide():
            yield reply.guide
        case _:
            yield _json(structured)


def _session(session: SessionRecord) -> Iterator[str]:
    times = f"started {_day(session.created_at)}, updated {_day(session.updated_at)}"
    yield f"[{session.session_id}] {session.status}, {times}{_block(session.description)}"
    for label, text in (("Progress:", session.progress), ("Summary:", session.summary)):
        yield from [label + _block(text)] if text else []
    tasks = (
        f"{getattr(task, 'number', n)}. [{'x' if task.done else ' '}] {_flat(task.text)}"
        for n, task in enumerate(session.tasks, 1)
    )
    yield from _section("Tasks:", tasks)
    if isinstance(session, Resumed):
        yield from _section(
            "Notes:",
            (_note(note) + " · shortened" * note.truncated + _block(note.content) for note in session.notes),
        )
        yield from _section("Memories:", _by_subject(session.memories))
        yield from _section("Insights:", map(_insight, session.insights))


def _by_subject(hits: Sequence[Hit]) -> Iterator[str]:
    """A hit stands under its `later`. No text is quoted twice."""
    results = {hit.id: hit for hit in hits}
    quoted: set[str] = set()
    for hit in hits:
        if hit.id in quoted and quoted.issuperset(each.id for each in hit.later):
            continue
        together: list[Hit | Statement] = [*hit.later, hit]
        yield from [f"These {len(together)} are on one subject, newest first:"] if hit.later else []
        for each in together:
            if each.id in quoted:
                yield f"[{each.id}] {_day(each.occurred_at)} · quoted above"
            else:
                yield _memory(results[each.id]) if each.id in results else _statement(each)
            quoted.add(each.id)


def _profile(profile: Profile) -> Iterator[str]:
    quoted = set()
    for section, lines in groupby(profile.results, lambda line: line.section):
        yield HEADINGS[section]
        for line in lines:
            together: list[Hit | Statement] = [*line.later, line]
            for each in together:
                if (each.id, each.content) not in quoted:
                    quoted.add((each.id, each.content))
                    yield f"[{each.id}] {_day(each.occurred_at)}{_block(each.content)}"


def _statement(statement: Hit | Statement) -> str:
    facts = _day(statement.occurred_at) + " · shortened" * statement.truncated
    return f"[{statement.id}] {facts}{_block(statement.content)}"


def _memory(memory: Hit | MemoryRecord) -> str:
    facts = [_day(memory.occurred_at)]
    if isinstance(memory, Hit) and memory.role:
        facts += [
            memory.role + (f" {_json(memory.name)}" if memory.name else ""),
            f"thread {_json(memory.thread)}",
        ]
    elif isinstance(memory, Hit) and memory.name is not None:
        facts.append(f"note {_json(memory.name)}")
    else:
        facts += dict.fromkeys([memory.category, memory.kind, memory.importance])
        facts += [memory.provenance] if memory.provenance != "agent" else []
        facts += [memory.status] if memory.status != "active" else []
        facts += [_json(memory.title)] if not repeats_content(memory) else []
    facts += [f"by {_json(memory.agent)}"] if memory.agent else []
    facts += ["pinned"] if memory.pinned else []
    facts += [f"tags {_json(memory.tags)}"] if memory.tags else []
    facts += [f"in {memory.session_id}"] if memory.session_id else []
    facts += ["shortened"] if memory.truncated else []
    facts += [f"until {memory.expires_at:%Y-%m-%dT%H:%M:%SZ}"] if memory.expires_at else []
    facts += ["expired"] if isinstance(memory, Hit) and memory.expired else []
    if isinstance(memory, Hit) and 0 < memory.score < 1:
        facts.append(f"score {memory.score:.2f}" + (f" = {_json(memory.explain)}" if memory.explain else ""))
    replaced = "".join(f"\nIt replaced {_statement(each)}" for each in getattr(memory, "replaced", []))
    asked = (
        f"\nIn answer to {_statement(question)}" if (question := getattr(memory, "question", None)) else ""
    )
    facts += [f"space {_json(space)}"] if (space := getattr(memory, "space", None)) else []
    return f"[{memory.id}] {' · '.join(facts)}{_block(memory.content)}{asked}{replaced}"


def _insight(insight: InsightRecord) -> str:
    facts = f"{_day(insight.updated_at)} · seen {insight.observations}× · confidence {insight.confidence:.2f}"
    return f"[{insight.id}] {facts}{' · shortened' if insight.truncated else ''}{_block(insight.text)}"


def _arc(arc: ArcRecord) -> str:
    text = f"Failed: {arc.failed}\nWith: {arc.error[-500:]}\nWorked: {arc.fixed}"
    return f"[{arc.id}] {_day(arc.fixed_at)}{_block(text)}"


def _note(note: NoteSummary) -> str:
    place = f" in {note.session_id}" if note.session_id else ""
    return f"[{note.id}] {_json(note.name)}{place} · {note.bytes:,} bytes · {_day(note.updated_at)}"


def _section(heading: str, items: Iterable[str]) -> list[str]:
    lines = list(items)
    return [heading, *lines] if lines else []


def _block(text: str) -> str:
    """Indented, so that stored text can't pose as another entry."""
    return "".join(f"\n  {line}" for line in text.splitlines())


def _flat(text: str) -> str:
    return " ".join(text.split())


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _day(at: datetime) -> str:
    return at.date().isoformat()
