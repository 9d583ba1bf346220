"""`python -m lorelog_local.edge FOLDER SOCKET`. Edge admits one process, so it gets its own."""

import sys
from pathlib import Path

import uvicorn

from lorelog_local.edge.app import App
from lorelog_local.edge.shards import Shards

if __name__ == "__main__":
    uvicorn.run(
        App(Shards(Path(sys.argv[1]))),
        uds=sys.argv[2],
        loop="uvloop",
        http="httptools",
        ws="none",
        lifespan="on",
        interface="asgi3",
        workers=1,
        log_level="warning",
        access_log=False,
        proxy_headers=False,
        server_header=False,
        date_header=False,
        # Longer than any client's, so a request never meets a closing connection.
        timeout_keep_alive=3600,
        timeout_graceful_shutdown=2,
    )
