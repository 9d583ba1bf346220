"""A filter in Qdrant's REST form, translated for Edge."""

from typing import Any

import qdrant_edge as edge

from lorelog.domain.errors import Invalid
from lorelog_local.edge.requests import Condition, Filter, Match


def edge_filter(given: Filter) -> edge.Filter:
    return edge.Filter(must=_each(given.must), should=_each(given.should), must_not=_each(given.must_not))


def _each(given: list[Condition] | Condition | None) -> "list[edge.ConditionType] | None":
    if given is None:
        return None
    return [_condition(condition) for condition in (given if isinstance(given, list) else [given])]


def _condition(given: Condition) -> "edge.ConditionType":
    fields = {name for name in given.__struct_fields__ if getattr(given, name) is not None}
    if fields <= {"must", "should", "must_not"}:
        return edge_filter(given)
    if given.has_id is not None and fields == {"has_id"}:
        return edge.HasIdCondition(set(given.has_id))
    if given.key is not None and given.match and fields == {"key", "match"}:
        return edge.FieldCondition(given.key, match=_match(given.match))
    if given.key is not None and (bounds := given.range) and fields == {"key", "range"}:
        return edge.FieldCondition(
            given.key, range=edge.RangeFloat(bounds.gte, bounds.gt, bounds.lte, bounds.lt)
        )
    raise Invalid(f"A condition made of {', '.join(sorted(fields))} is not implemented.")


def _match(given: Match) -> edge.MatchValue | edge.MatchAny:
    if given.value is not None and given.any is None:
        return edge.MatchValue(given.value)
    if given.value is None and given.any is not None and len({type(value) for value in given.any}) <= 1:
        values: list[Any] = given.any
        return edge.MatchAny(values)
    raise Invalid("`match` takes either `value`, or `any` with only strings or only integers.")
