"""How facts changed: the statements on each subject, in the order in which they were made."""

from datetime import datetime
from typing import NamedTuple

from lorelog.domain.graph import ALSO_HOLDS
from lorelog.retrieval.recall import MAX_LIMIT
from lorelog_api.console.page_request import PageRequest, Reply
from lorelog_client.wire.finding import Hit, Statement
from lorelog_client.wire.memories import MemoryRecord

# How far a chain of replacements is followed from what recall found.
MAX_STEPS = 25


class Said(NamedTuple):
    occurred_at: datetime
    id: str
    content: str
    # None for a turn of a conversation.
    memory: MemoryRecord | None
    # Newer statements that may or may not replace it.
    later: list[Statement]


async def changes(page: PageRequest) -> Reply:
    asked = page.asked("query") or {"sort_by": "recency"}
    recalled = await page.run("recall", **asked, status="all", limit=MAX_LIMIT)
    hits: list[Hit] = [hit for hit in recalled.results if hit.type != "note" and hit.status != "archived"]
    shown: dict[str, Hit | Statement | MemoryRecord] = {hit.id: hit for hit in hits}
    shown |= {newer.id: newer for hit in hits for newer in hit.later}
    memories = await page.peek_all(shown)
    for _ in range(MAX_STEPS):
        tied = [other for memory in memories.values() for other in _ties(memory) if other not in memories]
        if not (further := await page.peek_all(tied)):
            break
        memories |= further

    later = {hit.id: hit.later for hit in hits}
    said = {
        each.id: Said(each.occurred_at, each.id, each.content, memories.get(each.id), later.get(each.id, []))
        for each in (shown | memories).values()
    }
    ties = [(hit.id, newer.id) for hit in hits for newer in hit.later]
    ties += [(memory.id, other) for memory in memories.values() for other in _ties(memory) if other in said]
    return page.show(
        "changes.html",
        timelines=[sorted(said[each] for each in group) for group in _groups(list(said), ties)],
        memories=memories,
        degraded=recalled.degraded,
        is_cut=len(recalled.results) == MAX_LIMIT,
        most=MAX_LIMIT,
    )


def _ties(memory: MemoryRecord) -> list[str]:
    replacing = (memory.supersedes, memory.superseded_by, memory.contradicts, memory.contradicted_by)
    return [*filter(None, replacing), *(link.to for link in memory.links if link.relation == ALSO_HOLDS)]


def _groups(ids: list[str], ties: list[tuple[str, str]]) -> list[frozenset[str]]:
    """Those that are tied together, in the order of their first."""
    group_of = {each: frozenset([each]) for each in ids}
    for one, other in ties:
        joined = group_of[one] | group_of[other]
        group_of |= dict.fromkeys(joined, joined)
    return [group for group in dict.fromkeys(group_of.values()) if len(group) > 1]
