"""Loads all that ranking wants to know of the passages that the indexes offer, and of the turns around them."""

from collections.abc import Sequence
from datetime import datetime
from itertools import pairwise

from asyncpg import Record
from msgspec.structs import asdict, replace

from lorelog.domain.bm25 import Statistics, term_number
from lorelog.domain.decay import decayed
from lorelog.domain.ranking.inputs import Candidate
from lorelog.domain.ranking.threads import REACH
from lorelog.domain.turns import is_short_answer, only_asks
from lorelog.retrieval.filters import superseded
from lorelog.retrieval.sources import Source
from lorelog.stores.postgres import Transaction, statements
from lorelog.stores.vector_search import Pair

SQL = statements(__file__)
# From the top of each offer: the candidates whose neighbouring turns are loaded too.
SEEDS, MESSAGE_SEEDS = 15, 6
# Of the chains of replacements that one recall follows.
MAX_LINKS = 256
_NO_TERMS = Statistics(passages=0, mean_length=0, frequencies={})


class Candidates:
    """Filled an offer at a time, so that the keywords' can load while the query is still being embedded."""

    def __init__(self, sources: Sequence[Source], now: datetime, statistics: Statistics = _NO_TERMS) -> None:
        self.statistics, self._sources, self._now = statistics, sources, now
        self._weights = {term: statistics.weight(term) for term in statistics.frequencies}
        self._terms = [term_number(term) for term in self._weights]
        self._loaded: dict[Pair, Candidate] = {}
        self._stand_ins: list[Candidate] = []
        # For a subject in a thread, the one just before it there.
        self._previous: dict[int, int] = {}

    async def add(self, tx: Transaction, best: Sequence[Pair], others: Sequence[Pair] = ()) -> None:
        await self.load(tx, [*best, *others])
        seeds = {
            (each.thread, each.subject)
            for place, each in enumerate(self.passing(best)[:SEEDS])
            if each.thread is not None and (place < MESSAGE_SEEDS or not each.role)
        }
        if seeds:
            threads, subjects = zip(*seeds, strict=True)
            rows = await tx.fetch(SQL["turns_around"], threads=threads, subjects=subjects, reach=REACH)
            self._previous |= {later: earlier for (window,) in rows for earlier, later in pairwise(window)}
            await self.load(tx, [(subject, None) for (window,) in rows for subject in window])

    async def add_replacements(self, tx: Transaction, offered: Sequence[Pair]) -> None:
        """Each of these superseded passages then counts as one of the memory at the end of its chain."""
        sources = [Source(view, superseded(view.space, wanted)) for view, wanted in self._sources]
        outdated = await self._fetch(tx, list(dict.fromkeys(offered)), sources)
        if not outdated:
            return
        rows = await tx.fetch(
            SQL["replacements"], subjects=[each.subject for each in outdated], most=MAX_LINKS
        )
        links = {row["subject"]: row["replaced_by"] for row in rows}
        ends = [(old, end) for old in outdated if (end := _end_of_chain(links, old.subject))]
        await self.load(tx, [(end, None) for _, end in ends])
        self._stand_ins = [
            replace(
                new,
                text=old.text,
                vector=old.vector,
                bm25=old.bm25,
                matched=old.matched,
                is_trigger=old.is_trigger,
                via=old.subject,
            )
            for old, end in ends
            if (new := self.own(end))
        ]

    def own(self, subject: int, passage: int | None = None) -> Candidate | None:
        """That passage of the subject's text, or else any."""
        found = self._loaded.get((subject, passage))
        if found and not found.is_trigger:
            return found
        return next((each for each in self.texts() if each.subject == subject), None)

    def texts(self) -> list[Candidate]:
        return [each for each in self._loaded.values() if not each.is_trigger]

    def passing(self, offered: Sequence[Pair]) -> list[Candidate]:
        """The others failed the filter, or are gone."""
        return [self._loaded[pair] for pair in offered if pair in self._loaded]

    def all(self) -> list[Candidate]:
        turns: dict[int, int] = {}
        for later, earlier in sorted(self._previous.items()):
            turns[later] = turns.get(earlier, _lone_turn(earlier)) + 1
        for candidate in self._loaded.values():
            candidate.turn = turns.get(candidate.subject, candidate.turn)
        return [*self._loaded.values(), *self._stand_ins]

    async def load(self, tx: Transaction, offered: Sequence[Pair]) -> None:
        pairs = {pair: None for pair in offered if pair[1] is not None and pair not in self._loaded}
        covered = {each.subject for each in self.texts()} | {subject for subject, _ in pairs}
        pairs |= {(subject, None): None for subject, _ in offered if subject not in covered}
        for each in await self._fetch(tx, list(pairs), self._sources):
            self._loaded[each.subject, each.passage] = each

    async def _fetch(
        self, tx: Transaction, pairs: Sequence[Pair], sources: Sequence[Source]
    ) -> list[Candidate]:
        found: list[Candidate] = []
        for view, wanted in sources:
            if not (pairs := [pair for pair in pairs if pair[0] not in wanted.besides]):
                break
            subjects, passages = zip(*pairs, strict=True)
            rows = await tx.fetch(
                SQL["load"],
                **asdict(wanted),
                space=view.space.space,
                generation=view.vectors.generation,
                subjects=subjects,
                passages=passages,
                terms=self._terms,
                now=self._now,
            )
            flat, sloped = self.statistics.flat, self.statistics.sloped
            found += [self._candidate(row, view.space.space, flat + sloped * row["length"]) for row in rows]
        return found

    def _candidate(self, row: Record, space: int, damping: float) -> Candidate:
        bm25, matched, role = 0.0, [], row["role"]
        for (term, weight), count in zip(self._weights.items(), row["counts"], strict=True):
            if count:
                bm25 += weight * count / (count + damping)
                matched.append(term)
        return Candidate(
            subject=row["subject"],
            passage=row["passage"],
            text=row["text"],
            vector=row["vector"],
            bm25=bm25,
            matched=frozenset(matched),
            occurred_at=row["occurred_at"],
            thread=row["thread"],
            turn=_lone_turn(row["subject"]),
            weight=row["weight"],
            effective_weight=decayed(row["weight"], row["decay_floor"], row["idle_days"], row["accesses"]),
            pinned=row["pinned"],
            is_trigger=row["is_trigger"],
            is_insight=row["is_insight"],
            is_statement=row["is_statement"] or (role == "user" and not only_asks(row["text"])),
            space=space,
            role=role,
            is_short_answer=bool(role) and row["passages"] <= 2 and is_short_answer(row["text"]),
            disclosure=row["disclosure"],
        )


def _end_of_chain(links: dict[int, int | None], start: int) -> int | None:
    """None where the chain is broken, or goes in a circle."""
    subject: int | None = start
    for _ in range(len(links) + 1):
        if subject is None or subject not in links:
            return subject
        subject = links[subject]
    return None


def _lone_turn(subject: int) -> int:
    """Far from every other subject's, since what lies between them is not known."""
    return subject * 1000
