"""What the API's HTTP server and the worker's have in common."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import uvicorn

from lorelog.domain.errors import SetupError

# Longer than common proxies and clients keep a connection, so that they are the ones to close it.
KEEP_ALIVE_SECONDS = 75


class HttpServer(uvicorn.Server):
    def __init__(self, app: Any, **options: Any) -> None:
        config = uvicorn.Config(
            app,
            # URLs hold space names, note names and tags.
            access_log=False,
            log_config=None,
            server_header=False,
            ws="none",
            interface="asgi3",
            timeout_keep_alive=KEEP_ALIVE_SECONDS,
            **options,
        )
        super().__init__(config)

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Leaves them to the process. Uvicorn would raise each again, and so kill it before it had tidied up."""
        yield


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise SetupError(f"Can't listen on {host} port {port}: {error.strerror}") from None
