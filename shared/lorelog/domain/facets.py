"""Filters. An entry has a set of facets and a request asks for some, both as keyed digests.

Postgres and Qdrant hold the same numbers, so they always agree and Qdrant never sees text.
To make a field filterable, give it a facet in `trait_facets`.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from datetime import datetime
from typing import Any

import msgspec
from msgspec import Struct

from lorelog.domain.delivery.triggers import hears_prompts
from lorelog.domain.events import MemoryFields
from lorelog.domain.folders import anchored_folders
from lorelog.domain.limits import EARLIEST, LATEST
from lorelog.domain.space import Space
from lorelog.domain.state import Insight, Memory, Message, Note
from lorelog.domain.text.disclosures import FOR_ADVICE, PLANS, Disclosure
from lorelog.domain.values import Category, Kind

Facet = tuple[str, ...]
NOTE_CATEGORY: Category = "general"
NOTE_KIND: Kind = "reference"
EVERYWHERE = ("everywhere",)
HEARS_PROMPTS = ("hears-prompts",)
# An assistant's turns have a shelf of their own, so that they can be searched apart.
SHELF_OF = {"user": ("message", "active"), "assistant": ("reply", "active")}


class Filter(Struct, frozen=True, kw_only=True):
    """An entry passes with all of `every`, one of `shelves`, and one of `reaches` unless that is empty."""

    every: list[int]
    shelves: list[int]
    reaches: list[int]
    # Those that `shelves` are of, by which Postgres can find the entries sooner.
    types: Sequence[str] = ("memory", "note", "insight")
    since: datetime = EARLIEST
    until: datetime = LATEST
    # One of the tags that `every` asks for, by which Postgres can find the entries sooner.
    tag: str | None = None
    # What `metadata` asks beyond equality. Only Postgres can apply it, and `admits` doesn't.
    condition: str | None = None
    # The only subjects that may pass, where Postgres has had to work them out. `admits` doesn't apply it.
    among: list[int] | None = None
    # Subjects to leave out. Only recall's searches and its candidates apply it.
    besides: Sequence[int] = ()

    @property
    def is_dated(self) -> bool:
        return (self.since, self.until) != (EARLIEST, LATEST)

    def admits(self, facets: Iterable[int], occurred_at: datetime) -> bool:
        return self.admits_facets(facets) and self.since <= occurred_at <= self.until

    def admits_facets(self, facets: Iterable[int]) -> bool:
        held = set(facets)
        shelved = not held.isdisjoint(self.shelves) and not (self.reaches and held.isdisjoint(self.reaches))
        return shelved and held.issuperset(self.every)


def facets_of(
    space: Space, state: Memory | Message | Note | Insight, disclosed: Set[Disclosure | None] = frozenset()
) -> list[int]:
    """`disclosed` is by a message's passages."""
    facets: list[Facet]
    match state:
        case Memory(fields=f):
            facets = [("memory", f.status), *trait_facets(f.category, f.kind, f.tags, f.metadata), *_reach(f)]
            facets += [HEARS_PROMPTS] if hears_prompts(f) else []
        case Message(fields=message):
            facets = [SHELF_OF[message.role], *trait_facets(None, None, [], message.metadata)]
            facets += [EVERYWHERE, HEARS_PROMPTS]
            facets += [seeking(kinds) for kinds in (FOR_ADVICE, PLANS) if disclosed & kinds]
        case Note():
            facets = [("note", "active"), *trait_facets(NOTE_CATEGORY, NOTE_KIND, [], {}), EVERYWHERE]
        case Insight():
            facets = [("insight", "active"), EVERYWHERE, HEARS_PROMPTS]
    return facet_numbers(space, facets)


def seeking(kinds: Set[Disclosure]) -> Facet:
    """Of a message that discloses something of one of these kinds."""
    return "discloses", *sorted(kind.name for kind in kinds)


def trait_facets(
    category: str | None, kind: str | None, tags: list[str], metadata: Mapping[str, Any]
) -> Iterator[Facet]:
    if category:
        yield "category", category
    if kind:
        yield "kind", kind
    yield from (("tag", tag) for tag in tags)
    yield from (metadata_facet(key, value) for key, value in metadata.items())


def metadata_facet(key: str, value: Any) -> Facet:
    return "metadata", key, msgspec.json.encode(_canonical(value), order="sorted").decode()


def _reach(fields: MemoryFields) -> list[Facet]:
    match fields.scope:
        case "branch":
            return [("branch", fields.branch or ""), ("some-branch",)]
        case "session":
            return [("conversation", fields.conversation or "")]
        case "path-subtree":
            return [*(("folder", folder) for folder in anchored_folders(fields)), ("some-folder",)]
        case "workspace" | "repo":
            return [EVERYWHERE]


def _canonical(value: Any) -> Any:
    """JSON has one kind of number: 2.0 equals 2."""
    match value:
        case float() if value.is_integer():
            return int(value)
        case list():
            return [_canonical(item) for item in value]
        case dict():
            return {key: _canonical(item) for key, item in value.items()}
        case _:
            return value


def facet_numbers(space: Space, facets: Iterable[Facet]) -> list[int]:
    return list(dict.fromkeys(space.number(*facet) for facet in facets))
