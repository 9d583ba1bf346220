"""Serves an operation at a route."""

import re
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any, Literal

import msgspec
from litestar import MediaType, Response
from litestar.handlers import HTTPRouteHandler

from lorelog.arguments import decode_json
from lorelog.core import Core
from lorelog.database import Role
from lorelog.domain.errors import Invalid
from lorelog.operations import OPERATIONS, Operation
from lorelog_api.incoming import Incoming, call_of, query_of, read_body

PATH_PARAMETER = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True)
class Route:
    method: Literal["GET", "POST", "PATCH", "DELETE"]
    path: str
    name: str
    summary: str
    # Answers 201, unless the reply says that it found what was to be created.
    creates: bool = False

    @property
    def operation(self) -> Operation:
        return OPERATIONS[self.name]

    @property
    def has_body(self) -> bool:
        return self.method in ("POST", "PATCH")


def rest_handler(core: Core, route: Route) -> HTTPRouteHandler:
    role = Role.QUERY if route.operation.scope == "read" else Role.WRITE

    async def handle(request: Incoming) -> Response[bytes]:
        call = await call_of(core, request, role, by_model=False)
        arguments = await _arguments(core, route, request)
        # A query string has only text, so there the types must be inferred.
        reply = await route.operation.run(call, arguments, sloppy=not route.has_body)
        created = route.creates and not (
            getattr(reply, "duplicate", False) or getattr(reply, "overwritten", False)
        )
        return Response(
            msgspec.json.encode(reply),
            status_code=HTTPStatus.CREATED if created else HTTPStatus.OK,
            media_type=MediaType.JSON,
            headers={"Cache-Control": "no-store"},
        )

    path = PATH_PARAMETER.sub(r"{\1:str}", route.path)
    return HTTPRouteHandler(path, http_method=route.method, name=route.name, status_code=HTTPStatus.OK)(
        handle
    )


async def _arguments(core: Core, route: Route, request: Incoming) -> dict[str, Any]:
    query = {name: values[0] if len(values) == 1 else values for name, values in query_of(request).items()}
    query.pop("space", None)
    body = await read_body(request, core.settings.limits)
    given = decode_json(body) if body.strip() else {}
    if not isinstance(given, dict):
        raise Invalid("The body must be a JSON object.")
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
