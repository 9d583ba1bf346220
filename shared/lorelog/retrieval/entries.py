"""Loads the text of chosen entries. Whatever an index says, one that is gone or has expired is dropped here."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from msgspec.structs import replace

from lorelog.domain.entries import Findable, state_of
from lorelog.domain.expiry import as_it_stands, has_expired
from lorelog.domain.graph import both_hold
from lorelog.domain.limits import PREVIEW
from lorelog.domain.state import Insight, Memory, Message
from lorelog.domain.turns import is_short_answer, question_in
from lorelog.retrieval.presentation import hit, statement
from lorelog.stores.eventlog.reader import HEAD, load_ids, load_states
from lorelog.stores.postgres import Transaction, statements
from lorelog.stores.vector_search import Pair
from lorelog_client.wire.finding import Hit, Statement

SQL = statements(__file__)


class Choice(NamedTuple):
    subject: int
    score: float = 1.0
    passage: int | None = None
    explain: dict[str, float] | None = None
    later: tuple["Choice", ...] = ()
    # The superseded memory that the query matched in its place.
    via: int | None = None


class Shelf(NamedTuple):
    """Where entries are taken from."""

    now: datetime
    as_of: int = HEAD
    # Also those that have expired, which a timed job is yet to archive.
    archived: bool = False
    # The names to give them, where they come from several spaces.
    spaces: Mapping[int, str] = {}


class _Loaded(NamedTuple):
    state: Findable
    passage: str | None
    # The name of its space, if that is to be told.
    space: str | None


async def load_entries(tx: Transaction, subjects: Sequence[int], shelf: Shelf) -> dict[int, Findable]:
    loaded = await _load(tx, [Choice(subject) for subject in subjects], shelf)
    return {subject: loaded[subject, None].state for subject in subjects if (subject, None) in loaded}


async def load_hits(
    tx: Transaction, choices: Sequence[Choice], shelf: Shelf, *, replaced: bool = False
) -> dict[int, Hit]:
    """By subject, in the order of `choices`. With `replaced`, each shows what it superseded."""
    return {choice.subject: hit for choice, hit in await load_chosen(tx, choices, shelf, replaced=replaced)}


async def load_chosen(
    tx: Transaction,
    choices: Sequence[Choice],
    shelf: Shelf,
    *,
    replaced: bool = False,
    whole_up_to: int = PREVIEW,
) -> list[tuple[Choice, Hit]]:
    """A text longer than `whole_up_to` is shown as the passage that was chosen."""
    loaded = await _load(tx, [*choices, *(each for choice in choices for each in choice.later)], shelf)
    memories = {state.subject: state for state, *_ in loaded.values() if isinstance(state, Memory)}
    ids = await load_ids(tx, [memory.replaced_by for memory in memories.values()])
    before = {
        choice.subject: [each for each in dict.fromkeys([memory.supersedes, choice.via]) if each]
        for choice in choices
        if replaced and (memory := memories.get(choice.subject))
    }
    earlier = await load_entries(tx, [each for subjects in before.values() for each in subjects], shelf)
    found = [(choice, each) for choice in choices if (each := loaded.get((choice.subject, choice.passage)))]
    questions = await _questions(tx, [each.state for _, each in found])
    hits = []
    for choice, (state, passage, space) in found:
        if isinstance(state, Insight):
            continue
        shown = hit(state, choice.score, passage, ids, shelf.now, whole_up_to)
        later = filter(None, (loaded.get((each.subject, each.passage)) for each in choice.later))
        shown = replace(
            shown,
            space=space,
            explain=choice.explain,
            question=questions.get(choice.subject),
            later=[
                replace(statement(newer, text, whole_up_to), space=its_space)
                for newer, text, its_space in later
                if isinstance(newer, Message)
                or (isinstance(newer, Memory) and newer.fields.status == "active")
                if newer.occurred_at > shown.occurred_at and not both_hold(state, newer)
            ],
            replaced=[
                statement(older, None)
                for older in map(earlier.get, before.get(choice.subject, []))
                if isinstance(older, Memory) and older.fields.status == "superseded"
                if not has_expired(older.fields, shelf.now)
            ],
        )
        hits.append((choice, shown))
    return hits


async def made_whole(tx: Transaction, hits: Mapping[int, Hit]) -> dict[int, Hit]:
    """Those that are memories, with all of their text. The read model keeps only the start of a long one."""
    return {
        subject: replace(hits[subject], content=state.fields.content, truncated=False)
        for subject, state in (await load_states(tx, hits)).items()
        if isinstance(state, Memory)
    }


async def _questions(tx: Transaction, states: Sequence[Findable]) -> dict[int, Statement]:
    """What the short answers among these are to."""
    answers = {
        s.subject: s.fields for s in states if isinstance(s, Message) and is_short_answer(s.fields.content)
    }
    rows = await tx.fetch(SQL["turns_before"], subjects=list(answers)) if answers else []
    # From the log, since a question ends its turn and the read model keeps only the start.
    turns = await load_states(tx, [before for _, before in rows if before])
    return {
        subject: Statement(
            id=turn.id, content=asked, occurred_at=turn.occurred_at, truncated=asked != turn.fields.content
        )
        for subject, before in rows
        if isinstance(turn := turns.get(before), Message) and turn.fields.role != answers[subject].role
        if (asked := question_in(turn.fields.content, answers[subject].content))
    }


async def _load(tx: Transaction, choices: Sequence[Choice], shelf: Shelf) -> dict[Pair, _Loaded]:
    if not choices:
        return {}
    subjects, passages = zip(*{(choice.subject, choice.passage) for choice in choices}, strict=True)
    rows = await tx.fetch(SQL["load"], subjects=subjects, passages=passages, now=shelf.now)
    past = {} if shelf.as_of == HEAD else await load_states(tx, subjects, shelf.as_of)
    loaded: dict[Pair, _Loaded] = {}
    for row in rows:
        state, text = state_of(row["record"]), row["text"]
        if shelf.as_of != HEAD:
            if not isinstance(then := past.get(state.subject), Findable):
                continue
            state, text = then, text if then.position == state.position else None
        elif isinstance(state, Memory) and (standing := as_it_stands(state, shelf.now)) is not state:
            if not shelf.archived:
                continue
            state = standing
        loaded[state.subject, row["passage"]] = _Loaded(state, text, shelf.spaces.get(row["space"]))
    return loaded
