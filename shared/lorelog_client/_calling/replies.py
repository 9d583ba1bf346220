"""Turns an HTTP response into a reply or an error."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import TypeVar

import httpx
import msgspec

from lorelog_client import errors
from lorelog_client._calling.tolerance import decode

R = TypeVar("R")
_BY_STATUS: dict[int, type[errors.ApiError]] = {
    400: errors.Invalid,
    401: errors.Unauthenticated,
    403: errors.Forbidden,
    404: errors.NotFound,
    409: errors.Conflict,
    410: errors.Gone,
    413: errors.TooLarge,
    429: errors.Throttled,
    502: errors.Unavailable,
    503: errors.Unavailable,
    504: errors.Unavailable,
}
# What a proxy may say in the server's place. Its 404, though, doesn't mean that a memory is gone.
_TRUE_FROM_ANYONE = (413, 429, 502, 503, 504)
_NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout, httpx.ProxyError)


class _Problem(msgspec.Struct):
    status: int
    detail: str
    type: str = ""


def reply_of(response: httpx.Response, kind: type[R], content: bytes | None = None) -> R:
    try:
        return decode(response.content if content is None else content, kind)
    except msgspec.DecodeError as error:
        raise unexpected(response) from error


def refusal_of(response: httpx.Response) -> errors.ApiError:
    status = response.status_code
    try:
        problem = msgspec.json.decode(response.content, type=_Problem)
    except (msgspec.DecodeError, UnicodeError):
        if status not in _TRUE_FROM_ANYONE:
            return unexpected(response)
        problem = _Problem(status, f"{_origin(response.request)} answered {status} {response.reason_phrase}.")
    kind = _BY_STATUS.get(status, errors.ServerError if status >= 500 else errors.ApiError)
    if problem.type == errors.OVER_QUOTA:
        kind = errors.OverQuota
    return kind(status, problem.detail, _retry_after(response.headers.get("Retry-After", "")))


def unexpected(response: httpx.Response) -> errors.UnexpectedReply:
    detail = f"{_origin(response.request)} answered {response.status_code}, but not as Lorelog does."
    if response.has_redirect_location:
        detail += f" It redirects to {response.headers['Location'].partition('?')[0]}."
    return errors.UnexpectedReply(response.status_code, detail)


def as_file(response: httpx.Response) -> httpx.Response:
    """So that a proxy's sign-in page is never saved as an export."""
    if response.headers.get("Content-Type", "").startswith("text/html"):
        raise unexpected(response)
    return response


@contextmanager
def unreachable_if_cut(request: httpx.Request) -> Iterator[None]:
    try:
        yield
    except httpx.RequestError as error:
        sent = not isinstance(error, _NEVER_SENT)
        what = "No whole reply came from" if sent else "Can't reach"
        cause = (str(error) or type(error).__name__).rstrip(".")
        raise errors.Unreachable(f"{what} Lorelog at {_origin(request)}: {cause}", sent) from error


def _origin(request: httpx.Request) -> str:
    return f"{request.url.scheme}://{request.url.netloc.decode()}"


def _retry_after(header: str) -> float | None:
    if header.isdecimal():
        return float(header)
    with suppress(ValueError, TypeError):
        return max(0.0, (parsedate_to_datetime(header) - datetime.now(UTC)).total_seconds())
    return None
