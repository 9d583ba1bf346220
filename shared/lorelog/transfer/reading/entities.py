"""The graph of the reference MCP memory server: observations become memories, and relations their links."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from lorelog.domain.errors import Invalid
from lorelog.domain.limits import Limits
from lorelog.transfer.reading.raw import Place, Raw, field_name

FORMAT = "mcp-server-memory"
ABOUT = "about"
# Relations wait in memory for their entity. Any beyond these become memories of their own.
MOST_HELD = 50_000
NAME_LENGTH = 200


class Entities:
    """`see` must have been through the whole file before `rows` is."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._links: dict[str, dict[Place, dict[str, str]]] = defaultdict(dict)
        self._names: set[str] = set()
        self._held = 0

    def see(self, raw: Raw) -> bool:
        """Whether the row is part of such a graph."""
        match _part(raw), raw.values:
            case "entity", {"name": str(name)} if len(self._names) < MOST_HELD and _is_name(name):
                self._names.add(name)
            case "relation", dict(values) if self._held < MOST_HELD and (relation := _relation(values)):
                source, link = relation
                # One link is kept for the entity itself.
                if len(self._links[source]) < self._limits.links - 1:
                    self._links[source][raw.place] = link
                    self._held += 1
        return _part(raw) is not None

    def rows(self, raw: Raw) -> Iterator[Raw]:
        match _part(raw), raw.values:
            case "entity", dict(values):
                yield from (Raw(raw.place, memory) for memory in self._observations(values))
            case "relation", dict(values):
                if not (relation := _relation(values)):
                    yield Raw(
                        raw.place,
                        Invalid("A relation needs `from`, `to` and `relationType`, each a short text."),
                    )
                    return
                source, link = relation
                if source not in self._names or raw.place not in self._links.get(source, ()):
                    content = f"{source} {link['relation']} {link['to']}"
                    yield Raw(
                        raw.place, {"content": content, "links": [{"to": source, "relation": ABOUT}, link]}
                    )
            case _:
                yield raw

    def _observations(self, entity: dict[str, Any]) -> Iterator[dict[str, Any] | Invalid]:
        name, observations = entity.get("name"), entity.get("observations") or []
        if not _is_name(name) or not isinstance(observations, list):
            yield Invalid(
                f"An entity needs a `name` of up to {NAME_LENGTH} characters, and a list of `observations`."
            )
            return
        others = {
            key: value
            for key, value in entity.items()
            if key not in ("type", "name", "observations", "entityType")
        }
        described = {"entity": name} | (
            {"entity_type": entity["entityType"]} if entity.get("entityType") else {}
        )
        if len(str(others | described)) > 10 * self._limits.metadata_bytes:
            # Each observation would be given them, and so go through them all only to be refused.
            yield Invalid(
                "Its other fields are too large to keep as `metadata` (LORELOG_MAX_METADATA_BYTES)."
            )
            return
        links = [{"to": name, "relation": ABOUT}, *self._links.get(str(name), {}).values()]
        for observation in observations or [name]:
            yield {"content": observation, "title": name, "links": links, "metadata": others | described}


def _part(raw: Raw) -> str | None:
    if (
        isinstance(raw.values, Invalid)
        or raw.type != "memory"
        or "content" in raw.values
        or "memory" in raw.values
    ):
        return None
    if "observations" in raw.values or "relationType" in raw.values:
        return "entity" if "observations" in raw.values else "relation"
    named = field_name(str(raw.values.get("type", "")))
    return named if named in ("entity", "relation") else None


def _relation(values: dict[str, Any]) -> tuple[str, dict[str, str]] | None:
    match values:
        case {"from": str(source), "to": str(to), "relationType": str(relation)} if (
            _is_name(source) and _is_name(to) and _is_name(relation) and len(relation) <= 100
        ):
            return source, {"to": to, "relation": relation}
    return None


def _is_name(name: object) -> bool:
    return isinstance(name, str) and bool(name.strip()) and len(name) <= NAME_LENGTH and "\0" not in name
