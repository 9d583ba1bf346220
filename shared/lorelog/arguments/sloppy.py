"""What models, MCP clients and query strings send in place of the right type, where the meaning is clear."""

import math
import re
from contextlib import suppress
from typing import Any

import msgspec

from lorelog.arguments.shapes import Shape

_NOTHING = ("", "null", "none", "undefined")
_BOOLEANS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_NUMBER = re.compile(r"[+-]?(?:\d{1,30}(?:\.\d{0,30})?|\.\d{1,30})", re.ASCII)


def is_left_out(shape: Shape, value: Any) -> bool:
    """Clients fill the optional arguments that a model didn't give with null, "" or "null"."""
    if not isinstance(value, str):
        return value is None
    if shape.required or (shape.clearable and not value.strip()):
        return False
    if shape.extra.get("prose"):
        return value == ""
    return value.strip().lower() in _NOTHING


def mend(shape: Shape, value: Any) -> Any:
    """The value as it should have been sent. One that has no clear meaning comes back as it is."""
    match shape.kind, value:
        case "string", int() | float() if not isinstance(value, bool):
            return str(value)
        case "choice", str():
            spellings = {_plain(choice): choice for choice in shape.choices} | shape.extra.get("synonyms", {})
            return spellings.get(_plain(value), value)
        case "integer" | "number" | "either", str() if _takes_numbers(shape) and _NUMBER.fullmatch(
            value.strip()
        ):
            return mend(shape, float(value) if "." in value else int(value))
        case "integer" | "either", float() if math.isfinite(value) and value.is_integer():
            return int(value)
        case "boolean", str() | int():
            return _BOOLEANS.get(str(value).strip().lower(), value)
        case "array", str():
            return _listed(shape, value)
        case "array", dict() | int() | float():
            return [value]
        case "json" | "struct" | "either", str():
            return _decoded(value, "{", dict)
        case _:
            return value


def _listed(shape: Shape, text: str) -> list[Any]:
    decoded = _decoded(text, "[", list)
    if isinstance(decoded, list):
        return decoded
    separator = shape.extra.get("separator")
    if separator is None:
        # A comma inside a phrase or a task is just a comma.
        return [text]
    if text.strip().startswith("[") and text.strip().endswith("]"):
        return [item.strip().strip("'\"") for item in text.strip()[1:-1].split(separator)]
    return text.split(separator)


def _decoded(text: str, opening: str, kind: type) -> Any:
    if text.lstrip().startswith(opening):
        with suppress(msgspec.DecodeError, RecursionError, UnicodeError):
            return msgspec.json.decode(text, type=kind)
    return text


def _takes_numbers(shape: Shape) -> bool:
    return shape.kind != "either" or any(part.kind == "integer" for part in shape.parts)


def _plain(choice: str) -> str:
    return re.sub(r"[\s_-]+", "-", choice.strip().lower())
