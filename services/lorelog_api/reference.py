"""`python -m lorelog_api.reference FOLDER`: writes the pages of the manual that are made from the code."""

import sys
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct, inspect

from lorelog.config.settings import LedgerSettings, Settings
from lorelog.domain.limits import Limits
from lorelog.domain.ranking.weights import Weights
from lorelog_api.mcp.tools import TOOLS
from lorelog_api.query import QUERY_ROUTES
from lorelog_api.rest import Route
from lorelog_api.write import WRITE_ROUTES
from lorelog_client.wire.finding import Filtered
from lorelog_client.wire.memories import Writable

OPERATIONS = """# Operations

Made from the code by `make docs`. Each name is a client's method, and those marked are MCP tools too:
core ones are listed at `/mcp?tools=core`.
`/openapi.json` describes every field and reply. [The API](api.md) has what all calls share.
"""
SETTINGS = """# Settings

Made from the code by `make docs`. Each is an environment variable, with its default in brackets. A bad value, or
a `LORELOG_` variable that is no setting, stops a process at start.
Lists are separated by commas. [Local mode](../operating/local.md) has three more.
"""
# Named once, since many requests have them.
SHARED: dict[str, type[Struct]] = {"fields": Writable, "filters": Filtered}
GROUPS: dict[str, tuple[str, type[Struct]]] = {
    "Service": ("", Settings),
    "Limits": ("MAX_", Limits),
    "Ledger": ("LEDGER_", LedgerSettings),
    "Ranking signals, which zero turns off": ("RANKING_", Weights),
}


def pages() -> dict[str, str]:
    return {"operations.md": "\n".join(_operations()) + "\n", "settings.md": "\n".join(_settings())}


def _operations() -> Iterator[str]:
    yield OPERATIONS
    for name, shared in SHARED.items():
        yield f"The *{name}* are {', '.join(f'`{field}`' for field in shared.__struct_fields__)}."
    routes = sorted(WRITE_ROUTES + QUERY_ROUTES, key=lambda route: route.path)
    for scope in ("read", "write", "admin"):
        yield f"\n## With the scope `{scope}`\n"
        yield from (_line(route) for route in routes if route.operation.scope == scope)


def _line(route: Route) -> str:
    request, tool = route.operation.request, TOOLS.get(route.name)
    assert issubclass(request, Struct)
    shared = {name: each for name, each in SHARED.items() if issubclass(request, each)}
    named = {field for each in shared.values() for field in each.__struct_fields__}
    own = [
        f"`{field}`"
        for field in request.__struct_fields__
        if field not in named and f"{{{field}}}" not in route.path
    ]
    takes = ", ".join(own + [f"*{name}*" for name in shared])
    mark = "" if tool is None else " (tool)" if tool.core is None else " (core)"
    return (
        f"- **`{route.name}`**{mark} `{route.method} {route.path}`. {route.summary}{takes and f': {takes}'}."
    )


def _settings() -> Iterator[str]:
    yield SETTINGS
    for heading, (prefix, group) in GROUPS.items():
        yield f"## {heading}\n"
        described = inspect.type_info(group)
        assert isinstance(described, inspect.StructType)
        for field in described.fields:
            if isinstance(field.type, inspect.Metadata) and field.type.extra_json_schema:
                name, meaning = (
                    f"LORELOG_{prefix}{field.name.upper()}",
                    field.type.extra_json_schema["description"],
                )
                yield f"- `{name}`{_default(field.default)}: {meaning}"
        yield ""


def _default(value: object) -> str:
    if not isinstance(value, str | int | float) or value == "":
        return ""
    return f" ({str(value).lower() if isinstance(value, bool) else str(value).removesuffix('.0')})"


if __name__ == "__main__":
    for name, text in pages().items():
        Path(sys.argv[1], name).write_text(text, "utf-8")
