"""What replies that come in pages have in common."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

Item = TypeVar("Item", covariant=True)


class Page(Protocol):
    @property
    def next_cursor(self) -> str | None: ...


class Results(Page, Protocol[Item]):
    @property
    def results(self) -> Sequence[Item]: ...


def is_last(page: Page) -> bool:
    # The feed gives a cursor even at its end, and says so in `more`.
    return page.next_cursor is None or not getattr(page, "more", True)
