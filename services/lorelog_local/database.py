"""A home's database, for commands that work whether or not `lorelog up` is running."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from lorelog_local.child import START_SECONDS
from lorelog_local.instance import running_instance
from lorelog_local.locks import Busy
from lorelog_local.stores import local_stores


@contextmanager
def local_database(home: Path) -> Iterator[str]:
    """Yields the URL of the running instance's database, or of a Postgres started for the occasion."""
    deadline = time.monotonic() + START_SECONDS
    with ExitStack() as stack:
        while not (source := running_instance(home)):
            try:
                url = stack.enter_context(local_stores(home, ["postgres"], wait=0.1)).database_url
                break
            except Busy:  # an instance is starting or stopping, or another command has its turn
                if time.monotonic() > deadline:
                    raise
        else:
            url = source.database_url
        yield url
