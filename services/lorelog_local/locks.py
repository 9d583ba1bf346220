"""File locks. The kernel drops one when its last holder dies, so none is ever stale."""

import fcntl
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from lorelog.domain.errors import SetupError
from lorelog_local.home import open_private


class Busy(SetupError):
    """Another process holds the lock."""


def try_lock(descriptor: int, mode: int = fcntl.LOCK_EX) -> bool:
    try:
        fcntl.flock(descriptor, mode | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def wait_until(condition: Callable[[], object], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() >= deadline:
            return False
        time.sleep(0.02)
    return True


@contextmanager
def locked(path: Path, busy: str, wait: float = 0) -> Iterator[int]:
    """Yields the descriptor. A child that inherits it keeps the lock for as long as it lives."""
    descriptor = open_private(path)
    try:
        if not wait_until(lambda: try_lock(descriptor), wait):
            raise Busy(busy)
        yield descriptor
    finally:
        os.close(descriptor)
