"""How memories and insights are shown."""

import json
from typing import TYPE_CHECKING

from lorelog_cli.everyday.output import Heading, facts, indented, spaced

if TYPE_CHECKING:
    from lorelog_client.wire.finding import Hit, Statement
    from lorelog_client.wire.insights import InsightRecord
    from lorelog_client.wire.memories import MemoryRecord


def hit_lines(hit: "Hit", standing: str | None = None) -> list[str]:
    heading = [
        hit.id,
        f"{hit.occurred_at:%Y-%m-%d}",
        hit.role or ("note" if hit.type == "note" else hit.category),
    ]
    heading += [standing or f"score {hit.score:.2f}", *([hit.status] if hit.status != "active" else [])]
    heading += ["expired"] * hit.expired
    heading += [f"thread {hit.thread}"] * bool(hit.role) + [f"space {hit.space}"] * bool(hit.space)
    lines = [line for each in hit.later for line in statement_lines(each, f"later than {hit.id}")]
    lines += statement_lines(hit.question, f"answered by {hit.id}") if hit.question else []
    lines.append(Heading("  ".join([*heading, *(f"#{tag}" for tag in hit.tags)])))
    if hit.title.rstrip("….") not in hit.content:
        lines += indented(hit.title)
    lines += indented(hit.content + (" [shortened]" if hit.truncated else ""))
    if hit.explain:
        lines.append("  (" + ", ".join(f"{name} {value:.3g}" for name, value in hit.explain.items()) + ")")
    return lines + [line for each in hit.replaced for line in statement_lines(each, f"replaced by {hit.id}")]


def statement_lines(statement: "Hit | Statement", relation: str) -> list[str]:
    heading = Heading(f"{statement.id}  {statement.occurred_at:%Y-%m-%d}  {relation}")
    return [heading, *indented(statement.content + (" [shortened]" if statement.truncated else ""))]


def insight_lines(insight: "InsightRecord") -> list[str]:
    return [
        Heading(f"{insight.id}  insight  seen {insight.observations}×  confidence {insight.confidence:.2f}"),
        *indented(insight.text),
    ]


def memory_lines(memory: "MemoryRecord") -> list[str]:
    about = {
        "Warning": memory.warning,
        "Status": memory.status + (", pinned" if memory.pinned else ""),
        "Category": memory.category,
        "Kind": memory.kind,
        "Importance": f"{memory.importance} (weight {memory.weight:.2f}, now {memory.effective_weight:.2f})",
        "Emotional": memory.emotional or None,
        "Tags": memory.tags,
        "Provenance": memory.provenance,
        "Quote": memory.user_quote,
        "Agent": memory.agent,
        "Scope": memory.scope,
        "Branch": memory.branch,
        "Conversation": memory.conversation,
        "Session": memory.session_id,
        "Thread": memory.thread,
        "Triggers": as_text(memory.triggers),
        "Anchors": [anchor if isinstance(anchor, str) else anchor.path for anchor in memory.anchors],
        "Links": [f"{link.relation} {link.to}" for link in memory.links],
        "Metadata": as_text(memory.metadata),
        "Supersedes": memory.supersedes,
        "Superseded by": memory.superseded_by,
        "Contradicts": memory.contradicts,
        "Contradicted by": memory.contradicted_by,
        "Occurred": memory.occurred_at if memory.occurred_at != memory.created_at else None,
        "Expires": memory.expires_at,
        "Created": memory.created_at,
        "Updated": memory.updated_at if memory.version > 1 else None,
        "Version": memory.version,
    }
    return spaced([[Heading(f"{memory.id}  {memory.title}")], indented(memory.content), facts(about)])


def as_text(value: object) -> str:
    """JSON, or nothing if it is empty."""
    import msgspec

    return json.dumps(msgspec.to_builtins(value), ensure_ascii=False) if value else ""
