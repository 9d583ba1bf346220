"""Reads files of the workspace, and none outside it."""

import errno
import hashlib
import os
import stat
from io import BufferedReader
from pathlib import Path

# Hashing more would not fit in the hook's time.
LARGEST_HASHED = 64 * 1024 * 1024


class Refused(Exception):
    """An argument names a file that can't be used."""


def locate(root: Path, path: str) -> str | None:
    """Where the path really leads, relative to the root. None if that is outside. It need not exist."""
    try:
        whole = Path(path).expanduser() if path.startswith("~/") else root / path
        return Path(os.path.realpath(whole)).relative_to(root).as_posix()
    except (ValueError, OSError, RuntimeError):
        return None


def open_located(root: Path, located: str) -> BufferedReader:
    """Follows no link, so one swapped in since `locate` can't lead outside."""
    descriptor = os.open(root, os.O_RDONLY | os.O_DIRECTORY)
    try:
        for name in located.split("/"):
            # Opening a pipe would otherwise wait for a writer.
            inner = os.open(name, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK, dir_fd=descriptor)
            os.close(descriptor)
            descriptor = inner
        if not stat.S_ISREG(os.fstat(descriptor).st_mode):
            raise OSError(errno.EINVAL, "Not a regular file")
    except BaseException:
        os.close(descriptor)
        raise
    return os.fdopen(descriptor, "rb")


def hash_of(root: Path, located: str) -> str | None:
    """None unless it is a readable, regular file that is small enough."""
    try:
        with open_located(root, located) as file:
            if os.fstat(file.fileno()).st_size > LARGEST_HASHED:
                return None
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return None
