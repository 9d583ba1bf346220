"""Starts a process that can't outlive this one."""

import ctypes
import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

DIES_WITH_PARENT = sys.platform == "linux"
_PR_SET_PDEATHSIG = 1
_libc = ctypes.CDLL(None)

# Linux sends the death signal when the spawning *thread* ends, so spawn from one that lasts.
_spawner = ThreadPoolExecutor(1, "spawner")


def spawn(
    command: Sequence[str], orphan_signal: signal.Signals = signal.SIGKILL, **options: Any
) -> subprocess.Popen[bytes]:
    """The process gets its own session, so Ctrl-C reaches only us and we choose the order of stopping."""
    parent = os.getpid()

    def follow_parent() -> None:
        # A shell starts background jobs with SIGINT ignored, which a child would inherit.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        if DIES_WITH_PARENT:
            _libc.prctl(_PR_SET_PDEATHSIG, int(orphan_signal))
        if os.getppid() != parent:
            os._exit(1)

    def start() -> subprocess.Popen[bytes]:
        return subprocess.Popen(command, start_new_session=True, preexec_fn=follow_parent, **options)

    return _spawner.submit(start).result()


def run_to_end(command: Sequence[str], **options: Any) -> None:
    """Its stderr is ours. If it fails, CalledProcessError carries what it printed."""
    with spawn(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, **options) as process:
        try:
            output = process.communicate()[0].decode(errors="replace").strip()
        finally:
            process.kill()
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command, output)


def python_module(module: str, *arguments: str) -> list[str]:
    # -P: a stray redis.py in the user's current folder must not shadow the library.
    return [sys.executable, "-P", "-m", module, *arguments]
