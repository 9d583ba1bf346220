"""Serves an operation at a route."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from http import HTTPStatus
from typing import Any, Literal

import msgspec
from litestar import MediaType, Response
from litestar.handlers import HTTPRouteHandler

from lorelog.app.core import Core
from lorelog.app.operation import Download, Operation
from lorelog.domain.errors import Invalid
from lorelog.operations import OPERATIONS
from lorelog.stores.postgres import Role
from lorelog_api.downloads import download_response
from lorelog_api.incoming import Incoming, body_chunks, call_of, json_body, query_of

PATH_PARAMETER = re.compile(r"\{(\w+)\}")
EVENT_STREAM = "text/event-stream"


@dataclass(frozen=True)
class Route:
    method: Literal["GET", "POST", "PATCH", "DELETE"]
    path: str
    name: str
    summary: str
    # Answers 201, unless the reply says that it found what was to be created.
    creates: bool = False
    # The body is a file, and the fields come in the query string.
    uploads: bool = False
    # The media types of the downloads that it may reply with.
    downloads: tuple[str, ...] = ()
    # The operation that answers instead when the client accepts server-sent events.
    streams_as: str | None = None

    @property
    def operation(self) -> Operation:
        return OPERATIONS[self.name]

    @property
    def has_body(self) -> bool:
        """Whether its fields come in a JSON body."""
        return self.method in ("POST", "PATCH") and not self.uploads


def rest_handler(core: Core, route: Route) -> HTTPRouteHandler:
    role = Role.WRITE if route.operation.writes else Role.QUERY

    async def handle(request: Incoming) -> Response[Any]:
        call = await call_of(core, request, role, by_model=False)
        arguments = await arguments_of(core, route, request)
        if route.uploads:
            core.settings.limits.check("import_bytes", "body", request.content_length or 0)
            call = replace(call, upload=body_chunks(request))
        streamed = route.streams_as if EVENT_STREAM in request.headers.get("accept", "") else None
        # A client that reconnects asks for its first URL again, so the header wins.
        if (streamed or EVENT_STREAM in route.downloads) and (last := request.headers.get("last-event-id")):
            arguments["cursor"] = last
        # A query string has only text, so there the types must be inferred.
        return respond(
            route,
            await core.run(OPERATIONS[streamed or route.name], call, arguments, coerce=not route.has_body),
        )

    return handler_at(route, handle)


def respond(route: Route, reply: object) -> Response[Any]:
    if isinstance(reply, Download):
        return download_response(reply)
    created = route.creates and not (
        getattr(reply, "duplicate", False) or getattr(reply, "overwritten", False)
    )
    return Response(
        msgspec.json.encode(reply),
        status_code=HTTPStatus.CREATED if created else HTTPStatus.OK,
        media_type=MediaType.JSON,
        headers={"Cache-Control": "no-store"},
    )


def handler_at(route: Route, handle: Callable[[Incoming], Awaitable[Response[Any]]]) -> HTTPRouteHandler:
    path = PATH_PARAMETER.sub(r"{\1:str}", route.path)
    return HTTPRouteHandler(path, http_method=route.method, name=route.name, status_code=HTTPStatus.OK)(
        handle
    )


async def arguments_of(core: Core, route: Route, request: Incoming) -> dict[str, Any]:
    query = {name: values[0] if len(values) == 1 else values for name, values in query_of(request).items()}
    query.pop("space", None)
    given = {} if route.uploads else await json_body(request, core.settings.limits)
    given, misplaced = (given, query) if route.has_body else (query, given)
    if misplaced:
        place = "a JSON body" if route.has_body else "the query string"
        raise Invalid(
            f"{next(iter(misplaced))[:60]!r} is not read there: this route takes its fields in {place}."
        )
    for name, value in request.path_params.items():
        if given.setdefault(name, value) != value:
            raise Invalid(f"`{name}` differs from the one in the path. Leave it out.")
    return given
