"""The models that this process has loaded. Which one to use is for a vector generation to say."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

from lorelog.config.settings import Settings
from lorelog.domain.errors import SetupError
from lorelog.stores.embeddings import Embedder, EmbedderError, Misconfigured, load_embedder


class Embedders:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._loads: dict[str, asyncio.Task[Embedder]] = {}
        self._unused: set[str] = set()

    async def get(self, model: str) -> Embedder:
        load = self._loads.get(model)
        if load is None or (load.done() and load.exception()):
            load = self._loads[model] = asyncio.create_task(load_embedder(model, self._settings))
        try:
            # Shielded, so that a caller who stops waiting doesn't cancel the load for everyone.
            return await asyncio.shield(load)
        except SetupError as error:
            raise Misconfigured(str(error)) from error

    def loaded(self, model: str) -> Embedder | None:
        load = self._loads.get(model)
        return load.result() if load and load.done() and not load.exception() else None

    async def keep_only(self, models: Iterable[str]) -> None:
        """Unload the others. One is spared the first time, since a call may still be using it."""
        unused = self._loads.keys() - set(models)
        expired, self._unused = unused & self._unused, unused
        await self._unload(expired)

    async def close(self) -> None:
        await self._unload(list(self._loads))

    async def _unload(self, models: Iterable[str]) -> None:
        for load in [self._loads.pop(model) for model in models]:
            load.cancel()
            with suppress(asyncio.CancelledError, EmbedderError, SetupError):
                await (await load).close()
