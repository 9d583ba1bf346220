"""The API process."""

import gc
import socket

import uvicorn
import uvloop

from lorelog.core import Core
from lorelog.domain.errors import SetupError
from lorelog.logs import configure_logging
from lorelog.settings import Settings
from lorelog_api.app import Side, create_app

DRAIN_SECONDS = 10
# Longer than common proxies and clients keep a connection, so that they are the ones to close it.
KEEP_ALIVE_SECONDS = 75


def serve(settings: Settings, side: Side) -> None:
    settings.require("database_url", "redis_url", *([] if side == "write" else ["qdrant_url"]))
    configure_logging(settings)
    with _listen(settings.host, settings.port) as listener:
        uvloop.run(_serve(settings, side, listener))


def http_server(core: Core, side: Side) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(core, side),
        # URLs hold space names, note names and tags.
        access_log=False,
        log_config=None,
        server_header=False,
        ws="none",
        lifespan="on",
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=DRAIN_SECONDS,
    )
    return uvicorn.Server(config)


async def _serve(settings: Settings, side: Side, listener: socket.socket) -> None:
    async with Core.open(settings) as core:
        server = http_server(core, side)
        # What was imported lives for good. Walking it in every full collection would stall a request.
        gc.freeze()
        await server.serve([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise SetupError(f"Can't listen on {host} port {port}: {error.strerror}") from None
