"""Gives hits their `later`: looks among a recall's candidates, and among what shares a rare word with a hit."""

from collections.abc import Sequence

from lorelog.domain.ranking.inputs import Candidate, Scale
from lorelog.domain.ranking.later import later_statements
from lorelog.retrieval.candidates import Candidates
from lorelog.retrieval.entries import Choice
from lorelog.stores.postgres import Transaction, statements

SQL = statements(__file__)
# A word is rare if no more passages than this have it.
RARE = 5
# From the start of a passage, where it names its subject.
WORDS_READ = 16
# Less would hardly move a link, and isn't worth loading a passage for.
LEAST_SHARED = 0.5
FOR_EACH_HIT = 2


async def with_later(
    tx: Transaction,
    candidates: Candidates,
    choices: Sequence[Choice],
    scale: Scale | None,
    *,
    but_thread: int | None = None,
    strict: bool = False,
) -> list[Choice]:
    """`strict` is for candidates that no query has narrowed, among which a shared name is enough to look alike."""
    await candidates.load(tx, [(choice.subject, choice.passage) for choice in choices])
    own = [candidates.own(choice.subject, choice.passage) for choice in choices]
    hits = [each for each in own if each and each.is_statement]
    if not hits:
        return list(choices)
    rows = await tx.fetch(
        SQL["rare_words"],
        spaces=[hit.space for hit in hits],
        thread=but_thread,
        subjects=[hit.subject for hit in hits],
        passages=[hit.passage for hit in hits],
        times=[hit.occurred_at for hit in hits],
        words=WORDS_READ,
        rare=RARE,
        least=LEAST_SHARED,
        most=FOR_EACH_HIT,
    )
    await candidates.load(tx, [(row["subject"], row["passage"]) for row in rows])
    rare = {(row["older"], row["subject"]): row["count"] for row in reversed(rows)}
    later = later_statements(hits, candidates.texts(), rare, scale, strict=strict)
    return [
        choice._replace(later=_choices(later.get((its.subject, its.passage), []))) if its else choice
        for choice, its in zip(choices, own, strict=True)
    ]


def _choices(statements: Sequence[Candidate]) -> tuple[Choice, ...]:
    return tuple(Choice(each.subject, passage=each.passage) for each in statements)
