"""What a memory is joined to in the knowledge graph, and how much each kind of edge says."""

import math
from collections.abc import Iterable, Mapping

import msgspec
from msgspec import Struct

from lorelog.domain.entries import phrase_form
from lorelog.domain.events import MemoryFields
from lorelog.domain.folders import anchored_paths
from lorelog.domain.space import Space
from lorelog.domain.state import PUBLIC_ID, Memory, State
from lorelog.domain.text.analyser import words
from lorelog.domain.text.common_words import is_common
from lorelog.domain.text.entities import entities, entity_key
from lorelog.domain.values import Link

MEMORY = "memory"
MENTION = ""
# The relation of a link that says: these two look alike, but neither outdates or repeats the other.
ALSO_HOLDS = "also holds"
# An edge that the caller stated outweighs any that was inferred.
STATED, MENTIONED, SIMILAR, SAME_SESSION = 0.9, 0.7, 0.5, 0.4
FADE_PER_STEP = 0.5
MAX_SIMILAR = 5


class StoredEdge(Struct, frozen=True, kw_only=True):
    subject: int
    node: int
    relation: str
    kind: str
    name: str


def names_a_memory(target: str) -> bool:
    """Any other target of a link is an entity, or else the id that a memory was imported with."""
    return target.startswith("mem_")


def both_hold(one: State, other: State) -> bool:
    return any(
        isinstance(source, Memory) and Link(to=target.id, relation=ALSO_HOLDS) in source.fields.links
        for source, target in ((one, other), (other, one))
    )


def has_name(text: str, name: str) -> bool:
    """An everyday word is a name only where it has a capital."""
    parts = words(name)
    is_plain = all(map(is_common, parts))
    return phrase_form(name) in phrase_form(text) and (not is_plain or name.strip().title() in text)


def longer_names(name: str, edges: Iterable[StoredEdge]) -> list[str]:
    part = phrase_form(name)
    names = {phrase_form(edge.name): edge.name for edge in edges if edge.kind == "name"}
    return sorted(each for form, each in names.items() if part in form and part != form)


def entity_node(space: Space, name: str) -> int:
    return space.number("entity", entity_key(name))


def memory_node(space: Space, memory_id: str) -> int:
    return space.number("memory", memory_id)


def edges_of(space: Space, subject: int, fields: MemoryFields) -> list[StoredEdge]:
    named: list[tuple[str, str, str]] = [(MENTION, "tag", tag) for tag in fields.tags]
    named += [(MENTION, "path", path) for path in anchored_paths(fields)]
    named += [
        (MENTION, entity.kind, entity.name) for entity in entities(f"{fields.title or ''}\n{fields.content}")
    ]
    named += [
        (link.relation, MEMORY if names_a_memory(link.to) else "name", link.to) for link in fields.links
    ]
    # Whether a memory has such an id can change, so readers drop the edges that lead nowhere.
    named += [(link.relation, MEMORY, link.to) for link in fields.links if PUBLIC_ID.fullmatch(link.to)]
    edges: dict[tuple[int, str], StoredEdge] = {}
    for relation, kind, name in named:
        node = memory_node(space, name) if kind == MEMORY else entity_node(space, name)
        edges.setdefault(
            (node, relation), StoredEdge(subject=subject, node=node, relation=relation, kind=kind, name=name)
        )
    return list(edges.values())


def edges_as_json(space_of: Mapping[int, Space], memories: Iterable[Memory]) -> str:
    edges = [edge for m in memories for edge in edges_of(space_of[m.subject], m.subject, m.fields)]
    return msgspec.json.encode(edges).decode()


def shared(strength: float, others: int) -> float:
    """An edge that many memories have says less about any two of them."""
    return strength / math.sqrt(max(1, others))


def closeness_score(strengths: Iterable[float], depth: int) -> float:
    """From 0 to 1. Each further edge closes part of the remaining gap."""
    return round((1 - math.prod(1 - strength for strength in strengths)) * FADE_PER_STEP ** (depth - 1), 4)
