"""What recall's indexes hold for a memory, a message, a note or an insight."""

from collections.abc import Collection, Iterator
from datetime import datetime

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from lorelog.domain.decay import decay_floor
from lorelog.domain.events import MemoryFields
from lorelog.domain.facets import NOTE_CATEGORY, NOTE_KIND, facets_of
from lorelog.domain.identity import thread_number
from lorelog.domain.limits import PREVIEW
from lorelog.domain.space import Space
from lorelog.domain.state import Insight, Memory, Message, Note, type_of
from lorelog.domain.text.analyser import words
from lorelog.domain.text.disclosures import LONGEST_STATEMENT, Disclosure, disclosures_in, saved_about_someone
from lorelog.domain.text.passages import split
from lorelog.domain.weights import WEIGHTS

Findable = Memory | Message | Note | Insight
# A write of up to this many passages is embedded ahead of any backlog.
SMALL_WRITE = 48
_RECORD = msgspec.json.Decoder(Findable)


class Entry(Struct, kw_only=True):
    """A row of `entries`."""

    subject: int
    space: int
    position: int
    type: str
    created_at: datetime
    updated_at: datetime
    occurred_at: datetime
    facets: list[int]
    record: str
    passages: int
    weight: float = WEIGHTS["normal"]
    decay_floor: float = 1.0
    status: str = "active"
    category: str = NOTE_CATEGORY
    kind: str = NOTE_KIND
    pinned: bool = False
    emotional: bool = False
    tags: list[str] = []
    phrases: list[str] = []
    thread: int | None = None
    session_id: str | None = None
    parent: int | None = None
    observations: int | None = None
    role: str | None = None


class Passage(Struct, frozen=True, kw_only=True):
    title: str | None
    text: str
    is_trigger: bool = False
    disclosure: Disclosure | None = None

    @property
    def indexed(self) -> str:
        return f"{self.title}\n{self.text}" if self.title else self.text


def entry_of(space: Space, state: Findable, passages: Collection[Passage]) -> Entry:
    entry = Entry(
        subject=state.subject,
        space=space.space,
        position=state.position,
        type=type_of(state),
        created_at=state.created_at,
        updated_at=state.updated_at,
        occurred_at=state.updated_at,
        facets=facets_of(space, state, {each.disclosure for each in passages}),
        record=record_of(state),
        passages=len(passages),
    )
    match state:
        case Memory(fields=fields):
            shared = ("weight", "status", "category", "kind", "pinned", "emotional", "tags", "session_id")
            return replace(
                entry,
                occurred_at=state.occurred_at,
                decay_floor=decay_floor(fields),
                phrases=[phrase_form(phrase) for phrase in _phrases(state) if words(phrase)],
                thread=None if fields.thread is None else space.number("thread", fields.thread),
                **{name: getattr(fields, name) for name in shared},
            )
        case Message(fields=message):
            thread = thread_number(space, message.thread)
            return replace(entry, occurred_at=message.occurred_at, thread=thread, role=message.role)
        case Note():
            return replace(entry, session_id=state.fields.session_id, parent=state.session)
        case Insight():
            return replace(entry, weight=state.confidence, observations=state.observations)


def record_of(state: Findable) -> str:
    return msgspec.json.encode(_shortened(state)).decode()


def metadata_record(memory: Memory) -> str:
    """As much of a record as a request's `metadata` filter reads."""
    return msgspec.json.encode({"fields": {"metadata": memory.fields.metadata}}).decode()


def state_of(record: str) -> Findable:
    state: Findable = _RECORD.decode(record)
    return state


def passages_of(space: Space, state: Findable) -> dict[int, Passage]:
    """By digest: a passage that an edit leaves alone keeps its number, and so its postings and vector."""
    return {
        space.number("passage", state.subject, passage.is_trigger, passage.indexed): passage
        for passage in _passages(state)
    }


def phrase_form(text: str) -> str:
    """One text contains another as a phrase exactly when it does so in this form."""
    return f" {' '.join(words(text))} "


def _passages(state: Findable) -> Iterator[Passage]:
    disclosure = None
    match state:
        case Message(fields=message) if message.role == "user":
            yield from (Passage(title=None, text=t, disclosure=d) for t, d in disclosures_in(message.content))
            return
        case Message(fields=message):
            title, text = None, message.content
        case Memory(fields=memory):
            title, text, disclosure = memory.title, memory.content, _disclosure(memory)
            yield from (Passage(title=None, text=phrase, is_trigger=True) for phrase in _phrases(state))
        case Note(fields=note):
            title, text = note.name, note.content
        case Insight(fields=insight):
            title, text = None, f"{insight.pattern}\n{insight.cause}\n{insight.solution}"
    yield from (
        Passage(title=title, text=text[start:end], disclosure=disclosure) for start, end in split(text)
    )


def _disclosure(memory: MemoryFields) -> Disclosure | None:
    """None for what is about work, is for some moments only, or has nobody behind it."""
    if (
        memory.kind not in ("finding", "reference")
        or memory.provenance == "auto"
        or memory.status != "active"
    ):
        return None
    if len(memory.content) > LONGEST_STATEMENT or not all(isinstance(each, str) for each in memory.triggers):
        return None
    by_category = {"preference": Disclosure.TASTE, "person": Disclosure.FACT}
    return saved_about_someone(memory.content) or by_category.get(memory.category)


def _phrases(memory: Memory) -> list[str]:
    return [trigger for trigger in memory.fields.triggers if isinstance(trigger, str)]


def _shortened(state: Findable) -> Findable:
    if isinstance(state, Insight):
        return state
    # One character more than is shown, to tell that there is more.
    return replace(state, fields=replace(state.fields, content=state.fields.content[: PREVIEW + 1]))
