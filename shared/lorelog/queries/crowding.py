"""Keeps one long text from filling all that an index offers."""

from collections.abc import Awaitable, Callable, Sequence

# A subject and one of its passages. None stands for any of them.
Pair = tuple[int, int | None]
ROUNDS = 3
ENOUGH_SUBJECTS = 20


async def uncrowded(search: Callable[[list[int]], Awaitable[Sequence[Pair]]], limit: int) -> list[Pair]:
    """Asks again, skipping the subjects it has, while a full reply holds too few of them."""
    found: list[Pair] = []
    for _ in range(ROUNDS):
        subjects = list({subject for subject, _ in found})
        if len(subjects) >= ENOUGH_SUBJECTS:
            break
        more = await search(subjects)
        found += more
        if len(more) < limit:
            break
    return found
