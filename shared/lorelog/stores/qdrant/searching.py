"""Searches Qdrant, over aiohttp.

Through qdrant-client a search took 2 to 3 ms longer, and the API 48 MiB more. httpx alone added 1.4 ms.
"""

import ssl
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import aiohttp
import msgspec
import structlog
from yarl import URL

from lorelog.config.settings import Settings
from lorelog.domain.facets import Filter
from lorelog.stores.embeddings import Vector
from lorelog.stores.qdrant.filters import loose_filter, whole_filter
from lorelog.stores.qdrant.points import TIMEOUT_SECONDS, VectorsUnavailable, pair_of, space_key
from lorelog.telemetry import tracing

logger = structlog.get_logger()
# Where qdrant-client goes when the URL has no port.
USUAL_PORT = 6333
# Passages in the space. Beyond, a second request costs less than checking a whole filter for every point.
SIFTED_FROM = 10_000
SIFTED_FOR_EACH = 6
# How a search uses the 4-bit copies of the vectors: alone, not at all, or to choose those that are scored exactly.
ROUGH: dict[str, object] = {"rescore": False}
EXACT: dict[str, object] = {"ignore": True}
RESCORED: dict[str, object] = {"rescore": True, "oversampling": 1.5}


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
        *,
        passages: int = 0,
    ) -> list[tuple[int, int]]:
        """The closest (subject, passage) pairs, best first, leaving out the subjects in `skip`.

        Qdrant takes longer to check one condition than to score a vector. So among many `passages` it scans by the
        fewest conditions first, and the whole filter sifts the best of those, by their exact vectors.
        """
        key = space_key(self._tenant, space)
        whole = whole_filter(key, wanted, skip)
        if passages > SIFTED_FROM and wanted.among is None:
            best = await self._search(vector, loose_filter(key, wanted), limit * SIFTED_FOR_EACH, ROUGH)
            found = (
                await self._search(vector, {"must": [{"has_id": best}, whole]}, limit, EXACT) if best else []
            )
            if len(found) == limit or len(best) < limit * SIFTED_FOR_EACH:
                return list(map(pair_of, found))
        return list(map(pair_of, await self._search(vector, whole, limit, RESCORED)))

    async def _search(
        self, vector: Vector, allowed: dict[str, Any], limit: int, scoring: dict[str, object]
    ) -> list[str]:
        body = search_body(vector, allowed, limit, scoring)
        reply = await self._searcher.send("POST", f"collections/{self._collection}/points/query", body)
        try:
            return [point.id for point in msgspec.json.decode(reply, type=_Reply).result.points]
        except msgspec.DecodeError as error:
            raise VectorsUnavailable("Qdrant's answer could not be read.") from error


def search_body(
    vector: Vector, allowed: dict[str, Any], limit: int, scoring: dict[str, object]
) -> dict[str, Any]:
    parameters = {"quantization": scoring}
    return {"query": {"nearest": vector.tolist()}, "filter": allowed, "params": parameters, "limit": limit}
