"""The `metadata` filter, translated to an SQL/JSON path predicate for Postgres to apply to a record.

Equality is looked up among the record's facets, given as `$facets`, so it means the same inside an `OR`.
"""

from collections.abc import Callable, Mapping
from typing import Any

import msgspec

from lorelog.domain.errors import Invalid

_ORDERINGS = {"gt": ">", "gte": ">=", "lt": "<", "lte": "<="}
_OPERATORS = ("eq", "ne", *_ORDERINGS, "in", "nin", "contains", "icontains")
_CONNECTIVES = ("AND", "OR", "NOT")
# The facet that a record has if this key holds this value.
FacetOf = Callable[[str, Any], int]


class RecordPath(str):
    """In place of a key, another part of the record, such as `fields.agent`. No request can hold one."""


def is_equality(key: str, value: Any) -> bool:
    return not (_connective(key, value) or (isinstance(value, dict) and value))


def predicate(wanted: Mapping[str, Any], facet_of: FacetOf) -> str:
    return _joined("&&", [_clause(key, value, facet_of) for key, value in wanted.items()])


def _connective(key: str, value: Any) -> str | None:
    """`or` and `$or` are taken for `OR` only before conditions, since either may be a key."""
    name = key.removeprefix("$").upper()
    holds_conditions = any(isinstance(each, dict) for each in (value if isinstance(value, list) else [value]))
    return name if name in _CONNECTIVES and (key == name or holds_conditions) else None


def _clause(key: str, value: Any, facet_of: FacetOf) -> str:
    if connective := _connective(key, value):
        parts = value if isinstance(value, list) else [value]
        # An empty one would pass everything, and a filter may be for forgetting.
        if not parts or not all(isinstance(part, dict) and part for part in parts):
            raise Invalid(f'`metadata`: `{key}` takes a list of conditions, such as [{{"wood": "oak"}}].')
        if connective == "OR" and isinstance(value, dict):
            parts = [{name: each} for name, each in value.items()]
        joined = _joined("&&" if connective == "AND" else "||", [predicate(part, facet_of) for part in parts])
        return f"!{joined}" if connective == "NOT" else joined
    tests = {"eq": value} if is_equality(key, value) else value
    return _joined("&&", [_test(key, name.removeprefix("$"), each, facet_of) for name, each in tests.items()])


def _test(key: str, operator: str, operand: Any, facet_of: FacetOf) -> str:
    # Inside `exists`, a missing key or a value of another type fails the test, where outside it would be unknown.
    held = f"$.{key}" if isinstance(key, RecordPath) else f"$.fields.metadata.{_literal(key)}"
    match operator, operand:
        case "is", _ if isinstance(key, RecordPath):
            # It has no facet. Null stands for any value.
            return f"exists({held} ? (@ {'!=' if operand is None else '=='} {_literal(operand)}))"
        case "eq" | "ne", _:
            return _test(key, "in" if operator == "eq" else "nin", [operand], facet_of)
        case "in" | "nin", list():
            any_of = _joined("||", [f"$facets[*] == {facet_of(key, each)}" for each in operand] or ["0 == 1"])
            return any_of if operator == "in" else f"!{any_of}"
        case "contains" | "icontains", str():
            flags = "q" if operator == "contains" else "qi"
            return f'exists({held} ? (@ like_regex {_literal(operand)} flag "{flags}"))'
        case _, int() | float() | str() if operator in _ORDERINGS and not isinstance(operand, bool):
            return f"exists({held} ? (@ {_ORDERINGS[operator]} {_literal(operand)}))"
        case _ if operator in _OPERATORS:
            takes = "a number or a string" if operator in _ORDERINGS else "a string"
            raise Invalid(
                f"`metadata`: `{operator}` takes {'a list' if operator in ('in', 'nin') else takes}."
            )
    raise Invalid(
        f"`metadata`: {operator[:40]!r} is no operator. Use {', '.join(_OPERATORS)}, "
        f'or {", ".join(_CONNECTIVES)} around conditions. To match a whole object, write {{"eq": {{…}}}}.'
    )


def _joined(connective: str, parts: list[str]) -> str:
    return f"({f' {connective} '.join(parts)})"


def _literal(value: str | float | None) -> str:
    """A path's strings and numbers are written as JSON's are."""
    return msgspec.json.encode(value).decode()
