"""mem0's hosted API, under /mem0. A user is a space."""

import ast
import re
from contextlib import suppress
from typing import Any

import msgspec
from litestar import MediaType, Response, route
from litestar.handlers import HTTPRouteHandler

from lorelog.app.core import Core
from lorelog.app.operation import Operation, action, query
from lorelog.auth.keys import DEFAULT_SPACE
from lorelog.domain.errors import Invalid, NotFound
from lorelog.stores.postgres import Role
from lorelog.telemetry.request import note_tool
from lorelog_api.incoming import Incoming, address_of, bearer_of, json_body, path_of, query_of
from lorelog_api.mem0 import reading, writing
from lorelog_api.problems import to_problem

_MEMORY = "/v1/memories/(?P<memory_id>[^/]+)"
ROUTES: dict[tuple[str, str], Operation] = {
    ("POST", "/v3/memories/add"): action(writing.add, "write"),
    ("POST", "/v3/memories/search"): query(reading.search),
    ("POST", "/v3/memories"): query(reading.get_all),
    ("GET", _MEMORY): query(reading.get),
    ("GET", f"{_MEMORY}/history"): query(reading.history),
    ("PUT", _MEMORY): action(writing.update, "write"),
    ("DELETE", _MEMORY): action(writing.delete, "write"),
    ("DELETE", "/v1/memories"): action(writing.delete_all, "write"),
    ("PUT", "/v1/batch"): action(writing.batch_update, "write"),
    ("DELETE", "/v1/batch"): action(writing.batch_delete, "write"),
    ("GET", "/v1/event/(?P<event_id>[^/]+)"): query(reading.get_event),
    ("GET", "/v1/entities"): query(reading.users),
    ("DELETE", "/v2/entities/user/(?P<user_id>.+)"): action(writing.delete_user, "admin"),
    ("DELETE", "/v2/entities/(?P<entity>agent|app|run)/(?P<name>.+)"): action(writing.delete_entity, "write"),
}
# Of a filter in a query string. Python's parser is not made for long or hostile text.
_LONGEST_LITERAL = 4096


def mem0_handler(core: Core) -> HTTPRouteHandler:
    """One handler, since a router would tidy the slashes in a user's id, and so name another user."""

    @route(
        "/mem0/{rest:path}",
        http_method=["GET", "POST", "PUT", "PATCH", "DELETE"],
        status_code=200,
        exception_handlers={Exception: _to_error},
    )
    async def mem0(request: Incoming) -> Response[Any]:
        path = path_of(request).removeprefix("/mem0")
        operation, in_path = _route(request.method, path)
        role = Role.WRITE if operation and operation.writes else Role.QUERY
        key = await core.sign_in.tenant(role, bearer_of(request, "Token"), address_of(request), None)
        if operation:
            note_tool(operation.name)
            call = core.call(key, key.space or DEFAULT_SPACE, by_model=False)
            arguments = _in_query(request) | await json_body(request, core.settings.limits) | in_path
            reply = await core.run(operation, call, arguments, coerce=False)
        elif path.rstrip("/") == "/v1/ping":
            # The clients refuse to start without these three.
            reply = {"status": "ok", "org_id": "lorelog", "project_id": "lorelog", "user_email": key.id}
        else:
            raise NotFound(f"Lorelog doesn't serve mem0's {request.method} {path[:100]!a}.")
        headers = {"Cache-Control": "no-store"}
        return Response(msgspec.json.encode(reply), media_type=MediaType.JSON, headers=headers)

    return mem0


def _route(method: str, path: str) -> tuple[Operation | None, dict[str, str]]:
    for (served, pattern), operation in ROUTES.items():
        if served == method and (found := re.fullmatch(pattern, path.removesuffix("/"))):
            return operation, found.groupdict()
    return None, {}


def _in_query(request: Incoming) -> dict[str, Any]:
    given: dict[str, Any] = {}
    for name, values in query_of(request).items():
        given[name] = text = values[0] if len(values) == 1 else values
        if name in ("page", "page_size") and isinstance(text, str) and re.fullmatch("[0-9]{1,9}", text):
            given[name] = int(text)
        elif name in ("filters", "metadata"):
            given[name] = _object_in(name, str(text))
    return given


def _object_in(name: str, text: str) -> object:
    with suppress(ValueError, RecursionError):
        return msgspec.json.decode(text)
    if len(text) <= _LONGEST_LITERAL:
        # The Python client sends a dict's `repr`.
        with suppress(ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
            return msgspec.json.decode(msgspec.json.encode(ast.literal_eval(text)))
    raise Invalid(f"`{name}` in a query string must be a JSON object.")


def _to_error(request: Incoming, error: Exception) -> Response[Any]:
    """The Python client shows `detail` only under this media type."""
    response = to_problem(request, error)
    response.media_type = MediaType.JSON
    return response
