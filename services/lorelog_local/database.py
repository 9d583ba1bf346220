"""A home's stores, for commands that work whether or not `lorelog up` is running."""

import time
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from lorelog_local.child import START_SECONDS
from lorelog_local.instance import Instance, ledger_url, running_instance
from lorelog_local.locks import Busy
from lorelog_local.stores import local_stores


@contextmanager
def local_database(home: Path) -> Iterator[str]:
    with local_instance(home, ["postgres"]) as instance:
        yield instance.database_url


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
