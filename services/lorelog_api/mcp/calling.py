"""Runs a tool, and gives its outcome as text and as structured content, since clients show one or the other."""

from collections.abc import Iterator
from typing import Any

import structlog
from mcp import types
from msgspec.structs import replace

from lorelog.app.call import Call
from lorelog.app.core import Core
from lorelog.domain.controls import escape_controls
from lorelog.domain.errors import Invalid, Refusal
from lorelog.domain.paging import BAD_CURSOR
from lorelog.telemetry.request import note_tool
from lorelog_api.mcp.leaks import refuse_leaks
from lorelog_api.mcp.paging import MemoryPiece, Place, ReplyPart, page_of, read_cursor, write_cursor
from lorelog_api.mcp.structured import escaped, to_structured
from lorelog_api.mcp.text import caveats_of, to_text
from lorelog_api.mcp.tools import Tool
from lorelog_api.mcp.toolset import Toolset
from lorelog_api.observing import outcome_of
from lorelog_api.problems import UNEXPECTED, status_of
from lorelog_client.wire.delivery import Profile
from lorelog_client.wire.stats import Guide
from lorelog_client.wire.transfer import Imported

# In characters. An error or a notice may quote what was sent.
MAX_MESSAGE = 2_000

logger = structlog.get_logger()


async def call_tool(
    core: Core, call: Call, offered: Toolset, tool: Tool, arguments: dict[str, Any]
) -> types.CallToolResult:
    try:
        result = await _run(core, call, offered, tool, dict(arguments))
        note_tool(tool.name, "ok")
        return result
    except Refusal as refusal:
        note_tool(tool.name, outcome_of(status_of(refusal)))
        message = _clipped(offered.refusal(str(refusal)))
    except Exception:
        note_tool(tool.name, "failed")
        logger.exception("tool_failed", tool=tool.name)
        message = UNEXPECTED
    return types.CallToolResult(content=[types.TextContent(text=message)], is_error=True)


async def _run(
    core: Core, call: Call, offered: Toolset, tool: Tool, arguments: dict[str, Any]
) -> types.CallToolResult:
    refuse_leaks(tool.name, tool.shapes, arguments)
    # The parser's own refusal would list every field.
    if offered.core_only and (unknown := [name for name in arguments if name not in tool.shapes]):
        known = ", ".join(tool.arguments(core_only=True)) or "none"
        raise Invalid(f"`{unknown[0][:60]}` is an unknown field. The fields are: {known}.")
    start, own_cursor = read_cursor(arguments.pop("cursor", None)) if tool.pages else (Place(), None)
    if tool.has_own_cursor:
        arguments["cursor"] = own_cursor
    elif own_cursor and str(own_cursor).strip().lower() not in ("null", "none", "undefined"):
        raise Invalid(BAD_CURSOR)
    whole = _worded(await core.run(tool.operation, call, arguments, coerce=True), offered)

    page = page_of(whole, start)
    structured = to_structured(page.reply)
    if page.following:
        structured["truncated"] = True
    if tool.pages and (page.following or start.mark):
        last = structured.get("next_cursor")
        structured["next_cursor"] = write_cursor(page.following, own_cursor) if page.following else last
    shown = escaped(structured)
    added = list(_notices(tool, page, start, escapes=shown != structured))
    more = [f"There is more: pass cursor={cursor}"] if (cursor := shown.get("next_cursor")) else []
    text = "\n".join([to_text(page.reply, shown, whole), *(f"Notice: {each}" for each in added), *more])
    if notices := [*caveats_of(whole), *added, *more]:
        shown["notices"] = [*shown.get("notices", []), *notices]
    return types.CallToolResult(
        content=[types.TextContent(text=escape_controls(text))], structured_content=shown
    )


def _worded(reply: Any, offered: Toolset) -> Any:
    if isinstance(reply, Guide):
        return Guide(offered.guide())
    if isinstance(reply, Profile):
        # It would say all of `results` again, without the ids.
        reply = replace(reply, text="")
    messages = {
        name: [_clipped(kept) for each in getattr(reply, name) if (kept := offered.advice(each))]
        for name in ("notices", "degraded")
        if hasattr(reply, name)
    }
    return replace(reply, **messages)


def _notices(tool: Tool, page: ReplyPart, start: Place, *, escapes: bool) -> Iterator[str]:
    if page.following and tool.pages:
        yield "This is only a part of the reply. Repeat the call with the cursor for the next."
    elif page.following and isinstance(page.reply, Imported):
        yield "Only the first errors fit in this reply. Import fewer rows at a time to see them all."
    elif page.following:
        yield "It was done in full. Only this reply is cut short."
    elif start.mark:
        yield "This is the last part of the reply."
    if any(isinstance(memory, MemoryPiece) for memory in getattr(page.reply, "memories", [])):
        yield "A memory is too long for one reply. To import it, join each `content_piece` into its `content`."
    if escapes:
        yield r"Control characters are written out, as in \u001b. REST and `lorelog export` give the exact text."


def _clipped(message: str) -> str:
    half, message = MAX_MESSAGE // 2, escape_controls(message)
    return message if len(message) <= MAX_MESSAGE else f"{message[:half]}…{message[-half:]}"
