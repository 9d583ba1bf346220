"""mem0's filters, as the spaces that they can match and a `metadata` condition for each."""

from collections.abc import AsyncIterator, Iterable
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any

from lorelog.app.call import Call
from lorelog.auth.space_names import choose_space
from lorelog.domain.conditions import RecordPath
from lorelog.domain.errors import Invalid, TooLarge
from lorelog.domain.space import tidy
from lorelog.runtime.slices import in_slices
from lorelog.spaces.addresses import id_in
from lorelog.spaces.listing import MAX_LIMIT, list_spaces
from lorelog.stores.postgres import Role
from lorelog_api.mem0.records import APP, Json
from lorelog_client.wire.spaces import ListSpaces, SpaceRecord

# True or False where the user alone decides it.
Condition = Json | bool
MAX_VALUES = 100
_LABELS = {"agent_id": "agent", "run_id": "thread", "session_id": "thread", "app_id": f"metadata.{APP}"}
# Each is the first of its paths that has a value.
_OCCURRED = ("fields.occurred_at", "renewed_at", "created_at")
_TIMES = {
    "created_at": _OCCURRED,
    "timestamp": _OCCURRED,
    "updated_at": ("updated_at",),
    "expiration_date": ("fields.expires_at",),
}
_FIELDS = ("user_id", *_LABELS, *_TIMES, "categories", "metadata", "keywords", "memory_ids")
ANY_MEMORY: Json = {RecordPath("fields.id"): {"is": None}}
# Active, or archived by its date.
ACTIVE_OR_EXPIRED: Json = {
    "OR": [
        {"NOT": {RecordPath("fields.status"): {"is": None}}},
        {RecordPath("fields.status"): {"is": "archived"}, RecordPath("fields.expires_at"): {"is": None}},
    ]
}


async def selections(call: Call, filters: Json, most: int | None = None) -> list[tuple[Call, Json]]:
    """The call in each space that the filters can match, with the condition there."""
    if _values_in(filters) > MAX_VALUES:
        raise TooLarge(
            f"`filters` compares more than {MAX_VALUES} values, apart from users' and memories' ids."
        )
    # So that a bad filter is refused even when there is no space to try it on.
    _condition("", filters)
    if (named := _users(filters)) is None:
        named = set()
        async for space in spaces_of(call):
            named.add(space.name)
            if most and len(named) > most:
                break
    if most and len(named) > most:
        raise Invalid(f"These filters would read more than {most} users. Name a `user_id`.")
    names = {await choose_space(call.db, Role.QUERY, call.key, name) for name in named}
    chosen = [
        (replace(call, space=name), _condition(name, filters)) async for name in in_slices(sorted(names))
    ]
    return [(each, {} if condition is True else condition) for each, condition in chosen if condition]


async def spaces_of(call: Call) -> AsyncIterator[SpaceRecord]:
    cursor = None
    while True:
        page = await list_spaces(call, ListSpaces(limit=MAX_LIMIT, cursor=cursor))
        for space in page.results:
            yield space
        if not (cursor := page.next_cursor):
            return


def _values_in(filters: Any) -> int:
    if isinstance(filters, dict):
        return sum(_values_in(each) for key, each in filters.items() if key not in ("user_id", "memory_ids"))
    return sum(map(_values_in, filters)) if isinstance(filters, list) else 1


def _users(filters: Json) -> set[str] | None:
    """None if any user could match."""
    bounds = []
    for key, value in filters.items():
        if key == "user_id":
            tests = _tests(key, value)
            bounds += [set(_texts(key, each)) for test, each in tests if test in ("eq", "in") and each != "*"]
        elif key == "AND":
            bounds += [each for each in map(_users, _parts(key, value)) if each is not None]
        elif key == "OR" and None not in (each := [*map(_users, _parts(key, value))]):
            bounds.append({name for names in each for name in names or ()})
    return min(bounds, key=len, default=None)


def _condition(user: str, filters: Json) -> Condition:
    return _all([_clause(user, key, value) for key, value in filters.items()])


def _clause(user: str, key: str, value: Any) -> Condition:
    if key in ("AND", "OR", "NOT"):
        parts = [_condition(user, part) for part in _parts(key, value)]
        return _all(parts) if key == "AND" else _any(parts) if key == "OR" else _not(_any(parts))
    if key == "metadata" and isinstance(value, dict) and value:
        return value
    if key not in _FIELDS or key == "metadata":
        raise Invalid(f"`filters`: {key[:40]!r} is not served so. Use AND, OR, NOT, {', '.join(_FIELDS)}.")
    return _all([_test(user, key, test, operand) for test, operand in _tests(key, value)])


