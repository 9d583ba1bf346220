"""Sets Python up for a process that serves."""

import gc
import sys


def tune() -> None:
    """Call it once all is imported."""
    # What was imported lives for good. Walking it in every full collection would stall a request.
    gc.freeze()
    # By default a batch sets off dozens of collections, which find next to nothing.
    gc.set_threshold(20_000)
    # While a thread reads a file or analyses a text, the event loop waits this long each time that it wakes.
    sys.setswitchinterval(0.0005)
