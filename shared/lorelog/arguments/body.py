"""JSON bodies."""

import codecs
import re
from typing import Any

import msgspec

from lorelog.domain.errors import Invalid

_SURROGATE = re.compile(rb"\\u[dD][89a-fA-F]")
_ESCAPE = re.compile(
    rb"\\(?:u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}|(u[dD][89a-fA-F][0-9a-fA-F]{2})|\\)"
)


def decode_json(body: bytes) -> Any:
    try:
        return msgspec.json.decode(without_lone_surrogates(body.removeprefix(codecs.BOM_UTF8)))
    except msgspec.DecodeError as error:
        raise Invalid(f"The body is not valid JSON: {error}.") from None
    except RecursionError:
        raise Invalid("The body's JSON is nested too deeply.") from None


def without_lone_surrogates(body: bytes) -> bytes:
    """JSON parsers reject a lone surrogate without saying where. As a NUL it is refused by its field's name."""
    if not _SURROGATE.search(body):
        return body
    return _ESCAPE.sub(lambda escape: rb"\u0000" if escape[1] else escape[0], body)
