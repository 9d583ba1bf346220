"""Freezes processes that a test started."""

import os
import signal
from contextlib import contextmanager, suppress

from tests.local.processes import family


@contextmanager
def frozen(*parents):
    # The parents first, so that they fork no child that is missed.
    _send(parents, signal.SIGSTOP)
    pids = [pid for parent in parents for pid in family(parent)]
    _send(pids, signal.SIGSTOP)
    try:
        yield
    finally:
        _send(pids, signal.SIGCONT)


def _send(pids, number):
    for pid in pids:
        with suppress(ProcessLookupError):
            os.kill(pid, number)
