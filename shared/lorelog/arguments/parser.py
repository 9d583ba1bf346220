"""Walks a request's shape, checking each value."""

import difflib
import reprlib
from dataclasses import dataclass, replace
from typing import Any, TypeVar, cast

from lorelog.arguments import scalars
from lorelog.arguments.shapes import Shape, shape_of
from lorelog.arguments.sloppy import mend, without_filler
from lorelog.domain.errors import Invalid
from lorelog.domain.limits import Limits

T = TypeVar("T")
_PYTHON_TYPES: dict[str, type] = {"string": str, "time": str, "integer": int, "struct": dict}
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


def parse(kind: type[T], given: Any, limits: Limits, *, sloppy: bool) -> T:
    return cast(T, _Parser(limits, sloppy).value(shape_of(cast(type, kind)), given, ""))


@dataclass(frozen=True, slots=True)
class _Parser:
    limits: Limits
    sloppy: bool

    def value(self, shape: Shape, value: Any, path: str) -> Any:
        if self.sloppy:
            value = mend(shape, value, path, self.limits)
        match shape.kind, value:
            case "string", str():
                return scalars.string(shape, value, path, self.limits)
            case "choice", str() if (
                choice := shape.extra.get("synonyms", {}).get(value, value)
            ) in shape.choices:
                return choice
            case "boolean", bool():
                return value
            case "anything", _:
                return scalars.anything(value, path, self.limits)
            case "integer", int() if _in_range(shape, value):
                return value
            case "number", int() | float() if _in_range(shape, value):
                return float(value)
            case "time", str() if at := scalars.moment(shape, value):
                return at
            case "json", dict():
                # One with no limit holds rows, which whoever reads them checks one by one.
                return (
                    scalars.json_object(shape, value, path, self.limits) if "limit" in shape.extra else value
                )
            case "array", list():
                return self._array(shape, value, path)
            case "struct", dict():
                return self._struct(shape, value, path)
            case "either", _:
                for part in shape.parts:
                    if isinstance(value, _PYTHON_TYPES[part.kind]):
                        return self.value(replace(part, extra=part.extra | shape.extra), value, path)
        name = f"`{path}`" if path else "The request"
        raise Invalid(f"{name} must be {_expected(shape)}, not {_shown(value)}.")

    def _array(self, shape: Shape, items: list[Any], path: str) -> list[Any]:
        if "limit" in shape.extra:
            self.limits.check(shape.extra["limit"], path, len(items))
        if shape.least and not items:
            raise Invalid(f"`{path}` must not be empty.")
        return [self.value(shape.parts[0], item, f"{path}[{index}]") for index, item in enumerate(items)]

    def _struct(self, shape: Shape, given: dict[str, Any], path: str) -> Any:
        prefix = f"{path}." if path else ""
        values: dict[str, Any] = {}
        for name, value in (without_filler(shape, given) if self.sloppy else given).items():
            member = shape.fields.get(name)
            if member is None:
                raise _unknown(prefix, name, shape)
            if member.clearable and value is None:
                values[name] = None
            elif value is not None:
                values[name] = self.value(member, value, prefix + name)
        for name, member in shape.fields.items():
            if member.required and name not in values:
                raise Invalid(f"`{prefix}{name}` is required: give {_expected(member)}.")
        return shape.build(**values)


def _in_range(shape: Shape, number: float) -> bool:
    if isinstance(number, bool):
        return False
    return (shape.least is None or number >= shape.least) and (shape.most is None or number <= shape.most)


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
