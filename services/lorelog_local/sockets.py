"""The private folder of unix sockets. Its mode is the stores' only access control."""

import os
import re
import shutil
import socket
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from lorelog_local.locks import try_lock

PREFIX = "lorelog-sockets-"


@contextmanager
def socket_folder(home: Path) -> Iterator[Path]:
    """Outside the home, since a socket's path stops near 100 bytes. `home/sockets` links to it."""
    link = home / "sockets"
    _remove(link)
    base = tempfile.gettempdir()
    folder = Path(
        tempfile.mkdtemp(prefix=PREFIX, dir=base if re.fullmatch(r"[\w/.-]{1,50}", base, re.A) else "/tmp")
    )
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        # systemd-tmpfiles ages nothing out of a locked folder.
        try_lock(descriptor)
        link.symlink_to(folder)
        yield folder
    finally:
        os.close(descriptor)
        _remove(link)


def replies(address: Path | tuple[str, int], request: bytes, expected: bytes) -> bool:
    family, target = (
        (socket.AF_UNIX, str(address)) if isinstance(address, Path) else (socket.AF_INET, address)
    )
    with suppress(OSError), socket.socket(family) as connection:
        connection.settimeout(5)
        connection.connect(target)
        connection.sendall(request)
        return connection.recv(4096).startswith(expected)
    return False


def is_ready(address: Path | tuple[str, int]) -> bool:
    host = "localhost" if isinstance(address, Path) else f"{address[0]}:{address[1]}"
    request = f"GET /readyz HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n"
    return replies(address, request.encode(), b"HTTP/1.1 200")


def _remove(link: Path) -> None:
    with suppress(OSError):
        folder = link.readlink()
        descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
        try:
            # A copy of a running home links to the original's folder, which is locked.
            ours = folder.name.startswith(PREFIX) and os.fstat(descriptor).st_uid == os.geteuid()
            if ours and try_lock(descriptor):
                shutil.rmtree(folder)
        finally:
            os.close(descriptor)
    link.unlink(missing_ok=True)
