"""A ledger in a folder."""

import asyncio
import os
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TypeVar

from lorelog.domain.errors import Unavailable
from lorelog.runtime.disk import sync

T = TypeVar("T")


@dataclass(frozen=True)
class Folder:
    root: Path

    async def put(self, name: str, content: bytes) -> None:
        await self._run(lambda: self._write(self.root / name, content))

    async def get(self, name: str) -> bytes:
        return await self._run((self.root / name).read_bytes)

    async def names(self, folder: str, most: int | None = None, after: str = "") -> list[str]:
        # Not glob, which passes over a folder that it can't read.
        def refuse(error: OSError) -> None:
            if not isinstance(error, FileNotFoundError):
                raise error

        paths = (
            str(Path(parent, name).relative_to(self.root))
            for parent, _, names in os.walk(self.root / folder, onerror=refuse)
            for name in names
        )
        return await self._run(lambda: list(islice((path for path in paths if path > after), most)))

    def _write(self, path: Path, content: bytes) -> None:
        """On the disk before it returns, since the outbox's copy is deleted next."""
        path.parent.mkdir(parents=True, exist_ok=True)
        descriptor, draft = tempfile.mkstemp(".draft", dir=path.parent)
        try:
            with os.fdopen(descriptor, "wb") as file:
                file.write(content)
                file.flush()
                # It holds no secret, and whoever restores may not be who wrote it.
                os.fchmod(descriptor, 0o644)
                os.fsync(descriptor)
            Path(draft).replace(path)
        finally:
            Path(draft).unlink(missing_ok=True)
        for folder in path.parents:
            if folder.is_relative_to(self.root):
                sync(folder)

    async def _run(self, work: Callable[[], T]) -> T:
        try:
            return await asyncio.to_thread(work)
        except OSError as error:
            raise Unavailable(f"The ledger in {self.root} can't be used: {error.strerror}.") from error
