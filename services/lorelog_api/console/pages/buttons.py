"""What can be done to a memory with one click."""

from typing import Any, NamedTuple

import msgspec

from lorelog.domain.errors import Conflict, Invalid
from lorelog.domain.graph import ALSO_HOLDS
from lorelog_api.console.cookies import Undo
from lorelog_api.console.page_request import PageRequest, Reply


class Button(NamedTuple):
    operation: str
    arguments: dict[str, Any]
    message: str
    undo: str | None = None


BUTTONS = {
    "pin": Button("pin_memory", {"pinned": True}, "Pinned. It no longer fades, and comes with every recall."),
    "unpin": Button("pin_memory", {"pinned": False}, "Unpinned."),
    "keep": Button("get_memory", {}, "Kept. It counts as read today, so its weight is back."),
    "reinstate": Button("reinstate_memory", {}, "Reinstated."),
    "archive": Button(
        "update_memory", {"status": "archived"}, "Archived. Agents no longer see it.", "reinstate"
    ),
    "review": Button("update_memory", {"provenance": "human"}, "Marked as reviewed by a human."),
    "supersede": Button(
        "update_memory", {}, "Superseded. Agents now get the later one in its place.", "reinstate"
    ),
    "both": Button(
        "update_memory", {}, "Noted that both hold. They are no longer shown as a pair.", "not both"
    ),
    "not both": Button("update_memory", {}, "They are shown as a pair again."),
}
UNSEEN = "That memory has changed since the page was shown, so nothing was done. Look at it again."


async def change(page: PageRequest) -> Reply:
    name, other = page.form.get("change", ""), page.form.get("other", "")
    if name not in BUTTONS:
        raise Invalid(f"`change` must be one of {', '.join(BUTTONS)}.")
    operation, arguments, message, undo = BUTTONS[name]
    if operation == "update_memory":
        # Each is a verdict on the words that were on the page, not on any written since.
        arguments = arguments | {"expected_version": page.number("version")}
    if name == "supersede":
        arguments |= {"superseded_by": other}
    if name in ("both", "not both"):
        link = {"to": other, "relation": ALSO_HOLDS}
        links = msgspec.to_builtins((await page.peek(page.number("position"))).links)
        arguments |= {"links": [each for each in links if each != link] + [link] * (name == "both")}
    try:
        reply = await page.run(operation, memory_id=page.id, **arguments)
    except Conflict:
        if (await page.peek()).version != page.number("version"):
            raise Conflict(UNSEEN) from None
        raise
    return page.done(
        page.url("memories", page.id),
        message,
        *getattr(reply, "notices", []),
        undo=Undo(page.id, reply.version, reply.position, undo, other or None) if undo else None,
    )


async def forget(page: PageRequest) -> Reply:
    await page.run("forget", memory_id=page.id)
    return page.done(page.url("memories"), "Forgotten for good.")
