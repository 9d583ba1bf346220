"""Looking at real processes from the outside."""

import os
import signal
import socket
import subprocess
import time
from contextlib import suppress
from pathlib import Path


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still false after {seconds} s"
        time.sleep(0.03)
    return value


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def process_table():
    """The parent of every live process. A zombie is dead, though a container may never reap it."""
    table = {}
    for entry in Path("/proc").iterdir():
        if entry.name.isdigit():
            with suppress(OSError):
                state, parent = (entry / "stat").read_bytes().rpartition(b")")[2].split()[:2]
                if state != b"Z":
                    table[int(entry.name)] = int(parent)
    return table


def family(pid):
    """A process and all its descendants."""
    table, members = process_table(), [pid]
    for member in members:
        members += [child for child, parent in table.items() if parent == member]
    return members


def alive(pids):
    return sorted(set(pids) & process_table().keys())


def kill_all(pids):
    # Frozen first, so that none gets to tidy up when it sees another die.
    for number in (signal.SIGSTOP, signal.SIGKILL):
        for pid in pids:
            with suppress(ProcessLookupError):
                os.kill(pid, number)


def run(command, environment, stdin=b"", **options):
    done = subprocess.run(command, env=environment, input=stdin, capture_output=True, timeout=200, **options)
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    return done


def clean_environment(**variables):
    """Ours without the developer's own Lorelog settings, apart from where downloads come from and go."""
    kept = ("LORELOG_PROGRAMS", "LORELOG_CONDA_CHANNEL")
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("LORELOG_") or k in kept}
    return inherited | {name: str(value) for name, value in variables.items()}


def only_message(done):
    """The one line that a failed command printed."""
    assert done.returncode == 1, done
    assert done.stdout == ""
    [line] = done.stderr.splitlines()
    return line
