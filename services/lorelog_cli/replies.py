"""The server's replies, as lines for a person."""

from typing import Any

Reply = dict[str, Any]


def remembered(reply: Reply) -> list[str]:
    return [f"Already remembered as {reply['id']}" if reply["duplicate"] else f"Remembered {reply['id']}"]


def forgotten(reply: Reply) -> list[str]:
    return [f"Forgot {reply['id']}"]


def recalled(reply: Reply) -> list[str]:
    blocks = [_hit(hit, f"score {hit['score']:.2f}") for hit in reply["results"]] or [["Nothing relevant."]]
    blocks += [_hit(hit, "pinned") for hit in reply["pinned"]]
    blocks += [
        [f"{insight['id']}  insight", *_indented(f"{insight['pattern']}\n{insight['solution']}")]
        for insight in reply["insights"]
    ]
    return [line for block in blocks for line in ("", *block)][1:]


def listed(reply: Reply) -> list[str]:
    lines = [
        f"{memory['id']}  {memory['created_at'][:10]}  {memory['category']:<10}  "
        + ("" if memory["status"] == "active" else f"({memory['status']}) ")
        + memory["title"]
        for memory in reply["results"]
    ]
    if reply["next_cursor"]:
        lines.append(
            f"{len(lines)} of {reply['total']}. For the next page, add --cursor {reply['next_cursor']}"
        )
    return lines or ["No memories."]


def counted(reply: Reply) -> list[str]:
    rows = {
        "Space": reply["space"],
        "Memories": f"{reply['total']} ({reply['pinned']} pinned, {reply['embeddings']} findable by meaning)",
        "Status": _counts(reply["by_status"]),
        "Category": _counts(reply["by_category"]),
        "Kind": _counts(reply["by_kind"]),
        "Tags": _counts({tag["tag"]: tag["count"] for tag in reply["top_tags"]}),
        "Sessions": _counts(reply["sessions"]),
        "Notes": reply["notes"],
        "Insights": reply["insights"],
        "Lag": _counts(reply["lag"]) or "none",
        "Paused": "; ".join(f"{name}: {cause}" for name, cause in reply["paused"].items()),
    }
    return [f"{label:<9} {value}" for label, value in rows.items() if value]


def _hit(hit: Reply, standing: str) -> list[str]:
    facts = [hit["id"], hit["occurred_at"][:10], hit["category"], standing]
    facts += [f"#{tag}" for tag in hit.get("tags", ())]
    lines = ["  ".join(facts)]
    if hit["title"].rstrip("….") not in hit["content"]:
        lines += _indented(hit["title"])
    lines += _indented(hit["content"] + (" [shortened]" if hit.get("truncated") else ""))
    if explain := hit.get("explain"):
        lines.append("  (" + ", ".join(f"{name} {value:.3g}" for name, value in explain.items()) + ")")
    return lines


def _indented(text: str) -> list[str]:
    """Only a real entry starts at the margin, so stored text can't pose as one."""
    return [f"  {line}" for line in text.replace("\r\n", "\n").strip("\n").split("\n")]


def _counts(counts: dict[str, int]) -> str:
    return ", ".join(f"{name} {count}" for name, count in counts.items() if count)
