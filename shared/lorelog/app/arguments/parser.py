"""Turns what a caller sent into a request. msgspec checks the types and constraints, and builds it."""

import difflib
import re
import reprlib
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, TypeVar, cast

import msgspec

from lorelog.app.arguments import scalars
from lorelog.app.arguments.coercion import mend, without_filler
from lorelog.app.arguments.shapes import Shape, shape_of
from lorelog.domain.errors import Invalid
from lorelog.domain.limits import Limits
from lorelog.runtime.clock import system_clock

T = TypeVar("T")
_PYTHON_TYPES: dict[str, Any] = {
    "string": str,
    "time": str,
    "integer": int,
    "number": int | float,
    "struct": dict,
}
_EXPECTED = {
    "string": "a string",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "time": "a time such as 2026-05-01T09:30:00Z, or a date such as 2026-05-01",
    "array": "a list",
    "json": "a JSON object",
    "struct": "a JSON object",
}


def parse(kind: type[T], given: Any, limits: Limits, *, coerce: bool, now: datetime | None = None) -> T:
    shape = shape_of(cast(type, kind))
    normal = _Normaliser(limits, coerce, now or system_clock()).value(shape, given, "")
    try:
        return msgspec.convert(normal, kind)
    except msgspec.ValidationError as error:
        raise _explained(error, shape, normal) from None


@dataclass(frozen=True, slots=True)
class _Normaliser:
    """What a type can't say: other spellings, the limits in the settings, and text that can't be stored."""

    limits: Limits
    coerce: bool
    now: datetime

    def value(self, shape: Shape, value: Any, path: str) -> Any:
        if self.coerce:
            value = mend(shape, value, path, self.limits)
        shape = _alternative(shape, value)
        if isinstance(value, str) and shape.kind != "anything":
            scalars.storable(value, path)
        match shape.kind, value:
            case "string", str() if "limit" in shape.extra:
                self.limits.check(shape.extra["limit"], path, len(value.encode()))
            case "choice", str():
                return shape.extra.get("synonyms", {}).get(value, value)
            case "anything", _:
                return scalars.anything(value, path, self.limits)
            case "time", str():
                if at := scalars.moment(shape, value) or (
                    self.coerce and scalars.relative(shape, value, self.now)
                ):
                    return at
                raise _wrong(shape, value, path)
            # One with no limit holds rows, which whoever reads them checks one by one.
            case "json", dict() if "limit" in shape.extra:
                return scalars.json_object(shape, value, path, self.limits)
            case "array", list():
                if "limit" in shape.extra:
                    self.limits.check(shape.extra["limit"], path, len(value))
                return [self.value(shape.parts[0], item, f"{path}[{n}]") for n, item in enumerate(value)]
            case "struct", dict():
                return self._members(shape, value, f"{path}." if path else "")
        return value

    def _members(self, shape: Shape, given: dict[str, Any], prefix: str) -> dict[str, Any]:
        members = {}
        for name, value in (without_filler(shape, given) if self.coerce else given).items():
            if name not in shape.fields:
                raise _unknown(prefix, name, shape)
            if value is not None or shape.fields[name].clearable:
                members[name] = self.value(shape.fields[name], value, prefix + name)
        return members


def _alternative(shape: Shape, value: Any) -> Shape:
    for part in shape.parts if shape.kind == "either" else ():
        if isinstance(value, _PYTHON_TYPES[part.kind]):
            return replace(part, extra=part.extra | shape.extra)
    return shape


def _explained(error: msgspec.ValidationError, shape: Shape, value: Any) -> Invalid:
    """In the caller's terms, for the place that msgspec names, such as `$.memories[0].weight`."""
    cause, _, place = str(error).rpartition(" - at `$")
    for name, index in re.findall(r"\.(\w+)|\[(\d+)]", place if cause else ""):
        shape, value = (shape.fields[name], value[name]) if name else (shape.parts[0], value[int(index)])
        shape = _alternative(shape, value)
    path = place.strip(".`") if cause else ""
    match shape.kind, value:
        case "struct", dict():
            name = next(
                name for name, member in shape.fields.items() if member.required and name not in value
            )
            return Invalid(
                f"`{f'{path}.{name}'.lstrip('.')}` is required: give {_expected(shape.fields[name])}."
            )
        case ("string", str()) | ("array", list()) if shape.most is not None and len(value) > shape.most:
            unit = "characters" if shape.kind == "string" else "items"
            return Invalid(f"`{path}` has {len(value):,} {unit}; the limit is {shape.most:,}.")
        case ("string", str()) | ("array", list()):
            if isinstance(value, str) and not value.strip():
                return Invalid(f"`{path}` must not be blank.")
            return Invalid(f"`{path}`: {cause}." if value else f"`{path}` must not be empty.")
    return _wrong(shape, value, path)


def _wrong(shape: Shape, value: Any, path: str) -> Invalid:
    return Invalid(
        f"{f'`{path}`' if path else 'The request'} must be {_expected(shape)}, not {_shown(value)}."
    )


def _expected(shape: Shape) -> str:
    if shape.kind == "choice":
        return "one of " + ", ".join(shape.choices)
    if shape.kind == "either":
        return ", or ".join(map(_expected, shape.parts))
    if shape.kind in ("integer", "number") and shape.least is not None:
        bounds = f"of {shape.least} or more" if shape.most is None else f"from {shape.least} to {shape.most}"
        return f"{_EXPECTED[shape.kind]} {bounds}"
    return _EXPECTED[shape.kind]


def _unknown(prefix: str, name: str, shape: Shape) -> Invalid:
    if name == "content_file":
        return Invalid(
            "`content_file` is not read here: the server never touches your files. Send the text as `content`, "
            "or connect through `lorelog mcp`, which reads the file for you."
        )
    close = difflib.get_close_matches(name[:60], shape.fields, n=1, cutoff=0.7)
    hint = f" Did you mean `{close[0]}`?" if close else ""
    known = ", ".join(shape.fields) or "none"
    return Invalid(f"`{prefix}{repr(name[:60])[1:-1]}` is an unknown field.{hint} The fields are: {known}.")


def _shown(value: Any) -> str:
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, dict | list):
        return "an object" if isinstance(value, dict) else "a list"
    return reprlib.repr(value)
