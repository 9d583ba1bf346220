"""A model on loopback that follows a script and keeps what it is sent, in three providers' protocols."""

import json
from contextlib import asynccontextmanager
from typing import NamedTuple
from uuid import uuid4

from aiohttp import web


class Use(NamedTuple):
    """A call of the offered tool whose name ends with `tool`. Text in place of arguments is free-form input."""

    tool: str
    arguments: dict | str


class ScriptedModel:
    """Each step is a reply's text, or a `Use`. Once they run out, it says "Noted."."""

    def __init__(self):
        self.script, self.requests = [], []

    @asynccontextmanager
    async def running(self):
        app = web.Application(client_max_size=2**26)
        app.router.add_post("/v1/messages", self._anthropic)
        app.router.add_post("/v1/responses", self._openai)
        app.router.add_post("/v1beta/models/{model}:streamGenerateContent", self._gemini)
        runner = web.AppRunner(app, shutdown_timeout=0.1)
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1", 0).start()
            self.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
            yield self
        finally:
            await runner.cleanup()

    def read(self, number):
        """All the text of a request."""
        return "\n".join(_strings(self.requests[number]))

    def _step(self, body, offered):
        """The next step, with the full name of its tool."""
        # Coding agents also ask for titles and the like, with no tools.
        if not offered and any(isinstance(step, Use) for step in self.script):
            return "Noted."
        self.requests.append(body)
        step = self.script.pop(0) if self.script else "Noted."
        if isinstance(step, Use):
            names = [name for name in offered if name.endswith(step.tool)]
            return step._replace(tool=min(names, key=len)) if names else f"No {step.tool} among {offered}."
        return step

    async def _anthropic(self, request):
        body = await request.json()
        step = self._step(body, [tool["name"] for tool in body.get("tools", [])])
        if isinstance(step, Use):
            block = {
                "type": "tool_use",
                "id": f"toolu_{uuid4().hex}",
                "name": step.tool,
                "input": step.arguments,
            }
            start, delta = (
                {"input": {}},
                {"type": "input_json_delta", "partial_json": json.dumps(step.arguments)},
            )
        else:
            block, start, delta = (
                {"type": "text", "text": step},
                {"text": ""},
                {"type": "text_delta", "text": step},
            )
        stop = {"stop_reason": "tool_use" if isinstance(step, Use) else "end_turn"}
        usage = {"input_tokens": 1, "output_tokens": 1}
        message = {"id": f"msg_{uuid4().hex}", "type": "message", "role": "assistant", "model": body["model"]}
        if not body.get("stream"):
            return web.json_response(message | stop | {"content": [block], "usage": usage})
        return _events(
            {"type": "message_start", "message": message | {"content": [], "usage": usage}},
            {"type": "content_block_start", "index": 0, "content_block": block | start},
            {"type": "content_block_delta", "index": 0, "delta": delta},
            {"type": "content_block_stop", "index": 0},
            {"type": "message_delta", "delta": stop, "usage": usage},
            {"type": "message_stop"},
        )

    async def _openai(self, request):
        body = await request.json()
        found = [item for item in body["input"] if "tools" in item and isinstance(item, dict)]
        offered = [
            f"{tool['name']}/{each['name']}" if "tools" in tool else each.get("name", each["type"])
            for holder in (body, *found)
            for tool in holder.get("tools") or []
            for each in tool.get("tools", [tool])
        ]
        step = self._step(body, offered)
        item = {"id": f"item_{uuid4().hex}", "status": "completed"}
        if isinstance(step, Use):
            namespace, _, name = step.tool.rpartition("/")
            item |= {"call_id": f"call_{uuid4().hex}", "name": name} | (
                {"namespace": namespace} if namespace else {}
            )
            if name == "tool_search":
                item |= {"type": "tool_search_call", "execution": "client", "arguments": step.arguments}
            elif isinstance(step.arguments, str):
                item |= {"type": "custom_tool_call", "input": step.arguments}
            else:
                item |= {"type": "function_call", "arguments": json.dumps(step.arguments)}
        else:
            text = {"type": "output_text", "text": step, "annotations": []}
            item |= {"type": "message", "role": "assistant", "content": [text]}
        response = {
            "id": f"resp_{uuid4().hex}",
            "object": "response",
            "created_at": 0,
            "model": body["model"],
        }
        done = response | {"status": "completed", "output": [item]}
        if not body.get("stream"):
            return web.json_response(done)
        return _events(
            {"type": "response.created", "response": response},
            {"type": "response.output_item.done", "output_index": 0, "item": item},
            {"type": "response.completed", "response": done},
        )

    async def _gemini(self, request):
        body = await request.json()
        declared = [each for tool in body.get("tools", []) for each in tool.get("functionDeclarations", [])]
        step = self._step(body, [each["name"] for each in declared])
        part = (
            {"functionCall": {"name": step.tool, "args": step.arguments}}
            if isinstance(step, Use)
            else {"text": step}
        )
        return _events(
            {"candidates": [{"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}]}
        )


def _events(*events):
    named = [(f"event: {each['type']}\n" if "type" in each else "", json.dumps(each)) for each in events]
    text = "".join(f"{name}data: {data}\n\n" for name, data in named)
    return web.Response(text=text, content_type="text/event-stream")


def _strings(value):
    if isinstance(value, str):
        yield value
    for each in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _strings(each)
