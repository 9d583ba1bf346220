"""Sets Python up for a process that serves."""

import asyncio
import ctypes
import gc
import os
import sys

TRIM_SECONDS = 5
BACKGROUND_NICENESS = 7
_M_ARENA_MAX = -8
_libc = ctypes.CDLL(None)
_IS_GLIBC = hasattr(_libc, "gnu_get_libc_version")


def tune() -> None:
    """Call it once all is imported."""
    # What was imported lives for good. Walking it in every full collection would stall a request.
    gc.freeze()
    # By default a batch sets off dozens of collections, which find next to nothing.
    gc.set_threshold(20_000)
    # While a thread reads a file or analyses a text, the event loop waits this long each time that it wakes.
    sys.setswitchinterval(0.0005)
    if _IS_GLIBC:
        # Each thread would get a heap of its own, whose free end can't be trimmed.
        _libc.mallopt(_M_ARENA_MAX, 1)


def give_way() -> None:
    """Has this thread yield to the process's others. Only Linux has a niceness for each."""
    if sys.platform == "linux":
        os.nice(BACKGROUND_NICENESS)


async def keep_trimmed() -> None:
    """Hands freed memory back. glibc would keep tens of megabytes after each model load and large batch."""
    while True:
        await asyncio.sleep(TRIM_SECONDS)
        if _IS_GLIBC:
            await asyncio.to_thread(_libc.malloc_trim, 0)
