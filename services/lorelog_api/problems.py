"""The one place where errors become HTTP, as RFC 9457 problems."""

from http import HTTPStatus
from typing import Any

import structlog
from litestar import Request, Response
from litestar.exceptions import HTTPException

from lorelog.domain import errors
from lorelog_client.errors import OVER_QUOTA

logger = structlog.get_logger()
MEDIA_TYPE = "application/problem+json"
UNEXPECTED = "Lorelog met an internal error, and has logged it."
CHALLENGE = 'Bearer realm="lorelog"'


class WrongHost(errors.Refusal):
    pass


class Challenged(errors.Unauthenticated):
    """Tells the caller where to sign in."""

    def __init__(self, message: str, challenge: str) -> None:
        super().__init__(message)
        self.challenge = challenge


# The most specific first.
_STATUSES = {
    errors.TooLarge: HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    errors.Invalid: HTTPStatus.BAD_REQUEST,
    errors.Unauthenticated: HTTPStatus.UNAUTHORIZED,
    errors.Forbidden: HTTPStatus.FORBIDDEN,
    errors.NotFound: HTTPStatus.NOT_FOUND,
    errors.Conflict: HTTPStatus.CONFLICT,
    errors.Gone: HTTPStatus.GONE,
    errors.Throttled: HTTPStatus.TOO_MANY_REQUESTS,
    errors.Unavailable: HTTPStatus.SERVICE_UNAVAILABLE,
    WrongHost: HTTPStatus.MISDIRECTED_REQUEST,
}
_HEADERS = {
    HTTPStatus.UNAUTHORIZED: {"WWW-Authenticate": CHALLENGE},
    HTTPStatus.SERVICE_UNAVAILABLE: {"Retry-After": "1"},
}
_NO_ROUTE = "No such route is served here. /openapi.json lists the /v1 routes that are."


def to_problem(_: Request[Any, Any, Any], error: Exception) -> Response[dict[str, Any]]:
    if isinstance(error, errors.Throttled):
        return problem(status_of(error), str(error), {"Retry-After": str(error.retry_seconds)})
    if isinstance(error, Challenged):
        return problem(status_of(error), str(error), {"WWW-Authenticate": error.challenge})
    if isinstance(error, errors.OverQuota):
        return problem(status_of(error), str(error), type=OVER_QUOTA, title="Over quota")
    if isinstance(error, errors.Refusal):
        return problem(status := status_of(error), str(error), _HEADERS.get(status))
    if isinstance(error, HTTPException) and error.status_code < HTTPStatus.INTERNAL_SERVER_ERROR:
        unrouted = error.status_code in (HTTPStatus.NOT_FOUND, HTTPStatus.METHOD_NOT_ALLOWED)
        return problem(HTTPStatus(error.status_code), _NO_ROUTE if unrouted else error.detail, error.headers)
    logger.error("request_failed", exc_info=error)
    return problem(HTTPStatus.INTERNAL_SERVER_ERROR, UNEXPECTED)


def status_of(refusal: errors.Refusal) -> HTTPStatus:
    return next(status for kind, status in _STATUSES.items() if isinstance(refusal, kind))


def problem(
    status: HTTPStatus, detail: str, headers: dict[str, str] | None = None, **members: str
) -> Response[dict[str, Any]]:
    body = {"type": "about:blank", "title": status.phrase, "status": status.value, "detail": detail}
    return Response(body | members, status_code=status.value, media_type=MEDIA_TYPE, headers=headers)