def _test(user: str, key: str, test: str, operand: Any) -> Condition:
    if test == "ne":
        return _not(_test(user, key, "eq", operand))
    operands = _texts(key, operand) if test == "in" else _texts(key, [operand])
    if key in _TIMES and test in ("eq", "in", "gt", "gte", "lt", "lte"):
        return _any([_at(_TIMES[key], test, *_span(key, each)) for each in operands])
    if key == "keywords" and test in ("eq", "contains", "icontains"):
        return {RecordPath("fields.content"): {"icontains" if test == "eq" else test: operand}}
    if key == "categories" and test in ("contains", "icontains"):
        return {RecordPath("fields.tags"): {"icontains": operand}}
    if test not in ("eq", "in") or key == "keywords":
        raise Invalid(f"`filters`: {test[:40]!r} is not served for `{key}`.")
    if key == "user_id":
        return operand == "*" or tidy(user) in map(tidy, operands)
    if key == "memory_ids":
        return _any([_is("fields.id", id_in(each)) for each in operands])
    if key == "categories":
        return _any([_is("fields.tags", None if operand == "*" else each.lower()) for each in operands])
    return _any([_is(f"fields.{_LABELS[key]}", None if operand == "*" else each) for each in operands])


def _at(paths: tuple[str, ...], test: str, start: datetime, end: datetime) -> Condition:
    first, *others = paths
    since = partial(_since, first)
    tests = {"gte": since(start), "gt": since(end), "lt": _not(since(start)), "lte": _not(since(end))}
    own = _all([_is(first, None), tests.get(test) or _all([tests["gte"], tests["lte"]])])
    return _any([own, bool(others) and _all([_not(_is(first, None)), _at(tuple(others), test, start, end)])])


def _since(path: str, time: datetime) -> Condition:
    """Times are compared as text, in which a whole second has no fraction and so sorts last."""
    second = time.replace(tzinfo=None).isoformat(timespec="seconds")
    from_then: Json = {RecordPath(path): {"gte": f"{second}.{time.microsecond:06}Z"}}
    return _all([from_then, not time.microsecond or _not(_is(path, f"{second}Z"))])


def _span(key: str, text: str) -> tuple[datetime, datetime]:
    """A date stands for its whole day."""
    try:
        given = datetime.fromisoformat(text)
        start = given.astimezone(UTC) if given.tzinfo else given.replace(tzinfo=UTC)
        return start, start + (timedelta(days=1) if len(text) <= len("2026-05-01") else timedelta.resolution)
    except (ValueError, OverflowError):
        raise Invalid(f"`filters`: `{key}` takes a date or a time, such as 2026-05-01T09:30:00Z.") from None


def _tests(key: str, value: Any) -> Iterable[tuple[str, Any]]:
    if value == {}:
        raise Invalid(f"`filters`: `{key}` has no condition.")
    return value.items() if isinstance(value, dict) else [("in" if isinstance(value, list) else "eq", value)]


def _texts(key: str, value: Any) -> list[str]:
    texts = value if isinstance(value, list) else [value]
    if not all(isinstance(each, str) and each.strip() for each in texts):
        raise Invalid(f"`filters`: `{key}` takes text that is not blank.")
    return texts


def _parts(key: str, value: Any) -> list[Json]:
    parts = value if isinstance(value, list) else [value]
    # An empty one would pass everything, and a filter may be for deleting.
    if not parts or not all(isinstance(part, dict) and part for part in parts):
        raise Invalid(f'`filters`: `{key}` takes a list of conditions, such as [{{"user_id": "ann"}}].')
    if key == "OR" and isinstance(value, dict):
        return [{name: each} for name, each in value.items()]
    return parts


def _is(path: str, value: str | None) -> Condition:
    return {RecordPath(path): {"is": value}}


def _all(parts: list[Condition]) -> Condition:
    open_parts = [part for part in parts if part is not True]
    return False not in parts and ({"AND": open_parts} if open_parts else True)


def _any(parts: list[Condition]) -> Condition:
    open_parts = [part for part in parts if part is not False]
    return True in parts or ({"OR": open_parts} if open_parts else False)


def _not(part: Condition) -> Condition:
    return not part if isinstance(part, bool) else {"NOT": [part]}
