"""Real Postgres, Redis and Qdrant Edge for one data folder, on private unix sockets."""

import os
import time
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from lorelog_local.child import START_SECONDS, Child, stop_together
from lorelog_local.home import private_folder
from lorelog_local.instance import Instance, ledger_url, running_instance
from lorelog_local.locks import Busy, locked
from lorelog_local.postgres import postgres, postgres_url
from lorelog_local.programs import program_folder
from lorelog_local.sockets import is_ready, replies, socket_folder
from lorelog_local.spawn import python_module

STORES = ("qdrant", "redis", "postgres")


@dataclass
class Stores:
    """The URL of a store that was not asked for is empty."""

    database_url: str = ""
    redis_url: str = ""
    qdrant_url: str = ""
    children: dict[str, Child] = field(default_factory=dict)

    def stop(self, name: str) -> None:
        stop_together([self.children[name]])

    def start(self, name: str) -> None:
        """Returns once the store answers, at the same URL as before."""
        self.children[name].start()
        self.children[name].wait_ready()


@contextmanager
def local_stores(home: Path, names: Collection[str] = STORES, wait: float = 0) -> Iterator[Stores]:
    """Raises `Busy` if another process runs this home's stores for more than `wait` seconds."""
    home = private_folder(home.absolute())
    stores = Stores()
    with ExitStack() as stack:
        stack.enter_context(
            locked(home / "stores.lock", f"Another process is using the data in {home}.", wait)
        )
        sockets = stack.enter_context(socket_folder(home))
        if "qdrant" in names:
            stores.children["qdrant"] = _edge(home, sockets / "qdrant.sock")
            stores.qdrant_url = f"unix://{sockets}/qdrant.sock"
        if "redis" in names:
            stores.children["redis"] = _redis(home, sockets / "redis.sock")
            stores.redis_url = f"unix://{sockets}/redis.sock"
        if "postgres" in names:
            stores.children["postgres"] = stack.enter_context(postgres(home, sockets))
            stores.database_url = postgres_url(sockets)
        children = list(stores.children.values())
        stack.callback(stop_together, children)
        for child in children:
            child.start()
        for child in children:
            child.wait_ready()
        yield stores


@contextmanager
def local_instance(home: Path, names: Collection[str]) -> Iterator[Instance]:
    """The running instance, or else one with no `url`: just these stores, started for the occasion."""
    deadline = time.monotonic() + START_SECONDS
    with ExitStack() as stack:
        while not (instance := running_instance(home)):
            try:
                stores = stack.enter_context(local_stores(home, names, wait=0.1))
            except Busy:  # an instance is starting or stopping, or another command has its turn
                if time.monotonic() > deadline:
                    raise
            else:
                instance = Instance(
                    "", stores.database_url, stores.redis_url, stores.qdrant_url, ledger_url(home)
                )
                break
        yield instance


def _edge(home: Path, socket: Path) -> Child:
    command = python_module("lorelog_local.edge", str(private_folder(home / "qdrant")), str(socket))
    return Child("qdrant", home, command, lambda: is_ready(socket))


def _redis(home: Path, socket: Path) -> Child:
    # Redis holds user text, so nothing of it may reach a disk: no snapshot, journal or crash dump.
    settings = {
        "port": "0",
        "unixsocket": str(socket),
        "dir": str(socket.parent),
        "save": "",
        "appendonly": "no",
        "crash-log-enabled": "no",
    }
    command = [str(program_folder() / "redis-server")]
    for name, value in settings.items():
        command += [f"--{name}", value]
    options = {"env": {"PATH": os.defpath, "LC_ALL": "C"}}
    return Child("redis", home, command, lambda: replies(socket, b"PING\r\n", b"+PONG"), options=options)
