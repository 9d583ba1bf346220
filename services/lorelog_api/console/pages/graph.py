"""The knowledge graph. A script draws the newest memories, and asks for a node's neighbours when it is chosen."""

import msgspec

from lorelog.graph.related import MAX_LIMIT
from lorelog_api.console.page_request import PageRequest, Reply

DRAWN, IN_PANEL = 80, 12


async def graph(page: PageRequest) -> Reply:
    drawn = await page.run("space_graph", limit=DRAWN)
    return page.show("graph.html", graph=drawn, data=msgspec.json.encode(drawn).decode(), most=DRAWN)


async def neighbours(page: PageRequest) -> Reply:
    return await _related(page, "parts/neighbours.html", IN_PANEL)


async def related(page: PageRequest) -> Reply:
    return await _related(page, "related.html", MAX_LIMIT)


async def _related(page: PageRequest, template: str, most: int) -> Reply:
    asked = page.asked("memory_id", "entity")
    found = await page.run("related_memories", **asked, limit=most)
    memory = await page.peek(memory_id=asked["memory_id"]) if "memory_id" in asked else None
    return page.show(template, related=found, memory=memory, entity=asked.get("entity"), most=most)
