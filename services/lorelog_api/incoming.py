"""What REST and MCP both take from an HTTP request: the key, the space, the query and the body."""

from collections.abc import AsyncIterator
from typing import Any
from urllib.parse import parse_qs

from litestar import Request

from lorelog.accounts.sign_in import sign_in
from lorelog.arguments.counting import check_json_values
from lorelog.call import Call
from lorelog.core import Core
from lorelog.database import Role
from lorelog.domain.errors import Invalid, Unauthenticated
from lorelog.domain.limits import Limits

Incoming = Request[Any, Any, Any]
IDEMPOTENCY_KEY_LENGTH = 255


async def call_of(
    core: Core, request: Incoming, role: Role, *, by_model: bool, audience: str | None = None
) -> Call:
    key = await sign_in(core, role, bearer_of(request), address_of(request), audience)
    return Call(
        core=core,
        key=key,
        space=key.choose_space(named := _named_space(request)),
        names_space=named is not None,
        by_model=by_model,
        # An MCP client sends the same headers with every call, so there one can't name a single write.
        idempotency_key=None if by_model else _idempotency_key(request),
    )


def bearer_of(request: Incoming) -> str:
    scheme, _, secret = request.headers.get("authorization", "").strip().partition(" ")
    if scheme.lower() != "bearer" or not secret:
        raise Unauthenticated("Send an API key in the header `Authorization: Bearer lore_…`.")
    return secret.strip()


def address_of(request: Incoming) -> str:
    return request.client.host if request.client else ""


def query_of(request: Incoming) -> dict[str, list[str]]:
    # Bytes that aren't UTF-8 become lone surrogates, which are refused by name rather than replaced.
    text = request.scope["query_string"].decode(errors="surrogateescape")
    return parse_qs(text, keep_blank_values=True, errors="surrogateescape")


async def read_body(request: Incoming, limits: Limits) -> bytes:
    limits.check("request_bytes", "body", request.content_length or 0)
    body = bytearray()
    async for chunk in body_chunks(request):
        body += chunk
        limits.check("request_bytes", "body", len(body))
    whole = bytes(body)
    check_json_values(whole, "The body", limits)
    return whole


async def body_chunks(request: Incoming) -> AsyncIterator[bytes]:
    while True:
        message = await request.receive()
        if message["type"] != "http.request":
            raise Invalid("The connection closed before the whole body had been sent.")
        yield message["body"]
        if not message.get("more_body"):
            return


def _named_space(request: Incoming) -> str | None:
    names = set(query_of(request).get("space", []))
    for header, value in request.scope["headers"]:
        if header == b"lorelog-space":
            try:
                names.add(value.decode())
            except UnicodeDecodeError:
                # What JavaScript's fetch and Python's http.client send for a name such as Zürich.
                names.add(value.decode("latin-1"))
    if len(names) > 1:
        raise Invalid("`Lorelog-Space` and `?space=` name more than one space. Give one.")
    return next(iter(names), None)


def _idempotency_key(request: Incoming) -> str | None:
    key = request.headers.get("idempotency-key")
    if key is not None and not 0 < len(key) <= IDEMPOTENCY_KEY_LENGTH:
        raise Invalid(f"`Idempotency-Key` must be 1 to {IDEMPOTENCY_KEY_LENGTH} characters, such as a UUID.")
    return key
