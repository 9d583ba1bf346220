"""`make docs`: writes docs/tools.md from the tools as they are served."""

from collections.abc import Iterator

from lorelog_api.mcp.schema import advertise
from lorelog_api.mcp.tools import TOOLS, Tool
from lorelog_api.query import QUERY_ROUTES
from lorelog_api.write import WRITE_ROUTES

HEADING = """# Tool reference

Generated from the code by `make docs`. [memory.md](memory.md) has the rules, and [api.md](api.md) what all
calls share. Each tool's route takes the same fields and gives the same reply. "Core" tools are the ones
listed at `/mcp?tools=core`.
"""
_ROUTES = {route.name: route for route in WRITE_ROUTES + QUERY_ROUTES}


def reference() -> str:
    return "\n".join([HEADING, *(line for tool in TOOLS.values() for line in _section(tool))])


def _section(tool: Tool) -> Iterator[str]:
    route, schema = _ROUTES[tool.name], advertise(tool, False).input_schema
    yield f"## {tool.name}\n"
    yield f"{tool.description}\n"
    yield f"`{route.method} {route.path}` · scope `{tool.operation.scope}`{'' if tool.core is None else ' · core'}\n"
    if schema["properties"]:
        yield "| Argument | Type | Notes |\n|---|---|---|"
        for name, field in schema["properties"].items():
            notes = [
                "Required" if name in schema.get("required", []) else "",
                field.get("description", ""),
                f"From {field['minimum']} to {field['maximum']}" if "minimum" in field else "",
                f"Default `{str(field['default']).lower()}`" if "default" in field else "",
            ]
            yield f"| `{name}` | {', '.join(field.get('enum', [field['type']]))} | {'. '.join(filter(None, notes))} |"
        yield ""
    if tool.unlisted:
        yield f"Also accepted: {_names(tool.unlisted)}.\n"
    yield f"Reply: {_names(getattr(tool.operation.reply, '__struct_fields__', ()))}.\n"


def _names(names: tuple[str, ...]) -> str:
    return ", ".join(f"`{name}`" for name in names)


if __name__ == "__main__":
    print(reference(), end="")
