"""A throwaway `lorelog up` to measure."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lorelog_client import Client

BATCH = 1000


@dataclass(frozen=True)
class Instance:
    url: str
    key: str
    pid: int

    def client(self, space: str) -> Client:
        return Client(self.url, self.key, space)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


@contextmanager
def running(home: Path, settings: Mapping[str, str] | None = None) -> Iterator[Instance]:
    """Starts on the data in `home`, and stops on leaving."""
    port = free_port()
    command = [sys.executable, "-m", "lorelog_cli", "up", "--port", str(port)]
    environment = {**os.environ, **(settings or {}), "LORELOG_HOME": str(home)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            if not any("Ctrl-C" in line for line in process.stdout or ()):
                raise SystemExit("`lorelog up` did not start.")
            yield Instance(f"http://127.0.0.1:{port}", (home / "key").read_text().strip(), process.pid)
        finally:
            process.terminate()
            process.communicate()


def store(client: Client, memories: list[dict[str, Any]]) -> list[str]:
    """Stores them in order, and returns their ids."""
    ids = []
    for start in range(0, len(memories), BATCH):
        ids += client.call("POST", "/v1/memories/batch", {"memories": memories[start : start + BATCH]})["ids"]
    return ids


def drain(client: Client) -> None:
    """Returns once every projection has caught up."""
    while any((stats := client.call("GET", "/v1/stats"))["lag"].values()):
        if stats["paused"]:
            print(f"Waiting on: {stats['paused']}", file=sys.stderr)
        time.sleep(0.5)
