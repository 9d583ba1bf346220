"""Tool schemas that every client can read: one plain type for each argument, and no unions or references."""

from functools import cache
from typing import Any

from mcp import types

from lorelog.app.arguments.shapes import Shape
from lorelog_api.mcp.tools import Tool

_JSON_TYPES = {"choice": "string", "time": "string", "json": "object", "struct": "object"}
# Choices that a model may not make.
_WITHHELD = ("human", "user-stated")


@cache
def advertise(tool: Tool, core_only: bool) -> types.Tool:
    required = [name for name, shape in tool.shapes.items() if shape.required]
    schema: dict[str, Any] = {
        "type": "object",
        "properties": {name: _property(tool.shapes[name]) for name in tool.arguments(core_only)},
    }
    return types.Tool(
        name=tool.name,
        description=tool.description,
        input_schema=schema | ({"required": required} if required else {}),
        # Claude Code hides the others until the model searches for them.
        _meta={"anthropic/alwaysLoad": True} if tool.name in ("remember", "recall") else None,
        annotations=types.ToolAnnotations(
            read_only_hint=tool.operation.scope == "read",
            destructive_hint=tool.destructive,
            idempotent_hint=tool.idempotent,
            open_world_hint=False,
        ),
    )


def _property(shape: Shape) -> dict[str, Any]:
    # Both shapes of an `either` are accepted, but only the usual one is shown.
    usual = shape.parts[0] if shape.kind == "either" else shape
    schema: dict[str, Any] = {"type": _JSON_TYPES.get(usual.kind, usual.kind)}
    if usual.choices:
        schema["enum"] = [choice for choice in usual.choices if choice not in _WITHHELD]
    if usual.kind == "array":
        schema["items"] = _property(usual.parts[0])
    if usual.kind == "anything":
        schema = {"type": "array", "items": {"type": "integer"}}
    if usual.kind == "struct":
        schema["properties"] = {name: _property(member) for name, member in usual.fields.items()}
    if usual.kind == "number":
        schema |= {"minimum": usual.least, "maximum": usual.most}
    if shape.default:
        schema["default"] = shape.default
    if description := shape.description or ("RFC 3339 time, or a date" if usual.kind == "time" else ""):
        schema["description"] = description
    return schema
