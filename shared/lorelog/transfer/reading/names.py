"""Other products' names for a memory's fields, and people's."""

from typing import Any, get_args

from lorelog.domain.errors import Invalid
from lorelog.transfer.reading.raw import Remarks, field_name
from lorelog.transfer.rows import MemoryBody, Origin
from lorelog_client.wire.values import Category, Kind

# The first of these that a row has is its text.
CONTENT_NAMES = ("content", "memory", "text", "note", "notes", "body", "description")
_FIELDS = {*MemoryBody.__struct_fields__, *Origin.__struct_fields__, "space"}
_SYNONYMS = {
    "emotional_flag": "emotional",
    "agent_id": "agent",
    "tag": "tags",
    "date": "occurred_at",
    "created": "created_at",
    "updated": "updated_at",
    **dict.fromkeys(CONTENT_NAMES[1:], "content"),
}
_MEM0 = {"user_id": "space", "run_id": "thread", "categories": "tags"}
# What a product works out from the rest, by a field that gives the product away. These alone are left out.
_DERIVED = {
    "memory": {"hash", "score"},
    "content_hash": {"content_hash", "embedding", "export_source", "created_at_iso", "updated_at_iso"},
    "effective_weight": {"effective_weight", "position", "warning", "truncated"},
}
_USUAL = {"type": "memory", "memory_type": "note"}
_PRODUCTS = {"emotional_flag": "mnemonic", "memory": "mem0", "content_hash": "mcp-memory-service"}


def our_name(heading: str) -> str:
    name = heading if heading in _FIELDS else field_name(heading)
    return _SYNONYMS.get(name, name)


def is_field(heading: str) -> bool:
    return our_name(heading) in _FIELDS


def product_of(values: dict[str, Any]) -> str | None:
    return next((product for mark, product in _PRODUCTS.items() if mark in values), None)


def under_our_names(
    values: dict[str, Any], remarks: Remarks, *, one_space: bool
) -> tuple[dict[str, Any], dict[str, Any]]:
    """The row's fields, and the values that Lorelog has no field for."""
    ours = {name: value for name, value in values.items() if name in _FIELDS}
    others = [(field_name(name), name, value) for name, value in values.items() if name not in _FIELDS]
    is_mem0 = any(name == "memory" for name, _, _ in others)
    synonyms = _SYNONYMS | (_MEM0 if is_mem0 else {})
    # No product writes these in a table, so there they are someone's own columns.
    marks = [] if remarks.format == "csv" else _DERIVED.keys() & values.keys()
    derived = {name for mark in marks for name in _DERIVED[mark]}
    extra = {}
    for name, spelled, value in sorted(others, key=lambda other: _precedence(other[0])):
        field = name if name in _FIELDS else synonyms.get(name)
        if name == "truncated" and value is True:
            raise Invalid("Its content was cut short for a list. Take it from an export instead.")
        if field and field not in ours and not (one_space and name == "user_id"):
            ours[field] = value
        elif name == "memory_type" and value in get_args(Category) and "category" not in ours:
            ours["category"] = value
        elif name == "memory_type" and value in get_args(Kind) and "kind" not in ours:
            ours["kind"] = value
        elif name not in derived and not _says_nothing(name, value):
            extra[spelled] = value
            remarks.note(f"{spelled[:60]!r} is not a field of a memory, so it is kept in `metadata`.")
    return ours, extra


def _precedence(name: str) -> int:
    return -1 if name in _FIELDS else CONTENT_NAMES.index(name) if name in CONTENT_NAMES else 0


def _says_nothing(name: str, value: object) -> bool:
    return value in (None, "", [], {}) or (
        isinstance(value, str) and name in _USUAL and _USUAL[name] == field_name(value)
    )
