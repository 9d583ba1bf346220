"""BM25's constants, and terms as the numbers that the postings hold."""

import hashlib

K1 = 1.2
# Weak length normalisation: memories are short, and a longer one usually does say more.
B = 0.25


def term_number(term: str) -> int:
    """Fixed-width, so a term of any length fits the index and no word is left in its inner pages."""
    return int.from_bytes(hashlib.blake2b(term.encode(), digest_size=8).digest(), "big", signed=True)
