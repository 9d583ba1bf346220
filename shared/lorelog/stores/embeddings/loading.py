"""Makes the embedder that a model's name stands for."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from lorelog.config.settings import Settings
from lorelog.domain.errors import SetupError
from lorelog.stores.embeddings.calibration import calibrate
from lorelog.stores.embeddings.files import ENDPOINT_PREFIX, fetch_model
from lorelog.stores.embeddings.protocol import Embedder, EmbedderError, Encoder, Misconfigured, Model, Vector
from lorelog.telemetry import metrics, tracing


async def load_embedder(name: str, settings: Settings) -> Embedder:
    """Raises `SetupError` for what the operator must fix, and `EmbedderError` for what may pass."""
    encoder = await asyncio.to_thread(_open_encoder, name, settings)
    try:
        return _CalibratedEncoder(encoder, await calibrate(name, encoder))
    except BaseException as error:
        await encoder.close()
        if isinstance(error, Misconfigured):
            raise SetupError(str(error)) from None
        raise


def _open_encoder(name: str, settings: Settings) -> Encoder:
    # Imported late, so that a process pays the time and memory of only the kind it uses.
    if name.startswith(ENDPOINT_PREFIX):
        from lorelog.stores.embeddings.endpoint import EndpointEncoder

        return EndpointEncoder(name.removeprefix(ENDPOINT_PREFIX), settings)

    from lorelog.stores.embeddings.local import LocalEncoder

    return LocalEncoder(name, fetch_model(name), settings.embedding_threads)


class _CalibratedEncoder:
    def __init__(self, encoder: Encoder, model: Model) -> None:
        self._encoder = encoder
        self.model = model

    async def embed_query(self, text: str) -> Vector:
        with _timed("query", 1):
            return self._checked(await self._encoder.embed_query(text))

    async def embed_passages(self, texts: Sequence[str]) -> list[Vector]:
        with _timed("passages", len(texts)):
            return [self._checked(vector) for vector in await self._encoder.embed_passages(texts)]

    async def close(self) -> None:
        await self._encoder.close()

    def _checked(self, vector: Vector) -> Vector:
        # An endpoint can be pointed at another model while we run.
        if len(vector) != self.model.dimensions:
            raise EmbedderError(f"Expected {self.model.dimensions} dimensions, but got {len(vector)}.")
        return vector


@contextmanager
def _timed(kind: str, texts: int) -> Iterator[None]:
    with (
        tracing.step("embed"),
        metrics.EMBEDDING_SECONDS.labels(kind).time(),
        metrics.EMBEDDING_FAILURES.labels(kind).count_exceptions(EmbedderError),
    ):
        yield
    metrics.TEXTS_EMBEDDED.labels(kind).inc(texts)
