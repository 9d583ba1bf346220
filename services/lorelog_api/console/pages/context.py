"""The context that an agent would get. No conversation is named, so nothing counts as delivered."""

import math

from lorelog.delivery.page import BYTES_A_TOKEN
from lorelog.domain.errors import Invalid
from lorelog_api.console.page_request import PageRequest, Reply

# Each moment, with what it is called and the fields that it takes.
MOMENTS = {
    "chat-turn": ("A chat's next turn", ["prompt", "thread", "budget"]),
    "prompt-submit": ("A coding agent's prompt", ["prompt", "branch"]),
    "session-start": ("A coding session starts", ["branch"]),
    "pre-edit": ("Before a file is edited", ["path", "branch"]),
    "pre-run": ("Before a command runs", ["command", "branch"]),
}


async def context(page: PageRequest) -> Reply:
    event = page.query.get("event") or "chat-turn"
    if event not in MOMENTS:
        raise Invalid(f"`event` must be one of {', '.join(MOMENTS)}.")
    try:
        given = await page.run("deliver_context", event=event, **page.asked(*MOMENTS[event][1]))
    except Invalid as refusal:
        return page.show("context.html", refusal, moments=MOMENTS, event=event)
    size = len(given.text.encode())
    return page.show(
        "context.html",
        given=given,
        size=size,
        tokens=math.ceil(size / BYTES_A_TOKEN),
        moments=MOMENTS,
        event=event,
    )
