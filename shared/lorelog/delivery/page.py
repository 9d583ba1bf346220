"""The text of a chat's context or of a profile: dated quotes under headings, within a budget."""

from collections.abc import Sequence

from lorelog.delivery.quoting import flat, quoted, size_of, without_client_tags
from lorelog.domain.identity import loosely
from lorelog.domain.turns import CONTEXT_END, CONTEXT_HEADING, is_question
from lorelog.retrieval.presentation import repeats_content
from lorelog_client.wire.finding import Hit, Statement

BYTES_A_TOKEN = 4


class Page:
    """Quotes are added in the order of their worth, and shown under their headings in the order of `headings`."""

    def __init__(self, budget: int, headings: Sequence[str]) -> None:
        self.room = budget * BYTES_A_TOKEN - size_of(CONTEXT_HEADING) - size_of(CONTEXT_END)
        self.omitted = 0
        self._sections: dict[str, list[tuple[Hit, str]]] = {heading: [] for heading in headings}
        self._said: set[str] = set()
        # The ids of the questions that came with their answers.
        self._asked: set[str] = set()

    def add(self, heading: str, hit: Hit, spare: int = 0) -> None:
        """If it fits with its `later`, leaving `spare` bytes. Nothing is said twice."""
        together: list[Hit | Statement] = [*hit.later, hit]
        fresh = [each for each in together if _gist(each, hit) not in self._said]
        if not fresh or (hit.id in self._asked and is_question(hit.content)):
            return
        lines = [_line(each, hit) for each in fresh]
        block = without_client_tags("\n  before that, ".join(lines))
        size = size_of(block) + (0 if self._sections[heading] else size_of(heading))
        if size > self.room - spare:
            self.omitted += 1
            return
        self._sections[heading].append((hit, block))
        self._said.update(_gist(each, hit) for each in fresh)
        self._asked.update([hit.question.id] if hit.question else [])
        self.room -= size

    def least_size(self, text: str) -> int:
        return 0 if loosely(text) in self._said else size_of(f"2000-01-01 user{quoted(text)}")

    def hits(self, heading: str | None = None) -> list[Hit]:
        return [
            hit for name, blocks in self._sections.items() if heading in (None, name) for hit, _ in blocks
        ]

    def text(self) -> str:
        lines = [
            line
            for heading, blocks in self._sections.items()
            if blocks
            for line in (heading, *(block for _, block in blocks))
        ]
        return "\n".join([CONTEXT_HEADING, *lines, CONTEXT_END]) if lines else ""


def _gist(said: Hit | Statement, hit: Hit) -> str:
    """A short answer is the same only if its question is."""
    return loosely(said.content + (hit.question.content if said is hit and hit.question else ""))


def _line(said: Hit | Statement, hit: Hit) -> str:
    facts = [said.occurred_at.date().isoformat()]
    text, asked = said.content, ""
    if said is hit:
        facts += [hit.role or ("saved" if hit.provenance in ("agent", "auto") else "user")]
        facts += [_label(hit.name)] if hit.name else []
        facts += ["expired"] * hit.expired
        if hit.type == "memory" and not repeats_content(hit):
            text = f"{hit.title}: {text}"
        asked = f"\n  in answer to{quoted(hit.question.content)}" if hit.question else ""
    facts += [f"in {_label(said.space)}"] if said.space else []
    return " ".join(facts) + quoted(text) + asked


def _label(name: str) -> str:
    return f"({flat(name).replace('>', '›')[:40]})"
