"""Gives each request an id, a line in the log, its metrics and its span."""

import re
import secrets
import time
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from typing import Any

import structlog

from lorelog.telemetry import metrics, tracing
from lorelog.telemetry.metrics import Outcome
from lorelog.telemetry.request import CURRENT, Observed

Message = dict[str, Any]
Send = Callable[[Message], Awaitable[None]]

logger = structlog.get_logger()
PROBES = frozenset({"/healthz", "/readyz", "/metrics"})
# The ids that proxies make. Anything else may be user text.
_FOREIGN_ID = re.compile(rb"[0-9a-fA-F]{8}(-?[0-9a-fA-F]{4}){3}-?[0-9a-fA-F]{12}")


class Observing:
    def __init__(self, app: Callable[..., Awaitable[None]]) -> None:
        self._app = app

    async def __call__(self, scope: Message, receive: object, send: Send) -> None:
        if scope["type"] != "http" or scope["path"] in PROBES:
            return await self._app(scope, receive, send)
        began = time.perf_counter()
        request = _begin(dict(scope["headers"]))
        status, seconds = HTTPStatus.INTERNAL_SERVER_ERROR.value, None

        async def send_with_id(message: Message) -> None:
            nonlocal status, seconds
            if message["type"] == "http.response.start":
                # Timed to here, since a stream lasts as long as its reader likes.
                status, seconds = message["status"], time.perf_counter() - began
                message["headers"] = [*message.get("headers", ()), (b"x-request-id", request.id.encode())]
            await send(message)

        token = CURRENT.set(request)
        outcome: Outcome = "failed"
        try:
            await self._app(scope, receive, send_with_id)
            outcome = request.tool_outcome or outcome_of(status)
        finally:
            _end(request, scope, status, outcome, seconds or time.perf_counter() - began)
            CURRENT.reset(token)


def outcome_of(status: int) -> Outcome:
    if status < HTTPStatus.BAD_REQUEST:
        return "ok"
    if status < HTTPStatus.INTERNAL_SERVER_ERROR:
        return "throttled" if status == HTTPStatus.TOO_MANY_REQUESTS else "refused"
    return "unavailable" if status == HTTPStatus.SERVICE_UNAVAILABLE else "failed"


def _begin(headers: dict[bytes, bytes]) -> Observed:
    given = headers.get(b"x-request-id", b"")
    request = Observed(given.decode() if _FOREIGN_ID.fullmatch(given) else secrets.token_hex(16))
    if tracing.spans:
        request.span = tracing.spans.begin_request(headers.get(b"traceparent", b"").decode("latin-1"))
    metrics.IN_FLIGHT.inc()
    return request


def _end(request: Observed, scope: Message, status: int, outcome: Outcome, seconds: float) -> None:
    transport, operation = _named(request, scope)
    metrics.IN_FLIGHT.dec()
    metrics.count_request(transport, operation, outcome, seconds)
    logger.info(
        "request",
        transport=transport,
        operation=operation,
        status=status,
        outcome=outcome,
        ms=round(seconds * 1000, 1),
    )
    if request.span and tracing.spans:
        attributes: dict[str, str | int] = {
            "http.response.status_code": status,
            "lorelog.request_id": request.id,
            "lorelog.outcome": outcome,
            **({} if request.tenant is None else {"lorelog.tenant": request.tenant}),
        }
        failed = outcome in ("unavailable", "failed")
        tracing.spans.end_request(request.span, f"{transport} {operation}", attributes, failed=failed)


def _named(request: Observed, scope: Message) -> tuple[str, str]:
    """By the route that matched, never by the path that was asked for."""
    route = scope.get("path_template")
    if route is None:
        return "web", "unrouted"
    if route == "/mcp":
        return "mcp", request.tool or "protocol"
    if route.startswith("/mem0/"):
        return "mem0", request.tool or "other"
    if "/v1/" in route:
        return "rest", scope["route_handler"].name or route
    return "web", route
