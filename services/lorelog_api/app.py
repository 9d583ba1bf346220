"""Puts the Litestar application together."""

from typing import Literal

from litestar import Litestar
from litestar.types import ControllerRouterHandler

from lorelog.app.core import Core
from lorelog.runtime.background import in_background
from lorelog.runtime.interpreter import keep_trimmed
from lorelog_api.admission import Admission
from lorelog_api.console import console_handlers
from lorelog_api.mcp.endpoint import McpEndpoint
from lorelog_api.mem0 import mem0_handler
from lorelog_api.models import keep_models_loaded
from lorelog_api.oauth import oauth_handlers
from lorelog_api.openapi import openapi_handler
from lorelog_api.operator import operator_handlers
from lorelog_api.probes import probe_handlers
from lorelog_api.problems import to_problem
from lorelog_api.query import QUERY_ROUTES
from lorelog_api.rest import rest_handler
from lorelog_api.write import WRITE_ROUTES

Side = Literal["write", "query", "all", "operator"]


def create_app(core: Core, side: Side) -> Litestar:
    writes, queries = side in ("write", "all"), side in ("query", "all")
    routes = (WRITE_ROUTES if writes else []) + (QUERY_ROUTES if queries else [])
    handlers: list[ControllerRouterHandler] = [
        *(rest_handler(core, route) for route in routes),
        *probe_handlers(core, writes=writes, queries=queries),
        openapi_handler(routes),
        *(operator_handlers(core) if side in ("operator", "all") else []),
        *(console_handlers(core) if side == "all" else []),
        *([mem0_handler(core)] if side == "all" else []),
        *(oauth_handlers(core) if side == "all" else []),
    ]
    mcp = [McpEndpoint(core)] if side == "all" else []
    return Litestar(
        route_handlers=[*handlers, *(endpoint.handler() for endpoint in mcp)],
        lifespan=[
            *(endpoint.running() for endpoint in mcp),
            in_background(keep_trimmed()),
            *([in_background(keep_models_loaded(core))] if queries else []),
        ],
        middleware=[Admission(core.settings.limits).middleware],
        exception_handlers={Exception: to_problem},
        # Ours is derived from the operations' types, which the handlers' signatures don't show.
        openapi_config=None,
        logging_config=None,
        # `read_body` enforces the limit, and names it.
        request_max_body_size=None,
    )
