"""Reads what anonymous callers send, so in small amounts only."""

from urllib.parse import parse_qsl

from lorelog.domain.errors import Invalid, TooLarge
from lorelog_api.incoming import Incoming, body_chunks

MAX_BYTES = 16_384
FORM = "application/x-www-form-urlencoded"


async def read_small_body(request: Incoming, most: int = MAX_BYTES) -> bytes:
    body = b""
    async for chunk in body_chunks(request):
        body += chunk
        if len(body) > most:
            raise TooLarge(f"The body is longer than {most:,} bytes.")
    return body


async def read_form(request: Incoming) -> dict[str, str]:
    if request.content_type[0] != FORM:
        raise Invalid(f"Send the parameters as {FORM}.")
    return read_parameters(await read_small_body(request))


def read_parameters(encoded: bytes) -> dict[str, str]:
    """As RFC 6749 asks, an empty parameter is an absent one, and none may be repeated."""
    if len(encoded) > MAX_BYTES:
        raise TooLarge(f"The parameters are longer than {MAX_BYTES:,} bytes.")
    try:
        pairs = parse_qsl(encoded.decode(), errors="strict", max_num_fields=50)
    except ValueError:
        raise Invalid("The parameters must be UTF-8, and at most 50.") from None
    if len(dict(pairs)) < len(pairs):
        raise Invalid("A parameter is given more than once.")
    return dict(pairs)
