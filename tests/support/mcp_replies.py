"""What a program does to read a tool's reply as its route's, by the rules in docs/reference/api.md."""

from lorelog.domain.fields import TITLE_LENGTH
from lorelog.domain.weights import WEIGHTS

HITS = {
    "recall": ("results", "pinned"),
    "search_memories": ("results",),
    "related_memories": ("results",),
    "resume_session": ("memories",),
}
HIT = {"type": "memory", "status": "active", "provenance": "agent", "tags": []}
RECORD = {
    **{"status": "active", "provenance": "agent", "scope": "workspace", "version": 1, "access_count": 0},
    **{"metadata": {}, "tags": [], "triggers": [], "anchors": [], "links": []},
    **dict.fromkeys(["truncated", "pinned", "emotional"], False),
    **dict.fromkeys(["warning", "user_quote", "agent", "branch", "conversation", "session_id", "thread"]),
    "expires_at": None,
    **dict.fromkeys(["supersedes", "superseded_by", "contradicts", "contradicted_by", "last_accessed_at"]),
}


def filled(tool, reply):
    """With the fields that each memory in a list left out."""
    for name in HITS.get(tool, ()):
        reply[name] = [{**HIT, "title": _title(hit), **hit} for hit in reply[name]]
    if tool == "list_memories":
        reply["results"] = [_record(memory) for memory in reply["results"]]
    return reply


def joined(first, second):
    """Two pages of a reply as one. Short texts are on both."""
    whole = {**first, **second}
    for name, value in first.items():
        later = second.get(name)
        if name == "notices":
            whole[name] = value + (later or [])
        elif isinstance(value, list):
            whole[name] = _items(value, later or [])
        elif isinstance(value, str) and name != "next_cursor" and (later != value or len(value) > 200):
            whole[name] = value + (later or "") if isinstance(later, str | None) else later or value
        elif isinstance(value, dict) and not later:
            whole[name] = value
    if "truncated" not in second:
        whole.pop("truncated", None)
    return whole


def _items(first, second):
    if first and second and isinstance(first[-1], dict) and first[-1].get("id", 0) == second[0].get("id"):
        return [*first[:-1], joined(first[-1], second[0]), *second[1:]]
    return first + second


def _record(memory):
    memory = {
        **RECORD,
        "title": _title(memory),
        "weight": WEIGHTS[memory["importance"]],
        "created_at": memory["occurred_at"],
        "user_quote": memory["content"] if memory.get("provenance") == "user-stated" else None,
        "warning": memory["content"] if memory.get("status") == "revoked" else None,
        **memory,
    }
    return {"effective_weight": memory["weight"], "updated_at": memory["created_at"], **memory}


def _title(memory):
    return memory.get("name") or "".join(memory["content"].lstrip().splitlines()[:1]).rstrip()[:TITLE_LENGTH]
