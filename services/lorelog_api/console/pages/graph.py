"""The knowledge graph. A script draws the newest memories, and asks for a node's neighbours when it is chosen."""

import msgspec

from lorelog_api.console.visit import Reply, Visit

DRAWN = 80


async def graph(visit: Visit) -> Reply:
    drawn = await visit.run("space_graph", limit=DRAWN)
    return visit.show("graph.html", graph=drawn, data=msgspec.json.encode(drawn).decode(), most=DRAWN)


async def neighbours(visit: Visit) -> Reply:
    asked = visit.asked("memory_id", "entity")
    related = await visit.run("related_memories", **asked, limit=12)
    peeked = await visit.run("peek_memories", ids=[asked["memory_id"]] if "memory_id" in asked else [])
    return visit.show(
        "parts/neighbours.html",
        related=related,
        memory=next(iter(peeked.results), None),
        entity=asked.get("entity"),
    )
