"""Liveness and readiness."""

from http import HTTPStatus
from typing import Any

from litestar import Response, get
from litestar.handlers import HTTPRouteHandler

from lorelog.core import Core
from lorelog.health import faults
from lorelog_api.problems import problem


def probe_handlers(core: Core, *, writes: bool, queries: bool) -> list[HTTPRouteHandler]:
    @get("/healthz")
    async def alive() -> dict[str, str]:
        return {"status": "ok"}

    @get("/readyz")
    async def ready() -> Response[dict[str, Any]]:
        if found := await faults(core, writes=writes, queries=queries):
            return problem(HTTPStatus.SERVICE_UNAVAILABLE, " ".join(found))
        return Response({"status": "ok"})

    return [alive, ready]
