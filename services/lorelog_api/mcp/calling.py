"""Runs a tool, and words its outcome."""

from typing import Any, NamedTuple

import structlog

from lorelog.call import Call
from lorelog.domain.errors import Refusal
from lorelog.telemetry.request import note_tool
from lorelog_api.mcp.text import to_text
from lorelog_api.mcp.tools import Tool
from lorelog_api.observing import outcome_of
from lorelog_api.problems import UNEXPECTED, status_of

logger = structlog.get_logger()


class Called(NamedTuple):
    text: str
    # None after an error.
    reply: object = None


async def call_tool(call: Call, tool: Tool, arguments: dict[str, Any] | None) -> Called:
    try:
        reply = await tool.operation.run(call, arguments or {}, sloppy=True)
        note_tool(tool.name, "ok")
        return Called(to_text(reply), reply)
    except Refusal as refusal:
        note_tool(tool.name, outcome_of(status_of(refusal)))
        return Called(str(refusal))
    except Exception:
        note_tool(tool.name, "failed")
        logger.exception("tool_failed", tool=tool.name)
        return Called(UNEXPECTED)
