"""The rows that the text projection holds for a subject."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import asdict

from lorelog.domain.bm25 import term_number
from lorelog.domain.codec import StoredEvent, streams_of
from lorelog.domain.delivery.triggers import cues_of
from lorelog.domain.entries import Findable, Passage, entry_of, metadata_record, passages_of
from lorelog.domain.events import Recorded
from lorelog.domain.evolution import evolve
from lorelog.domain.facets import facets_of
from lorelog.domain.space import Space
from lorelog.domain.state import Memory, Session, State
from lorelog.domain.text.analyser import query_terms, terms

TABLES = ("entries", "past_versions", "cues", "sessions", "passages")


@dataclass
class _Rows:
    entries: list[Any] = field(default_factory=list)
    past_versions: list[Any] = field(default_factory=list)
    cues: list[Any] = field(default_factory=list)
    sessions: list[Any] = field(default_factory=list)
    passages: list[Any] = field(default_factory=list)
    current: set[tuple[int, int]] = field(default_factory=set)


class Rows(NamedTuple):
    # Each table's, as a JSON array.
    json: dict[str, str]
    # The subjects that have one.
    entries: list[int]
    # The (subject, passage) pairs that the subjects now have.
    current: set[tuple[int, int]]


def project_stored(
    spaces: Mapping[int, Space], stored: list[StoredEvent], start: int, known: set[tuple[int, int]]
) -> Rows:
    """For another process. Decoded here, since a record would spell out the defaults of a state that was pickled."""
    return project(spaces, streams_of(stored).values(), start, known)


def project(
    spaces: Mapping[int, Space], streams: Iterable[list[Recorded]], start: int, known: set[tuple[int, int]]
) -> Rows:
    """The subjects' rows, without the versions that ended before `start` or a note's passages in `known`."""
    rows = _Rows()
    for stream in streams:
        _project(rows, spaces[stream[0].space], stream, start, known)
    encoded = {table: msgspec.json.encode(getattr(rows, table)).decode() for table in TABLES}
    return Rows(encoded, [entry.subject for entry in rows.entries], rows.current)


def _project(
    rows: _Rows, space: Space, stream: list[Recorded], start: int, known: set[tuple[int, int]]
) -> None:
    state: State | None = None
    for recorded in stream:
        if isinstance(state, Memory) and recorded.position >= start:
            rows.past_versions.append(_past_version(space, state, until=recorded.position))
        state = evolve(state, recorded)
    if isinstance(state, Memory):
        rows.cues += [{"subject": state.subject, "cue": cue} for cue in cues_of(space, state.fields)]
    if isinstance(state, Session):
        rows.sessions.append(asdict(state) | {"space": space.space})
    elif isinstance(state, Findable):
        passages = passages_of(space, state)
        rows.entries.append(entry := entry_of(space, state, passages.values()))
        tag_terms = dict.fromkeys(query_terms("\n".join(entry.tags)), 1)
        for number, passage in passages.items():
            rows.current.add((state.subject, number))
            # A memory's tags are among its passages' terms, and may have changed.
            if isinstance(state, Memory) or (state.subject, number) not in known:
                indexed = _indexed(passage, tag_terms)
                indexed["disclosed_at"] = entry.occurred_at if passage.disclosure else None
                rows.passages.append(
                    {"subject": state.subject, "passage": number, "space": space.space, **indexed}
                )


def _past_version(space: Space, memory: Memory, until: int) -> dict[str, Any]:
    return {
        **{
            name: getattr(memory, name)
            for name in ("subject", "position", "created_at", "updated_at", "occurred_at")
        },
        "space": space.space,
        "until": until,
        "weight": memory.fields.weight,
        "facets": facets_of(space, memory),
        "record": metadata_record(memory),
    }


def _indexed(passage: Passage, tag_terms: Mapping[str, int]) -> dict[str, Any]:
    counts = Counter[str]() if passage.is_trigger else Counter(terms(passage.indexed)) | Counter(tag_terms)
    return asdict(passage) | {
        "terms": [term_number(term) for term in counts],
        "counts": list(counts.values()),
        "length": counts.total(),
    }
