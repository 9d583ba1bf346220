"""Reads and embeds a query. That is a recall's longest step, so it starts before the space has been looked at."""

import asyncio
from typing import NamedTuple

import structlog

from lorelog.call import Call
from lorelog.domain.ranking.inputs import Reading
from lorelog.domain.ranking.question import Question, read_question
from lorelog.embedder import EmbedderError
from lorelog.queries.sampling import last_sample
from lorelog.samples import Sample

logger = structlog.get_logger()
# Of a long prompt. Only trigger phrases are looked for in the rest.
READ_CHARACTERS = 8192


class Begun(NamedTuple):
    question: Question
    # Gives None if the embedder failed.
    reading: asyncio.Task[Reading | None]


class Inquiry:
    """Guesses that the space is as the last recall found it, and starts again if it isn't. Must be closed."""

    def __init__(self, call: Call, query: str) -> None:
        self.query = query.strip()
        self._core = call.core
        self._begun: dict[tuple[str, frozenset[str]], Begun] = {}
        guess = last_sample(call)
        if self.query and guess and call.core.embedders.has(guess.generation.model):
            self.begin(guess)

    def begin(self, sample: Sample) -> Begun:
        model = sample.generation.model
        regulars = sample.regulars if self._core.settings.ranking.named else frozenset()
        if (model, regulars) not in self._begun:
            self.close()
            question = read_question(self.query[:READ_CHARACTERS], self._core.clock(), regulars)
            reading = asyncio.create_task(self._embed(model, question.to_embed))
            self._begun = {(model, regulars): Begun(question, reading)}
        return self._begun[model, regulars]

    def close(self) -> None:
        for begun in self._begun.values():
            begun.reading.cancel()

    async def _embed(self, model: str, text: str) -> Reading | None:
        try:
            async with asyncio.timeout(self._core.settings.vector_search_seconds):
                embedder = await self._core.embedders.get(model)
                return Reading(await embedder.embed_query(text), embedder.model.scale)
        except (EmbedderError, TimeoutError) as error:
            logger.warning("recall_degraded", cause=str(error) or "timed out")
            return None
