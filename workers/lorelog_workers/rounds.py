"""One round of a timed job, in which no tenant's backlog or failure holds up another's share."""

from collections import deque
from collections.abc import Awaitable, Callable, Iterable

# Does a bounded share of the work. One that returns True goes to the back for another.
Turn = Callable[[], Awaitable[bool | None]]


async def run_round(turns: Iterable[Turn]) -> None:
    """A turn that fails waits for the next round. Its error is raised once the others are done."""
    waiting, failure = deque(turns), None
    while waiting:
        turn = waiting.popleft()
        try:
            if await turn():
                waiting.append(turn)
        except Exception as error:
            failure = error
    if failure:
        raise failure
