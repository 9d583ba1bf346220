"""The full-text index: BM25 over the postings."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import asdict

from lorelog.database import Transaction, statements
from lorelog.domain import bm25
from lorelog.domain.facets import Filter
from lorelog.domain.space import Space

SQL = statements(__file__)


class KeywordMatch(Struct, frozen=True):
    subject: int
    passage: int
    score: float
    weight: float
    pinned: bool


async def match_keywords(
    tx: Transaction, space: Space, terms: Sequence[str], wanted: Filter, limit: int
) -> list[KeywordMatch]:
    if not terms:
        return []
    numbers = [bm25.term_number(term) for term in terms]
    rows = await tx.fetch(
        SQL["bm25"], **asdict(wanted), space=space.space, terms=numbers, k_one=bm25.K1, b=bm25.B, limit=limit
    )
    return [KeywordMatch(**row) for row in rows]
