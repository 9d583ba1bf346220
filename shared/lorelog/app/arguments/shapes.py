"""A request type, described in the plain terms that parsing and schemas both need."""

from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, Literal

import msgspec
from msgspec import inspect as mi

ShapeKind = Literal[
    "string",
    "choice",
    "integer",
    "number",
    "boolean",
    "time",
    "array",
    "json",
    "struct",
    "either",
    "anything",
]
_SIMPLE: dict[type, ShapeKind] = {
    mi.BoolType: "boolean",
    mi.DateTimeType: "time",
    mi.DictType: "json",
    mi.AnyType: "anything",
}


@dataclass(frozen=True, kw_only=True)
class Shape:
    kind: ShapeKind
    description: str = ""
    required: bool = False
    default: Any = None
    # Null empties the field, rather than standing for "not given".
    clearable: bool = False
    # The `extra` of the type's annotations: `limit`, `prose`, `separator`, `synonyms`, `end_of_day`.
    extra: dict[str, Any] = field(default_factory=dict)
    least: float | None = None
    most: float | None = None
    choices: tuple[str, ...] = ()
    # An array's item, or the alternatives of an `either`, the usual one first.
    parts: tuple["Shape", ...] = ()
    fields: dict[str, "Shape"] = field(default_factory=dict)


@cache
def shape_of(kind: type) -> Shape:
    return _shape(mi.type_info(kind))


def _shape(info: mi.Type) -> Shape:
    match info:
        case mi.Metadata():
            description = (info.extra_json_schema or {}).get("description", "")
            return replace(_shape(info.type), description=description, extra=info.extra or {})
        case mi.UnionType():
            parts = tuple(_shape(part) for part in info.types if not isinstance(part, mi.NoneType))
            shape = parts[0] if len(parts) == 1 else Shape(kind="either", parts=parts)
            return replace(shape, clearable=info.includes_none)
        case mi.StrType():
            # The only pattern in use means "not blank".
            return Shape(kind="string", least=1 if info.pattern else 0, most=info.max_length)
        case mi.LiteralType():
            return Shape(kind="choice", choices=tuple(map(str, info.values)))
        case mi.IntType() | mi.FloatType():
            return Shape(
                kind="integer" if isinstance(info, mi.IntType) else "number", least=info.ge, most=info.le
            )
        case mi.ListType():
            return Shape(
                kind="array", parts=(_shape(info.item_type),), least=info.min_length, most=info.max_length
            )
        case mi.StructType():
            fields = {member.name: _member(member) for member in info.fields}
            return Shape(kind="struct", fields=fields)
        case _:
            return Shape(kind=_SIMPLE[type(info)])


def _member(member: mi.Field) -> Shape:
    shape = _shape(member.type)
    default = None if member.default is msgspec.NODEFAULT else member.default
    clearable = shape.clearable and member.default is not None
    return replace(shape, required=member.required, default=default, clearable=clearable)
