"""A person's profile: what they have disclosed, quoted. It is worked out on reading, so forgetting reaches it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import asdict

from lorelog.app.call import Call
from lorelog.delivery.cues import find_cued
from lorelog.delivery.page import Page
from lorelog.domain.budgets import MAX_PINS
from lorelog.domain.delivery.triggers import Fit, Moment, due
from lorelog.domain.profile import TIERS, Line, fitting
from lorelog.domain.ranking.inputs import Scale
from lorelog.domain.state import Memory
from lorelog.domain.text.disclosures import Disclosure
from lorelog.retrieval.browse import find_pins
from lorelog.retrieval.candidates import Candidates
from lorelog.retrieval.entries import Choice, Shelf, load_chosen, load_entries, made_whole
from lorelog.retrieval.filters import filter_of
from lorelog.retrieval.later import with_later
from lorelog.retrieval.sources import Source
from lorelog.retrieval.view import View, current_view
from lorelog.stores.eventlog.reader import HEAD
from lorelog.stores.postgres import Transaction, statements
from lorelog.stores.vector_search import VectorSearch
from lorelog_client.wire.delivery import GetProfile, Profile, ProfileLine, Section
from lorelog_client.wire.finding import Hit, Situated

SQL = statements(__file__)
HEADINGS: dict[Section, str] = {
    "instruction": "Standing instructions:",
    "pinned": "Pinned:",
    "constraint": "To respect in every answer:",
    "fact": "About the user:",
    "taste": "Their tastes:",
}
_SECTIONS: dict[Disclosure, Section] = {
    Disclosure.ALLERGY: "constraint",
    Disclosure.CONDITION: "constraint",
    Disclosure.INSTRUCTION: "instruction",
    Disclosure.AVERSION: "constraint",
    Disclosure.FACT: "fact",
    Disclosure.TASTE: "taste",
}
MAX_OF_A_KIND = 100
MAX_LINKED, NEWEST_COMPARED = 12, 20
# Of the page: what no number of directives and pins takes from an allergy.
_KEPT_FOR_CONDITIONS = 0.25
# In bytes. By this it is judged how many lines could fit.
_SHORT_LINE = 60


class Stretch(NamedTuple):
    """Which disclosures to take: those outside a thread, or those of its turns from `first` to `last`."""

    thread: int | None = None
    inside: bool = False
    first: int = 0
    last: int = HEAD


async def get_profile(call: Call, request: GetProfile, *, vectors: VectorSearch) -> Profile:
    view = await current_view(call, "vectors")
    page = Page(request.budget, list(HEADINGS.values()))
    async with call.reading() as tx:
        source = source_of(view, Situated())
        await Profiler(tx, page, [source], Shelf(call.clock()), vectors.scale(view.vectors)).write(page.room)
    lines = [
        ProfileLine(**asdict(hit), section=section)
        for section, heading in HEADINGS.items()
        for hit in page.hits(heading)
    ]
    return Profile(results=lines, text=page.text(), omitted=page.omitted, degraded=view.degraded)


def source_of(view: View, place: Situated) -> Source:
    return Source(view, filter_of(view.space, place, ["memory", "message"], ["active"], unasked=True))


@dataclass(frozen=True)
class Profiler:
    tx: Transaction
    page: Page
    sources: Sequence[Source]
    shelf: Shelf
    scale: Scale | None

    async def write(self, room: int, but_thread: int | None = None) -> None:
        """Only directives and pins go beyond `room`. Nothing here depends on the thread that is left out."""
        page, end = self.page, self.page.room - room
        lines = await self._lines(Stretch(but_thread), room)
        conditions = sum(line.size for line in lines if line.kind <= Disclosure.CONDITION)
        kept = min(conditions and conditions + _SHORT_LINE, int(page.room * _KEPT_FOR_CONDITIONS))
        orders = await self._orders()
        chosen = fitting(lines, room)
        sections = orders | {
            Choice(line.subject, passage=line.passage): _SECTIONS[line.kind] for line in chosen
        }
        hits = await self._hits(list(sections), lines, but_thread)
        for choice, hit in hits:
            if choice in orders:
                page.add(HEADINGS[sections[choice]], hit, spare=kept)
        end = max(0, min(end, page.room - kept))
        for choice, hit in hits:
            if choice not in orders:
                page.add(HEADINGS[sections[choice]], hit, spare=end)
        page.omitted += len({line.text for line in lines}) - len(chosen)

    async def write_stretch(self, heading: str, stretch: Stretch, room: int) -> None:
        """Without `later`: the newer turns of a conversation are here too, or in the model's window."""
        end, lines = self.page.room - room, await self._lines(stretch, room)
        choices = [Choice(line.subject, passage=line.passage) for line in fitting(lines, room)]
        for _, hit in await load_chosen(self.tx, choices, self.shelf, whole_up_to=0):
            self.page.add(heading, hit, spare=end)

    async def _lines(self, stretch: Stretch, room: int) -> list[Line]:
        rows = [
            row
            for view, wanted in self.sources
            for row in await self.tx.fetch(
                SQL["disclosed"],
                **asdict(wanted),
                **stretch._asdict(),
                space=view.space.space,
                kinds=[kind for tier in TIERS for kind in tier],
                most=min(MAX_OF_A_KIND, 1 + max(0, room) // _SHORT_LINE),
            )
        ]
        rows.sort(key=lambda row: (row["disclosed_at"], row["subject"], row["passage"]), reverse=True)
        return [Line(Disclosure(row["kind"]), row["subject"], row["passage"], row["text"]) for row in rows]

    async def _orders(self) -> dict[Choice, Section]:
        """The directives that a session would start with, and then the pins."""
        opening = Moment(
            event="session-start", path=None, symbols=frozenset(), commands=[], now=self.shelf.now
        )
        cued = await find_cued(self.tx, self.sources, opening)
        entries = await load_entries(self.tx, cued[:MAX_OF_A_KIND], self.shelf)
        orders: dict[Choice, Section] = {
            Choice(subject): "instruction"
            for subject, each in entries.items()
            if isinstance(each, Memory)
            and each.fields.kind == "directive"
            and due(each.fields, opening, Fit())
        }
        for subject in (await find_pins(self.tx, self.sources))[:MAX_PINS]:
            orders.setdefault(Choice(subject), "pinned")
        return orders

    async def _hits(
        self, choices: list[Choice], lines: list[Line], but_thread: int | None
    ) -> list[tuple[Choice, Hit]]:
        """The first get their `later`, which is looked for among the newest `lines`, and by rare words."""
        candidates = Candidates(self.sources, self.shelf.now)
        pool: list[Choice | Line] = [*choices[:MAX_LINKED], *lines[:NEWEST_COMPARED]]
        await candidates.load(self.tx, [(each.subject, each.passage) for each in pool])
        linked = await with_later(
            self.tx, candidates, choices[:MAX_LINKED], self.scale, but_thread=but_thread, strict=True
        )
        hits = await load_chosen(self.tx, [*linked, *choices[MAX_LINKED:]], self.shelf, whole_up_to=0)
        # Half a directive could mislead.
        cut = {choice.subject: hit for choice, hit in hits if hit.truncated and hit.kind == "directive"}
        whole = await made_whole(self.tx, cut)
        return [(choice._replace(later=()), whole.get(choice.subject, hit)) for choice, hit in hits]
