"""One memory, with its history."""

from contextlib import suppress
from typing import Any

from lorelog.domain.errors import NotFound
from lorelog.domain.events import MemoryStored
from lorelog.domain.paging import plain_cursor
from lorelog_api.console.differences import difference, steps
from lorelog_api.console.page_request import PageRequest, Reply, see_other
from lorelog_client.wire.memories import History

LINKS = ("supersedes", "superseded_by", "contradicts", "contradicted_by")
CHANGES_SHOWN = 50


async def memory(page: PageRequest) -> Reply:
    try:
        history, earlier = await _history(page)
    except NotFound:
        # A statement's id doesn't tell whether it is a memory or a turn.
        with suppress(NotFound):
            await page.run("list_messages", around=page.id, limit=1)
            return see_other(f"{page.url('thread', around=page.id)}#{page.id}")
        raise
    context: dict[str, Any] = {"history": history, "earlier": earlier, "key_names": await page.key_names()}
    if history.forgotten:
        return page.show("forgotten.html", steps=list(steps(None, history.results)), linked={}, **context)
    record = await page.peek(page.query.get("as_of"))
    start = None
    if first := next(iter(history.results), None):
        start = await page.peek(first.position if first.type == MemoryStored.TYPE else first.position - 1)
    whole = None
    if page.asked("compare"):
        # An imported memory may begin at any version, with nothing before it.
        with suppress(NotFound):
            whole = difference((await page.peek(record.position - 1)).content, record.content)
    return page.show(
        "memory.html",
        memory=record,
        past=bool(page.asked("as_of")),
        whole=whole,
        steps=list(steps(start, history.results)),
        linked=await page.peek_all(getattr(record, name) for name in LINKS),
        related=await page.run("related_memories", memory_id=page.id, limit=5),
        **context,
    )


async def _history(page: PageRequest) -> tuple[History, int]:
    """The newest changes before the cursor, and how many are earlier still."""
    end = plain_cursor(page.query.get("cursor"))
    end = end or (await page.run("memory_history", memory_id=page.id, limit=1)).total
    start = max(0, end - CHANGES_SHOWN)
    return await page.run("memory_history", memory_id=page.id, limit=end - start, cursor=str(start)), start
