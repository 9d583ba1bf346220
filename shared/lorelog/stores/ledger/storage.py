"""The ledger's pages. One is written whole, and never changed or deleted."""

import asyncio
import hashlib
from collections.abc import AsyncIterator
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Protocol

import msgspec

from lorelog.domain.errors import SetupError
from lorelog.stores.ledger.entries import VERSION, Entry, LedgerPage

READ_TOGETHER = 32


class Storage(Protocol):
    """Each raises `Unavailable`."""

    async def put(self, name: str, content: bytes) -> None: ...

    async def get(self, name: str) -> bytes: ...

    async def names(self, folder: str, most: int | None = None, after: str = "") -> list[str]: ...


@dataclass
class Ledger:
    storage: Storage
    url: str
    wait_seconds: float

    async def append(self, lineage: str, entries: list[Entry]) -> None:
        """Named by its content, so that a second attempt or a second process writes the same page."""
        content = msgspec.json.encode(LedgerPage(version=VERSION, entries=entries))
        await self.storage.put(f"{_stem(lineage, entries[0].at)}-{_digest(content)}.json", content)

    async def knows(self, lineage: str) -> bool:
        return bool(await self.storage.names(lineage, 1))

    async def read(
        self, lineage: str, since: datetime | None = None
    ) -> AsyncIterator[tuple[list[Entry], int, int]]:
        """Entries, a few pages' worth at a time, with how many pages have been read and how many there are."""
        listed = await self.storage.names(lineage, after=_stem(lineage, since) if since else "")
        names = sorted(name for name in listed if name.endswith(".json"))
        for start in range(0, len(names), READ_TOGETHER):
            some = names[start : start + READ_TOGETHER]
            contents = await asyncio.gather(*(self.storage.get(name) for name in some))
            pages = [_page(name, content) for name, content in zip(some, contents, strict=True)]
            yield [entry for page in pages for entry in page.entries], start + len(some), len(names)


def _stem(lineage: str, at: datetime) -> str:
    return f"{lineage}/{at.astimezone(UTC):%Y-%m-%d/%H%M%S}"


def _page(name: str, content: bytes) -> LedgerPage:
    """Skipping one that can't be read could bring back what it says was erased."""
    if not name.endswith(f"-{_digest(content)}.json"):
        raise SetupError(f"The ledger's page {name} is damaged: its content doesn't match its name.")
    try:
        page = msgspec.json.decode(content, type=LedgerPage)
    except msgspec.DecodeError:
        page = None
    if page is None or page.version != VERSION:
        raise SetupError(f"The ledger's page {name} needs a newer Lorelog.")
    return page


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]
