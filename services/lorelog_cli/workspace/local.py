"""Reads what `lorelog_local` publishes in a home, without importing it: that would load server code."""

import fcntl
import json
import os
from pathlib import Path


def local_home() -> Path:
    if chosen := os.environ.get("LORELOG_HOME"):
        return Path(chosen).expanduser().absolute()
    if os.geteuid() == 0:
        return Path("/var/lib/lorelog")
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share", "lorelog").absolute()


def local_url(home: Path) -> str:
    """Empty unless the instance is running. Its file counts only while the instance holds it locked."""
    try:
        with (home / "instance.json").open() as file:
            try:
                fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
            except BlockingIOError:
                return str(json.load(file)["url"])
    except (OSError, ValueError, KeyError):
        pass
    return ""


def local_key(home: Path) -> str:
    try:
        return (home / "key").read_text(errors="replace").strip()
    except OSError:
        return ""
