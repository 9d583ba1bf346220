"""Searches Qdrant, over aiohttp.

Through qdrant-client a search took 2 to 3 ms longer, and the API 48 MiB more. httpx alone added 1.4 ms.
"""

import ssl
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import aiohttp
import msgspec
import structlog
from yarl import URL

from lorelog.config.settings import Settings
from lorelog.domain.chain import microseconds
from lorelog.domain.facets import Filter
from lorelog.stores.embeddings import Vector
from lorelog.stores.qdrant.points import TIMEOUT_SECONDS, VectorsUnavailable, pair_of, space_key
from lorelog.telemetry import tracing

logger = structlog.get_logger()
# Where qdrant-client goes when the URL has no port.
USUAL_PORT = 6333
# A scan reads 8-bit copies. Callers score what it offers again, from the copies in Postgres.
_PARAMETERS = {"hnsw_ef": 512, "quantization": {"rescore": False}}


class _Point(msgspec.Struct):
    id: str


class _Points(msgspec.Struct):
    points: list[_Point]


class _Reply(msgspec.Struct):
    result: _Points


class Searcher:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def of_tenant(self, collection: str, tenant: int) -> "TenantSearcher":
        return TenantSearcher(self, collection, tenant)

    async def close(self) -> None:
        if "_http" in vars(self):
            await self._http.close()

    async def send(self, method: str, path: str, body: object = None) -> bytes:
        """For requests that change nothing."""
        try:
            # Once more on a new connection: kept ones die when Qdrant restarts.
            with suppress(aiohttp.ServerDisconnectedError, ConnectionResetError):
                return await self._send(method, path, body)
            return await self._send(method, path, body)
        except (aiohttp.ClientError, TimeoutError) as error:
            # Tenants are told only that it can't be reached. The operator needs to know if it was the certificate.
            logger.warning("qdrant_unreachable", cause=type(error).__name__)
            raise VectorsUnavailable("Qdrant can't be reached.") from error

    async def _send(self, method: str, path: str, body: object) -> bytes:
        data = None if body is None else msgspec.json.encode(body)
        with tracing.step("qdrant"):
            async with self._http.request(method, path, data=data, allow_redirects=False) as response:
                reply = await response.read()
        if response.status != 200:
            raise VectorsUnavailable(f"Qdrant answered {response.status}.")
        return reply

    @cached_property
    def _http(self) -> aiohttp.ClientSession:
        settings = self._settings
        connector: aiohttp.BaseConnector
        if settings.qdrant_url.startswith("unix://"):
            url, connector = (
                URL("http://localhost"),
                aiohttp.UnixConnector(settings.qdrant_url.removeprefix("unix://")),
            )
        else:
            url = URL(settings.qdrant_url)
            url = url.with_port(url.explicit_port or USUAL_PORT)
            authority = settings.qdrant_ca_file
            connector = aiohttp.TCPConnector(
                ssl=ssl.create_default_context(cafile=authority) if authority else True
            )
        return aiohttp.ClientSession(
            url.with_path(url.path.rstrip("/") + "/"),
            connector=connector,
            headers={"Content-Type": "application/json", "Accept-Encoding": "identity"}
            | ({"api-key": settings.qdrant_api_key} if settings.qdrant_api_key else {}),
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(total=TIMEOUT_SECONDS),
        )


@dataclass(frozen=True, slots=True)
class TenantSearcher:
    """The only way to search, so nothing can be found without naming its tenant."""

    _searcher: Searcher
    _collection: str
    _tenant: int

    async def nearest(
        self,
        space: int,
        vector: Vector,
        wanted: Filter,
        limit: int,
        skip: Sequence[int] = (),
    ) -> list[tuple[int, int]]:
        """The closest (subject, passage) pairs, best first, leaving out the subjects in `skip`."""
        body = search_body(space_key(self._tenant, space), vector, wanted, limit, skip)
        reply = await self._searcher.send("POST", f"collections/{self._collection}/points/query", body)
        try:
            return [pair_of(point.id) for point in msgspec.json.decode(reply, type=_Reply).result.points]
        except msgspec.DecodeError as error:
            raise VectorsUnavailable("Qdrant's answer could not be read.") from error


def search_body(
    space: str, vector: Vector, wanted: Filter, limit: int, skip: Sequence[int]
) -> dict[str, Any]:
    only = [] if wanted.among is None else [{"key": "subject", "match": {"any": wanted.among}}]
    skip = [*wanted.besides, *skip]
    return {
        "query": {"nearest": vector.tolist()},
        "filter": {
            "must": [{"key": "space", "match": {"value": space}}, *_conditions(wanted), *only],
            "must_not": [{"key": "subject", "match": {"any": skip}}] if skip else None,
        },
        "params": _PARAMETERS,
        "limit": limit,
    }


def _conditions(wanted: Filter) -> Iterator[dict[str, Any]]:
    # Those that turn away the most come first.
    if wanted.is_dated:
        period = {"gte": microseconds(wanted.since), "lte": microseconds(wanted.until)}
        yield {"key": "occurred_at", "range": period}
    for facet in wanted.every:
        yield {"key": "facets", "match": {"value": facet}}
    for group in (wanted.shelves, *([wanted.reaches] if wanted.reaches else [])):
        yield {"key": "facets", "match": {"any": group}}
