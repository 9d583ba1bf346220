"""The spaces that a read draws on: the request's own, and any that it names beside."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from lorelog.app.call import Call
from lorelog.auth.space_names import choose_space
from lorelog.domain.errors import Forbidden
from lorelog.domain.facets import Filter
from lorelog.domain.space import tidy
from lorelog.retrieval.view import View, current_view
from lorelog.stores.postgres import Role
from lorelog.stores.postgres.generations import ProjectionName


class Source(NamedTuple):
    """Facets are keyed by space, so each has a filter of its own."""

    view: View
    wanted: Filter


async def views_of(call: Call, further: Sequence[str], *, embedded: bool) -> list[View]:
    """The request's own comes first."""
    if call.key.space is not None and any(tidy(name) != tidy(call.key.space) for name in further):
        raise Forbidden("This key is bound to one space, so `spaces` can't name another.")
    names = dict.fromkeys(
        [call.space, *[await choose_space(call.db, Role.QUERY, call.key, n) for n in further]]
    )
    # Whoever connected a model to one user's space didn't mean it to read another's.
    if len(names) > 1 and call.by_model and call.names_space:
        raise Forbidden("This connection is for one space, so `spaces` can't name another.")
    also: list[ProjectionName] = ["vectors"] if embedded else []
    return [await current_view(replace(call, space=name), *also) for name in names]


def names_of(views: Sequence[View]) -> dict[int, str]:
    return {view.space.space: view.space.name for view in views}


def degraded_of(views: Sequence[View]) -> list[str]:
    return list(dict.fromkeys(each for view in views for each in view.degraded))
