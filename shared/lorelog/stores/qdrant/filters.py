"""A recall's filter, in the form that Qdrant's REST API takes."""

from collections.abc import Sequence
from typing import Any

from lorelog.domain.chain import microseconds
from lorelog.domain.facets import Filter

Condition = dict[str, Any]


def whole_filter(space: str, wanted: Filter, skip: Sequence[int]) -> Condition:
    # Those that turn away the most come first.
    must = [_is("space", space), *_period(wanted), *(_is("facets", facet) for facet in wanted.every)]
    must += [_any("facets", group) for group in (wanted.shelves, *filter(None, [wanted.reaches]))]
    must += [] if wanted.among is None else [_any("subject", wanted.among)]
    skip = [*wanted.besides, *skip]
    return {"must": must, "must_not": [_any("subject", skip)] if skip else None}


def loose_filter(space: str, wanted: Filter) -> Condition:
    """Passes all that the whole one does. A facet is keyed by its space's secret, and so can stand for the space."""
    facets = [*wanted.every, *(wanted.shelves if len(wanted.shelves) == 1 else [])]
    return {
        "must": [*_period(wanted), *([_is("facets", facet) for facet in facets] or [_is("space", space)])]
    }


def _period(wanted: Filter) -> list[Condition]:
    period = {"gte": microseconds(wanted.since), "lte": microseconds(wanted.until)}
    return [{"key": "occurred_at", "range": period}] if wanted.is_dated else []


def _is(key: str, value: str | int) -> Condition:
    return {"key": key, "match": {"value": value}}


def _any(key: str, values: Sequence[int]) -> Condition:
    return {"key": key, "match": {"any": values}}
