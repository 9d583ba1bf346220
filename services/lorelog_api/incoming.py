"""What REST and MCP both take from an HTTP request: the key, the space, the query and the body."""

from collections.abc import AsyncIterator
from typing import Any
from urllib.parse import parse_qs, unquote

from litestar import Request

from lorelog.app.arguments import decode_json
from lorelog.app.arguments.counting import check_json_values
from lorelog.app.call import Call
from lorelog.app.core import Core
from lorelog.auth.space_names import choose_space
from lorelog.domain.errors import Invalid, Unauthenticated
from lorelog.domain.limits import Limits
from lorelog.stores.postgres import Role

Incoming = Request[Any, Any, Any]
IDEMPOTENCY_KEY_LENGTH = 255


async def call_of(
    core: Core, request: Incoming, role: Role, *, by_model: bool, audience: str | None = None
) -> Call:
    key = await core.sign_in.tenant(role, bearer_of(request), address_of(request), audience)
    return core.call(
        key,
        await choose_space(core.db, role, key, named := _named_space(request)),
        names_space=named is not None,
        by_model=by_model,
        # An MCP client sends the same headers with every call, so there one can't name a single write.
        idempotency_key=None if by_model else _idempotency_key(request),
    )


def bearer_of(request: Incoming, named: str = "Bearer") -> str:
    scheme, _, secret = request.headers.get("authorization", "").strip().partition(" ")
    if scheme.lower() not in ("bearer", named.lower()) or not secret:
        raise Unauthenticated(f"Send an API key in the header `Authorization: {named} lore_…`.")
    return secret.strip()


def address_of(request: Incoming) -> str:
    return request.client.host if request.client else ""


def path_of(request: Incoming) -> str:
    """As it was sent, before the router tidied it."""
    return unquote(request.scope["raw_path"], errors="surrogateescape")


def query_of(request: Incoming) -> dict[str, list[str]]:
    # Bytes that aren't UTF-8 become lone surrogates, which are refused by name rather than replaced.
    text = request.scope["query_string"].decode(errors="surrogateescape")
    return parse_qs(text, keep_blank_values=True, errors="surrogateescape")


async def read_body(request: Incoming, limits: Limits) -> bytes:
    """Call it after signing in. It may wait its turn: see `Admission`."""
    limits.check("request_bytes", "body", request.content_length or 0)
    body: bytes = await request.state.read_body(body_chunks(request))
    check_json_values(body, "The body", limits)
    return body


async def json_body(request: Incoming, limits: Limits) -> dict[str, Any]:
    body = await read_body(request, limits)
    given = decode_json(body) if body.strip() else {}
    if not isinstance(given, dict):
        raise Invalid("The body must be a JSON object.")
    return given


async def body_chunks(request: Incoming) -> AsyncIterator[bytes]:
    while True:
        message = await request.receive()
        if message["type"] != "http.request":
            raise Invalid("The connection closed before the whole body had been sent.")
        yield message["body"]
        if not message.get("more_body"):
            return


def _named_space(request: Incoming) -> str | None:
    names = query_of(request).get("space", [])
    for header, value in request.scope["headers"]:
        if header == b"lorelog-space":
            try:
                names.append(value.decode())
            except UnicodeDecodeError:
                raise Invalid(
                    "The `Lorelog-Space` header is not UTF-8. If your client can't send that, use `?space=`."
                ) from None
    if len({tuple(name.split()) for name in names}) > 1:
        raise Invalid("`Lorelog-Space` and `?space=` name more than one space. Give one.")
    return next(iter(names), None)


def _idempotency_key(request: Incoming) -> str | None:
    key = request.headers.get("idempotency-key")
    if key is not None and not 0 < len(key) <= IDEMPOTENCY_KEY_LENGTH:
        raise Invalid(f"`Idempotency-Key` must be 1 to {IDEMPOTENCY_KEY_LENGTH} characters, such as a UUID.")
    return key
