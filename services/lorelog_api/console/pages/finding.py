"""Lists of memories: recalled, filtered, as they once stood, or in need of tidying."""

import asyncio

from lorelog.domain.errors import Invalid
from lorelog.retrieval.recall import MAX_LIMIT
from lorelog_api.console.differences import difference
from lorelog_api.console.page_request import PageRequest, Reply

FILTERS = ("category", "kind", "status", "tags")
# What each part of a score rewards. docs/internals/ranking.md has the whole of it.
REASONS = {
    "meaning": "Close in meaning",
    "words": "Has the words",
    "exact": "Exact identifier",
    "trigger": "Trigger phrase",
    "named": "About that name",
    "date": "From that time",
    "nearby_words": "Words in nearby turns",
    "neighbour": "Next to a match",
    "thread": "In a matching thread",
    "short_answer": "Answers a matching question",
    "personal": "A taste, need or plan",
    "speaker": "Not the user's own statement",
    "expired": "Its time has passed",
    "brevity": "Very short",
    "importance": "Importance",
    "decay": "Use and decay",
    "pinned": "Pinned",
    "newer": "Newer than its twin",
}


async def memories(page: PageRequest) -> Reply:
    filters = page.asked(*FILTERS)
    try:
        if query := page.asked("query"):
            if page.asked("as_of"):
                raise Invalid("Recall looks only at the present. Clear the date, or the question.")
            if page.query.get("match") == "words":
                found = await page.run("search_memories", **query, **filters, **page.asked("cursor"))
                return page.show("memories.html", found=found)
            recalled = await page.run("recall", **query, **filters, limit=MAX_LIMIT, explain=True)
            return page.show("memories.html", recalled=recalled, reasons=REASONS, most=MAX_LIMIT)
        listed = await page.run("list_memories", **filters, **page.asked("sort_by", "as_of", "cursor"))
    except Invalid as refusal:
        return page.show("memories.html", refusal)
    return page.show("memories.html", listed=listed, filtered=bool(filters))


async def faded(page: PageRequest) -> Reply:
    return page.show("faded.html", faded=await page.run("faded_memories", **page.asked("cursor")))


async def near_duplicates(page: PageRequest) -> Reply:
    found = await page.run("near_duplicates", **page.asked("cursor"))
    pairs = [(pair.older, pair.newer) for pair in found.results]
    # Long twins may differ only past the part that a list has.
    whole = await page.peek_all(each.id for pair in pairs for each in pair if each.truncated)
    texts = [[whole.get(each.id, each).content for each in pair] for pair in pairs]
    differences = await asyncio.to_thread(lambda: [difference(*pair) for pair in texts])
    return page.show("near_duplicates.html", found=found, differences=differences)
