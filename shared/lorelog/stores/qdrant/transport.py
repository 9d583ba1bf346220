"""How requests reach Qdrant: over a socket file, HTTP or TLS."""

import ssl

import httpx
import structlog

from lorelog.stores.qdrant.points import KEEP_ALIVE_SECONDS
from lorelog.telemetry import tracing

logger = structlog.get_logger()


class QdrantTransport(httpx.AsyncHTTPTransport):
    def __init__(self, socket: str | None, ca_file: str) -> None:
        super().__init__(
            uds=socket,
            verify=ssl.create_default_context(cafile=ca_file) if ca_file else True,
            limits=httpx.Limits(keepalive_expiry=KEEP_ALIVE_SECONDS),
        )

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        try:
            with tracing.step("qdrant"):
                response = await super().handle_async_request(request)
        except httpx.ConnectError as error:
            # Tenants are told only that it can't be reached. The operator needs to know if it was the certificate.
            if structlog.is_configured():
                logger.warning("qdrant_unreachable", cause=str(error))
            raise
        # Given this, the client reports a rate limit by an exception of its own, rather than as any other status.
        response.headers.pop("retry-after", None)
        return response
