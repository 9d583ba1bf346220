"""Fuses the evidence of both indexes into one score."""

from collections.abc import Sequence

from msgspec import Struct

MEANING_SHARE = 0.5


class Candidate(Struct, frozen=True, kw_only=True):
    """One passage, with all that is known of it."""

    subject: int
    passage: int | None
    keywords: float
    cosine: float | None
    triggered: bool
    weight: float
    effective_weight: float
    pinned: bool


class Ranked(Struct, frozen=True):
    subject: int
    passage: int | None
    score: float
    parts: dict[str, float]


def rank(candidates: Sequence[Candidate], related: float) -> list[Ranked]:
    """Each relevant subject's best passage, best first. `related` is the least cosine that counts."""
    # The floor comes first, since normalising always makes a winner.
    kept = [c for c in candidates if c.triggered or c.keywords > 0 or (c.cosine or 0) >= related]
    top_keywords = max((c.keywords for c in kept), default=0) or 1
    top_cosine = max(max((c.cosine or 0 for c in kept), default=0), related + 0.2)
    floor = related - 0.1
    best: dict[int, Ranked] = {}
    for c in kept:
        meaning = max(0.0, ((c.cosine or 0) - floor) / (top_cosine - floor))
        parts = {
            "meaning": 0.85 * MEANING_SHARE * meaning,
            "keywords": 0.85 * (1 - MEANING_SHARE) * c.keywords / top_keywords,
        }
        if c.triggered:
            parts["trigger"] = 0.85 - sum(parts.values())
        relevance = sum(parts.values())
        parts["importance"] = relevance * (0.08 * c.weight + 0.01 * c.effective_weight)
        parts["pinned"] = relevance * 0.08 * c.pinned
        parts = {name: round(part, 4) for name, part in parts.items()}
        ranked = Ranked(c.subject, c.passage, round(sum(parts.values()), 4), parts)
        if c.subject not in best or ranked.score > best[c.subject].score:
            best[c.subject] = ranked
    return sorted(best.values(), key=lambda ranked: (ranked.score, ranked.subject), reverse=True)
