"""Has a process leave most of the CPU to the others, while they want it."""

import os
from contextlib import suppress
from pathlib import Path

NICENESS = 10


def lower_priority(pid: int) -> None:
    """For a process in a session of its own."""
    folder = Path(f"/proc/{pid}")
    # On Linux each thread has a niceness.
    for thread in {pid, *(int(path.name) for path in folder.glob("task/*"))}:
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, thread, os.getpriority(os.PRIO_PROCESS, thread) + NICENESS)
    # Linux may also share the CPU between sessions first, and then the threads' counts for nothing.
    with suppress(OSError):
        (folder / "autogroup").write_bytes(b"%d" % NICENESS)
