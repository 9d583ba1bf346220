"""The MCP methods: tools, and the guide as a resource and a prompt."""

from dataclasses import dataclass
from importlib.metadata import version
from typing import Any

import msgspec
from mcp import MCPError, types
from mcp.server import Server, ServerRequestContext

from lorelog.call import Call
from lorelog.queries.guide import guide_text
from lorelog.telemetry.request import note_tool
from lorelog_api.mcp.calling import call_tool
from lorelog_api.mcp.schema import advertise
from lorelog_api.mcp.tools import INSTRUCTIONS, TOOLS

Context = ServerRequestContext[Any, Any]
# Where in the ASGI scope the endpoint leaves the Connection.
CONNECTION = "lorelog.connection"
GUIDE = "getting_started"
GUIDE_URI = "lorelog://getting-started"
GUIDE_SUMMARY = "How to use Lorelog well: tools, workflows and conventions."


@dataclass(frozen=True)
class Connection:
    call: Call
    core_only: bool


def create_server() -> Server[Any]:
    server: Server[Any] = Server(
        "lorelog",
        title="Lorelog",
        version=version("lorelog"),
        instructions=INSTRUCTIONS,
        # No argument is mirrored in a header. Saying so spares the SDK listing the tools on every call.
        get_tool_input_schema=lambda _: None,
        on_list_tools=_list_tools,
        on_call_tool=_call_tool,
        on_list_resources=_list_resources,
        on_list_resource_templates=_list_resource_templates,
        on_read_resource=_read_resource,
        on_list_prompts=_list_prompts,
        on_get_prompt=_get_prompt,
    )
    # The SDK's own spans quote what the caller sent, and cost time even when nothing collects them.
    server.middleware.clear()
    return server


def _connection(context: Context) -> Connection:
    assert context.request is not None
    connection: Connection = context.request.scope[CONNECTION]
    return connection


async def _list_tools(context: Context, _: object) -> types.ListToolsResult:
    connection = _connection(context)
    tools = [
        advertise(tool, connection.core_only)
        for tool in TOOLS.values()
        if tool.operation.scope in connection.call.key.scopes
        and (tool.core is not None or not connection.core_only)
    ]
    return types.ListToolsResult(tools=tools)


async def _call_tool(context: Context, params: types.CallToolRequestParams) -> types.CallToolResult:
    tool = TOOLS.get(params.name)
    if tool is None:
        note_tool("unknown", "refused")
        raise MCPError(
            types.INVALID_PARAMS, f"Unknown tool {params.name[:60]!r}. The tools are: {', '.join(TOOLS)}."
        )
    text, reply = await call_tool(_connection(context).call, tool, params.arguments)
    if reply is None:
        return types.CallToolResult(content=[_text(text)], is_error=True)
    return types.CallToolResult(content=[_text(text)], structured_content=msgspec.to_builtins(reply))


async def _list_resources(_: Context, __: object) -> types.ListResourcesResult:
    guide = types.Resource(uri=GUIDE_URI, name=GUIDE, description=GUIDE_SUMMARY, mime_type="text/markdown")
    return types.ListResourcesResult(resources=[guide])


async def _list_resource_templates(_: Context, __: object) -> types.ListResourceTemplatesResult:
    return types.ListResourceTemplatesResult(resource_templates=[])


async def _read_resource(_: Context, params: types.ReadResourceRequestParams) -> types.ReadResourceResult:
    if str(params.uri) != GUIDE_URI:
        raise MCPError(types.INVALID_PARAMS, f"Unknown resource. The only one is {GUIDE_URI}.")
    guide = types.TextResourceContents(uri=GUIDE_URI, mime_type="text/markdown", text=guide_text())
    return types.ReadResourceResult(contents=[guide])


async def _list_prompts(_: Context, __: object) -> types.ListPromptsResult:
    return types.ListPromptsResult(prompts=[types.Prompt(name=GUIDE, description=GUIDE_SUMMARY)])


async def _get_prompt(_: Context, params: types.GetPromptRequestParams) -> types.GetPromptResult:
    if params.name != GUIDE:
        raise MCPError(types.INVALID_PARAMS, f"Unknown prompt. The only one is {GUIDE}.")
    message = types.PromptMessage(role="user", content=_text(guide_text()))
    return types.GetPromptResult(description=GUIDE_SUMMARY, messages=[message])


def _text(text: str) -> types.TextContent:
    return types.TextContent(type="text", text=text)
