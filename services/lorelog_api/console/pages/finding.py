"""Lists of memories: recalled, filtered, as they once stood, or in need of tidying."""

from lorelog.domain.errors import Invalid
from lorelog_api.console.visit import Reply, Visit

FILTERS = ("category", "kind", "status", "tags")
# What each part of a score rewards. docs/ranking.md has the whole of it.
REASONS = {
    "meaning": "Close in meaning",
    "words": "Has the words",
    "exact": "Exact identifier",
    "trigger": "Trigger phrase",
    "named": "About that name",
    "date": "From that time",
    "when": "Tells a time",
    "nearby_words": "Words in nearby turns",
    "neighbour": "Next to a match",
    "thread": "In a matching thread",
    "answer": "Answers a match",
    "brevity": "Very short",
    "importance": "Importance",
    "decay": "Use and decay",
    "pinned": "Pinned",
    "newer": "Newer than its twin",
}


async def memories(visit: Visit) -> Reply:
    filters = visit.asked(*FILTERS)
    try:
        if query := visit.asked("query"):
            if visit.asked("as_of"):
                raise Invalid("Recall looks only at the present. Clear the date, or the question.")
            recalled = await visit.run("recall", **query, **filters, limit=20, explain=True)
            return visit.show("memories.html", recalled=recalled, reasons=REASONS)
        listed = await visit.run("list_memories", **filters, **visit.asked("sort_by", "as_of", "cursor"))
    except Invalid as refusal:
        return visit.show("memories.html", refusal)
    return visit.show("memories.html", listed=listed, filtered=bool(filters))


async def faded(visit: Visit) -> Reply:
    return visit.show("faded.html", faded=await visit.run("faded_memories", **visit.asked("cursor")))


async def near_duplicates(visit: Visit) -> Reply:
    return visit.show(
        "near_duplicates.html", found=await visit.run("near_duplicates", **visit.asked("cursor"))
    )
