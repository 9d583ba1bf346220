"""Subjects as callers see them."""

from datetime import datetime
from typing import TypeVar

from msgspec.structs import asdict, replace

from lorelog.domain.decay import Accesses, decay_floor, effective_weight
from lorelog.domain.facets import NOTE_CATEGORY, NOTE_KIND
from lorelog.domain.fields import TITLE_LENGTH, opening_of, title_of
from lorelog.domain.limits import PREVIEW
from lorelog.domain.state import Ids, Insight, Memory, Message, Note, Session
from lorelog.domain.text.lapsing import has_lapsed
from lorelog.domain.weights import importance_of
from lorelog_client.wire.finding import Hit, Statement
from lorelog_client.wire.insights import InsightRecord
from lorelog_client.wire.memories import MemoryRecord
from lorelog_client.wire.notes import NoteSummary
from lorelog_client.wire.sessions import SessionRecord

H = TypeVar("H", bound=Hit)
S = TypeVar("S", Hit, Statement)
STATEMENT_LENGTH = 400


def preview(text: str) -> tuple[str, bool]:
    return (text, False) if len(text) <= PREVIEW else (text[:PREVIEW] + "…", True)


def memory_record(memory: Memory, accesses: Accesses, ids: Ids, now: datetime) -> MemoryRecord:
    fields = memory.fields
    replacement = ids.get(memory.replaced_by)
    shown = replace(fields, title=title_of(fields), occurred_at=memory.occurred_at)
    return MemoryRecord(
        **asdict(shown),
        warning=_warning(memory, ids),
        importance=importance_of(fields.weight),
        effective_weight=effective_weight(
            fields.weight, decay_floor(fields), memory.updated_at, accesses, now
        ),
        supersedes=ids.get(memory.supersedes),
        contradicts=ids.get(memory.contradicts),
        superseded_by=replacement if fields.status == "superseded" else None,
        contradicted_by=replacement if fields.status == "revoked" else None,
        created_at=memory.created_at,
        updated_at=memory.updated_at,
        last_accessed_at=accesses.last_at,
        access_count=accesses.count,
        version=memory.version,
        position=memory.position,
    )


def listed(record: MemoryRecord) -> MemoryRecord:
    if record.warning:
        return replace(record, content=record.warning, user_quote=None)
    content, truncated = preview(record.content)
    return replace(record, content=content, truncated=truncated)


def hit(
    state: Memory | Message | Note,
    score: float,
    passage: str | None,
    ids: Ids,
    now: datetime,
    whole_up_to: int = PREVIEW,
) -> Hit:
    """A long text is shown as the `passage` that matched, if one did."""
    content, truncated = preview(state.fields.content)
    if passage and len(state.fields.content) > whole_up_to:
        content, truncated = passage, truncated or passage != content.strip()
    if isinstance(state, Message):
        return Hit(
            id=state.id,
            type="message",
            title=opening_of(content),
            content=content,
            truncated=truncated,
            category=NOTE_CATEGORY,
            kind=NOTE_KIND,
            importance="normal",
            provenance="user-stated" if state.fields.role == "user" else "auto",
            status="active",
            tags=[],
            score=score,
            expired=has_lapsed(content, state.occurred_at, now),
            **{
                name: getattr(state.fields, name)
                for name in ("occurred_at", "name", "thread", "role", "metadata")
            },
        )
    if isinstance(state, Note):
        return Hit(
            id=state.id,
            type="note",
            title=state.fields.name,
            name=state.fields.name,
            content=content,
            truncated=truncated,
            category=NOTE_CATEGORY,
            kind=NOTE_KIND,
            importance="normal",
            provenance="agent",
            status="active",
            tags=[],
            score=score,
            occurred_at=state.updated_at,
            session_id=state.fields.session_id,
        )
    warning = _warning(state, ids)
    shared = (
        "category",
        "kind",
        "provenance",
        "status",
        "tags",
        "pinned",
        "agent",
        "session_id",
        "thread",
        "metadata",
        "anchors",
        "expires_at",
    )
    return Hit(
        id=state.id,
        type="memory",
        title=title_of(state.fields),
        content=warning or content,
        truncated=truncated and not warning,
        importance=importance_of(state.fields.weight),
        score=score,
        occurred_at=state.occurred_at,
        expired=has_lapsed(state.fields.content, state.occurred_at, now),
        **{name: getattr(state.fields, name) for name in shared},
    )


def statement(memory: Memory | Message, passage: str | None, whole_up_to: int = PREVIEW) -> Statement:
    content = memory.fields.content
    text = passage if passage and len(content) > min(whole_up_to, STATEMENT_LENGTH) else content
    whole = Statement(id=memory.id, content=text, occurred_at=memory.occurred_at, truncated=text != content)
    return shortened(whole, STATEMENT_LENGTH)


def repeats_content(memory: Hit | MemoryRecord) -> bool:
    """Whether the title is only how the content begins."""
    return memory.content.lstrip().startswith(memory.title.removesuffix("…"))


def shortened(full: S, length: int) -> S:
    if len(full.content) <= length:
        return full
    return replace(full, content=full.content[:length] + "…", truncated=True)


def index_line(full: H) -> H:
    """The hit cut down to one line. A revoked memory keeps its warning, which is one line already."""
    if full.status == "revoked":
        return replace(full, metadata={})
    line = " ".join(full.content.split())
    content = line if len(line) <= TITLE_LENGTH else line[:TITLE_LENGTH] + "…"
    return replace(
        full,
        content=content,
        truncated=full.truncated or content != full.content,
        metadata={},
        later=[shortened(each, TITLE_LENGTH) for each in full.later],
        replaced=[shortened(each, TITLE_LENGTH) for each in full.replaced],
    )


def note_summary(note: Note) -> NoteSummary:
    return NoteSummary(
        id=note.id,
        name=note.fields.name,
        session_id=note.fields.session_id,
        bytes=note.size,
        created_at=note.created_at,
        updated_at=note.updated_at,
    )


def insight_record(insight: Insight) -> InsightRecord:
    return InsightRecord(
        **asdict(insight.fields),
        confidence=insight.confidence,
        observations=insight.observations,
        created_at=insight.created_at,
        updated_at=insight.updated_at,
    )


def fitting_insight(insight: Insight) -> InsightRecord:
    """As it comes unasked, beside other results. `my_insights` has it whole."""
    whole = insight_record(insight)
    (pattern, a), (cause, b), (solution, c) = map(preview, (whole.pattern, whole.cause, whole.solution))
    return replace(whole, pattern=pattern, cause=cause, solution=solution, truncated=a or b or c)


def session_record(session: Session) -> SessionRecord:
    shared = [name for name in SessionRecord.__struct_fields__ if name in Session.__struct_fields__]
    return SessionRecord(
        session_id=session.id,
        status="active" if session.ended_at is None else "completed",
        **{name: getattr(session, name) for name in shared},
    )


def _warning(memory: Memory, ids: Ids) -> str | None:
    if memory.fields.status != "revoked":
        return None
    title = " ".join(title_of(memory.fields).split())
    correction = f" See {ids[memory.replaced_by]}." if memory.replaced_by in ids else ""
    return (
        f'REVOKED: "{title}" was once believed and has since been shown wrong.{correction} '
        "Verify before relying on it."
    )
