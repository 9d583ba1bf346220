"""The facets that a request asks for."""

from collections.abc import Iterable, Iterator, Sequence, Set
from typing import get_args

from msgspec.structs import replace

from lorelog.domain.conditions import is_equality, predicate
from lorelog.domain.errors import Invalid
from lorelog.domain.facets import (
    EVERYWHERE,
    HEARS_PROMPTS,
    SHELF_OF,
    Facet,
    Filter,
    facet_numbers,
    metadata_facet,
    seeking,
    trait_facets,
)
from lorelog.domain.fields import clean_tags
from lorelog.domain.folders import enclosing_folders
from lorelog.domain.limits import EARLIEST, LATEST
from lorelog.domain.space import Space
from lorelog.domain.state import SubjectType
from lorelog.domain.text.disclosures import Disclosure
from lorelog.domain.values import Status
from lorelog_client.wire.finding import Filtered, Situated


def filter_of(
    space: Space,
    request: Filtered,
    types: Sequence[SubjectType],
    usual: Iterable[Status],
    *,
    unasked: bool = False,
) -> Filter:
    """`usual` are the statuses meant when the request names none. What comes `unasked` must be known to be in scope."""
    statuses = (
        get_args(Status) if request.status == "all" else [request.status] if request.status else list(usual)
    )
    if request.since and request.until and request.since > request.until:
        raise Invalid("`since` is later than `until`, so nothing could match.")
    shelves: list[Facet] = [(subject_type, status) for subject_type in types for status in statuses]
    shelves += [SHELF_OF["assistant"]] if SHELF_OF["user"] in shelves else []
    tags = clean_tags(request.tags)
    equal = {key: value for key, value in request.metadata.items() if is_equality(key, value)}
    others = {key: value for key, value in request.metadata.items() if key not in equal}
    return Filter(
        every=facet_numbers(space, trait_facets(request.category, request.kind, tags, equal)),
        shelves=facet_numbers(space, shelves),
        types=types,
        reaches=facet_numbers(space, _in_view(request, unasked)) if isinstance(request, Situated) else [],
        since=request.since or EARLIEST,
        until=request.until or LATEST,
        tag=next(iter(tags), None),
        condition=predicate(others, lambda *pair: space.number(*metadata_facet(*pair))) if others else None,
    )


def for_prompts(space: Space, wanted: Filter) -> Filter:
    """Only what a prompt can make due, so that nothing else takes its place among the best."""
    return replace(wanted, every=[*wanted.every, space.number(*HEARS_PROMPTS)])


def superseded(space: Space, wanted: Filter) -> Filter:
    return replace(wanted, shelves=[space.number("memory", "superseded")])


def apart_from_replies(space: Space, wanted: Filter) -> tuple[Filter, Filter | None]:
    """What is wanted besides an assistant's turns, and those."""
    shelf = space.number(*SHELF_OF["assistant"])
    others = replace(wanted, shelves=[each for each in wanted.shelves if each != shelf])
    # Every reply would pass these two, and Qdrant takes a millisecond to find that out.
    every = [each for each in wanted.every if each != space.number(*HEARS_PROMPTS)]
    return others, replace(
        wanted, shelves=[shelf], every=every, reaches=[]
    ) if shelf in wanted.shelves else None


def disclosing(space: Space, wanted: Filter, kinds: Set[Disclosure]) -> Filter:
    return replace(wanted, every=[*wanted.every, space.number(*seeking(kinds))])


def checkpoints(space: Space, wanted: Filter) -> Filter:
    return replace(wanted, every=[*wanted.every, space.number("kind", "task")])


def only(space: Space, subjects: list[int]) -> Filter:
    """These, whatever they are like now."""
    shelves = [("memory", status) for status in get_args(Status)] + [
        ("note", "active"),
        ("insight", "active"),
    ]
    return Filter(
        every=[],
        shelves=facet_numbers(space, [*shelves, *SHELF_OF.values()]),
        reaches=[],
        types=("memory", "message", "note", "insight"),
        among=subjects,
    )


def shows_archived(request: Filtered) -> bool:
    return request.status in ("archived", "all")


def narrows(request: Filtered) -> bool:
    given = replace(request, tags=clean_tags(request.tags))
    return any(getattr(given, name) for name in Filtered.__struct_fields__)


def _in_view(request: Situated, unasked: bool) -> Iterator[Facet]:
    yield EVERYWHERE
    if request.conversation:
        yield "conversation", request.conversation
    if request.branch:
        yield "branch", request.branch
    elif not unasked:
        yield ("some-branch",)
    if request.path:
        yield from (("folder", folder) for folder in enclosing_folders(request.path))
    elif not unasked:
        yield ("some-folder",)
