"""Finding and counting memories."""

from typing import TYPE_CHECKING, Any

import click

from lorelog_cli.everyday.entries import hit_lines, insight_lines
from lorelog_cli.everyday.options import (
    calling,
    filters,
    flag,
    further_spaces,
    limit_option,
    one_of,
    paging,
    text_or_stdin,
    time_option,
)
from lorelog_cli.everyday.output import facts, show, spaced, table

if TYPE_CHECKING:
    from lorelog_client import Client

query_argument = click.argument("query", nargs=-1, callback=text_or_stdin)


@click.command()
@query_argument
@filters
@limit_option
@click.option("--sort-by", type=one_of("relevance", "chronological", "recency"))
@time_option("--as-of", "Among the memories as they stood at that time, or at that position in the log.")
@flag("--explain", help="Show what makes up each score.")
@further_spaces
@calling()
def recall(client: "Client", as_json: bool, **fields: Any) -> None:
    """Find memories by meaning. Give - as QUERY to read it from stdin."""
    reply = client.recall(**fields)
    blocks, quoted = list[list[str]](), set[str]()
    for hit in reply.results:
        # One that stood above an older result is not shown again.
        blocks += [hit_lines(hit)] if hit.later or hit.explain or hit.id not in quoted else []
        quoted |= {each.id for each in hit.later if not each.truncated}
    blocks = blocks or [["Nothing relevant."]]
    blocks += [hit_lines(hit, "pinned") for hit in reply.pinned]
    show(reply, as_json, spaced([*blocks, *map(insight_lines, reply.insights)]))


@click.command()
@query_argument
@filters
@paging
@calling()
def search(client: "Client", as_json: bool, **fields: Any) -> None:
    """Find memories by their words.

    Quote the whole query to use a phrase or leave a word out: lorelog search '"blue green" -canary'
    """
    reply = client.search_memories(**fields)
    show(reply, as_json, spaced(map(hit_lines, reply.results)) or "Nothing found.")


@click.command("list")
@filters
@click.option("--sort-by", type=one_of("created_at", "updated_at", "last_accessed_at", "weight"))
@time_option("--as-of", "As they stood at that time, or at that position in the log.")
@paging
@calling()
def list_memories(client: "Client", as_json: bool, **fields: Any) -> None:
    """List memories, newest first."""
    reply = client.list_memories(**fields)
    rows = [
        (
            m.id,
            m.created_at.date(),
            m.category,
            m.title if m.status == "active" else f"({m.status}) {m.title}",
        )
        for m in reply.results
    ]
    show(reply, as_json, table(["id", "created", "category", "title"], rows, "No memories."))


@click.command()
@click.argument("memory_id", metavar="[ID]", required=False)
@click.option("--entity", help="A tag, name, identifier or path, in place of ID.")
@click.option("--depth", type=click.IntRange(1, 3), help="How many links to follow. Default: 1.")
@limit_option
@calling()
def related(client: "Client", as_json: bool, **fields: Any) -> None:
    """Find the neighbours of a memory or an entity in the knowledge graph."""
    reply = client.related_memories(**fields)
    show(reply, as_json, spaced(hit_lines(n, "; ".join(n.why)) for n in reply.results) or "Nothing related.")


@click.command()
@calling()
def stats(client: "Client", as_json: bool) -> None:
    """Count what a space holds, and how far the indexes lag."""
    reply = client.my_memory_stats()
    values = {
        "Space": reply.space,
        "Memories": f"{reply.total:,} ({reply.pinned:,} pinned, {reply.embeddings:,} findable by meaning)",
        "Status": _counts(reply.by_status),
        "Category": _counts(reply.by_category),
        "Kind": _counts(reply.by_kind),
        "Tags": _counts({tag.tag: tag.count for tag in reply.top_tags}),
        "Sessions": _counts({"active": reply.sessions.active, "completed": reply.sessions.completed}),
        "Messages": reply.messages or None,
        "Notes": reply.notes or None,
        "Insights": reply.insights or None,
        "Lag": _counts(reply.lag) or "none",
        "Paused": "; ".join(f"{name}: {cause}" for name, cause in reply.paused.items()),
    }
    show(reply, as_json, facts(values))


def _counts(counts: dict[str, int]) -> str:
    return ", ".join(f"{name} {count:,}" for name, count in counts.items() if count)


COMMANDS = (recall, search, list_memories, related, stats)
