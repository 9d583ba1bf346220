"""Answers an ordinary `tools/call` as the SDK would, without the 2 ms that its transport takes."""

from typing import Any, Literal

import msgspec
from mcp.shared.inbound import InboundModernRoute, classify_inbound_request
from mcp_types import SERVER_INFO_META_KEY
from mcp_types.version import HANDSHAKE_PROTOCOL_VERSIONS

from lorelog.call import Call
from lorelog_api.mcp.calling import call_tool
from lorelog_api.mcp.tools import TOOLS

JSON = "application/json"


class _Params(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    arguments: dict[str, Any] | None = None
    meta: dict[str, Any] | None = msgspec.field(default=None, name="_meta")


class _Request(msgspec.Struct, forbid_unknown_fields=True):
    jsonrpc: Literal["2.0"]
    id: int | str
    method: Literal["tools/call"]
    params: _Params


_DECODER = msgspec.json.Decoder(_Request)


async def answer(call: Call, scope: dict[str, Any], body: bytes, server_info: object) -> bytes | None:
    """None for any other request, or one that is unusual in any way: those are the SDK's to judge."""
    headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
    accepted = headers.get("accept", "").replace(" ", "").split(",")
    repeated = len(headers) < len(scope["headers"])
    if scope["method"] != "POST" or repeated or headers.get("content-type") != JSON or JSON not in accepted:
        return None
    try:
        request = _DECODER.decode(body)
    except (ValueError, RecursionError):
        return None
    params = request.params
    if params.name not in TOOLS:
        return None
    result: dict[str, object] = {}
    if headers.get("mcp-protocol-version") not in (None, *HANDSHAKE_PROTOCOL_VERSIONS):
        envelope = {"method": request.method, "params": {"name": params.name, "_meta": params.meta}}
        if not isinstance(classify_inbound_request(envelope, headers=headers), InboundModernRoute):
            return None
        result = {"resultType": "complete", "_meta": {SERVER_INFO_META_KEY: server_info}}

    text, reply = await call_tool(call, TOOLS[params.name], params.arguments)
    result |= {"content": [{"type": "text", "text": text}], "isError": reply is None}
    if reply is not None:
        result["structuredContent"] = reply
    return msgspec.json.encode({"jsonrpc": "2.0", "id": request.id, "result": result})
