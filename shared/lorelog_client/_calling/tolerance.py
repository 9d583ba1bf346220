"""Decodes a reply from a server that may be newer than this client."""

from datetime import date, datetime
from functools import cache
from typing import Any, TypeVar, cast

import msgspec
from msgspec import inspect

R = TypeVar("R")


def decode(content: bytes, kind: type[R]) -> R:
    try:
        return msgspec.json.decode(content, type=kind)
    except UnicodeError as error:
        raise msgspec.DecodeError(str(error)) from None
    except msgspec.ValidationError:
        # Replies share types with requests, which refuse unknown fields, new choices and longer texts.
        return cast(R, _built(_shape(cast(type, kind)), msgspec.json.decode(content)))


@cache
def _shape(kind: type) -> inspect.Type:
    return inspect.type_info(kind)


def _built(shape: inspect.Type, value: Any) -> Any:
    match shape, value:
        case inspect.Metadata(), _:
            return _built(shape.type, value)
        case inspect.StructType(), dict() if all(f.encode_name in value for f in shape.fields if f.required):
            known = [field for field in shape.fields if field.encode_name in value]
            return shape.cls(**{field.name: _built(field.type, value[field.encode_name]) for field in known})
        case inspect.ListType(), list():
            return [_built(shape.item_type, item) for item in value]
        case inspect.DictType(), dict():
            return {name: _built(shape.value_type, item) for name, item in value.items()}
        case inspect.UnionType(), _:
            for choice in shape.types:
                try:
                    return _built(choice, value)
                except msgspec.ValidationError:
                    continue
        case inspect.DateTimeType() | inspect.DateType(), str():
            return msgspec.convert(value, datetime if isinstance(shape, inspect.DateTimeType) else date)
        case (
            (inspect.StrType() | inspect.LiteralType(), str())
            | (inspect.IntType() | inspect.LiteralType(), int())
            | (inspect.FloatType(), int() | float())
            | (inspect.BoolType(), bool())
            | (inspect.NoneType(), None)
            | (inspect.AnyType(), _)
        ):
            return value
    raise msgspec.ValidationError(f"Expected {type(shape).__name__}, got {type(value).__name__}")
