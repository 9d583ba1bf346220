"""Gets vectors from an OpenAI-compatible `/embeddings` endpoint."""

import asyncio
import random
from collections.abc import Sequence

import httpx
import msgspec
from msgspec import Struct

from lorelog.domain.errors import SetupError
from lorelog.embedder.protocol import EmbedderError, Misconfigured, Vector, unit_vector
from lorelog.settings import Settings

# A query has someone waiting, and recall can answer by keyword without it.
_QUERY_ATTEMPTS = 2
_PASSAGE_ATTEMPTS = 5
_FIRST_PAUSE_SECONDS = 0.1
# Within the 8,192 tokens that hosted models take, even at a token a byte.
_MAX_BYTES = 8000
# Servers disagree on how to say that a batch is too large.
_MAYBE_TOO_LARGE = {400, 413, 422}
_WORTH_RETRYING = {408, 429, 500, 502, 503, 504}
_ADVICE = {
    401: "Check LORELOG_EMBEDDING_API_KEY.",
    403: "Check LORELOG_EMBEDDING_API_KEY.",
    404: "Check LORELOG_EMBEDDING_URL and the model's name.",
}


class _Embedding(Struct):
    embedding: list[float]
    index: int = 0


class _Reply(Struct):
    data: list[_Embedding]


class EndpointEncoder:
    def __init__(self, model: str, settings: Settings) -> None:
        # No default address: memories must never go to a third party that nobody named.
        if not model or not settings.embedding_url.startswith(("http://", "https://")):
            raise SetupError(
                "An endpoint needs LORELOG_EMBEDDING_MODEL=openai:NAME and LORELOG_EMBEDDING_URL=https://…/v1."
            )
        key = settings.embedding_api_key
        try:
            self._client = httpx.AsyncClient(
                base_url=settings.embedding_url.rstrip("/").removesuffix("/embeddings"),
                headers={"Authorization": f"Bearer {key}"} if key else {},
                timeout=None,
            )
        except (httpx.InvalidURL, UnicodeError):
            raise SetupError("LORELOG_EMBEDDING_URL or LORELOG_EMBEDDING_API_KEY is malformed.") from None
        self._model = model
        self._batch = settings.embedding_batch
        self._query_seconds = settings.embedding_query_seconds
        self._batch_seconds = settings.embedding_batch_seconds

    async def embed_query(self, text: str) -> Vector:
        return _vectors(await self._post([text], _QUERY_ATTEMPTS, self._query_seconds), 1)[0]

    async def embed_passages(self, texts: Sequence[str]) -> list[Vector]:
        vectors: list[Vector] = []
        size = self._batch
        while batch := texts[len(vectors) : len(vectors) + size]:
            response = await self._post(batch, _PASSAGE_ATTEMPTS, self._batch_seconds)
            if response.status_code in _MAYBE_TOO_LARGE and len(batch) > 1:
                size = len(batch) // 2
            else:
                vectors += _vectors(response, len(batch))
        # Kept only on success: one refused text says nothing about the server's limit.
        self._batch = size
        return vectors

    async def close(self) -> None:
        await self._client.aclose()

    async def _post(self, texts: Sequence[str], attempts: int, seconds: float) -> httpx.Response:
        body = {"model": self._model, "input": list(map(_acceptable, texts)), "encoding_format": "float"}
        try:
            async with asyncio.timeout(seconds):
                for attempt in range(attempts - 1):
                    pause = _FIRST_PAUSE_SECONDS * 2**attempt * random.uniform(0.5, 1)
                    try:
                        response = await self._client.post("embeddings", json=body)
                    except httpx.TransportError:
                        pass
                    else:
                        pause = max(pause, _retry_after(response))
                        if response.status_code not in _WORTH_RETRYING or pause >= seconds:
                            return response
                    await asyncio.sleep(pause)
                return await self._client.post("embeddings", json=body)
        except TimeoutError:
            raise EmbedderError(f"The embedding endpoint gave no vectors within {seconds:g} s.") from None
        except httpx.HTTPError as error:
            raise EmbedderError(f"Can't reach the embedding endpoint ({type(error).__name__}).") from None


def _acceptable(text: str) -> str:
    return text.encode(errors="replace")[:_MAX_BYTES].decode(errors="ignore") or " "


def _retry_after(response: httpx.Response) -> float:
    try:
        return float(response.headers.get("retry-after", "0"))
    except ValueError:
        return 0


def _vectors(response: httpx.Response, expected: int) -> list[Vector]:
    # The body stays out of every message: servers quote the input in their errors.
    status = response.status_code
    if status in _ADVICE:
        raise Misconfigured(f"The embedding endpoint answered {status}. {_ADVICE[status]}")
    if not response.is_success:
        raise EmbedderError(f"The embedding endpoint answered {status}.")
    try:
        data = msgspec.json.decode(response.content, type=_Reply).data
    except msgspec.DecodeError:
        raise EmbedderError("The embedding endpoint's reply is not a list of embeddings.") from None
    if len(data) != expected:
        raise EmbedderError(f"The embedding endpoint gave {len(data)} vectors for {expected} texts.")
    return [unit_vector(each.embedding) for each in sorted(data, key=lambda each: each.index)]
