"""Where a local instance keeps things. Imports nothing heavy: every client command reads it."""

import os
from pathlib import Path

from lorelog.domain.errors import SetupError


def home_folder() -> Path:
    return _folder("LORELOG_HOME", "/var/lib", "XDG_DATA_HOME", ".local/share")


def cache_folder() -> Path:
    """Shared by all of a user's homes. Root's is outside /root, where Postgres's account can reach it."""
    return _folder("LORELOG_PROGRAMS", "/var/cache", "XDG_CACHE_HOME", ".cache")


def private_folder(path: Path) -> Path:
    """Creates the folder for its owner alone. One that already exists keeps its mode."""
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise SetupError(
            f"Can't create {path}: {error.strerror}. Set LORELOG_HOME to another folder."
        ) from None
    if not os.access(path, os.W_OK | os.X_OK):
        raise SetupError(f"Can't write to {path}. Run as its owner, or set LORELOG_HOME to another folder.")
    return path


def open_private(path: Path) -> int:
    return os.open(path, os.O_RDWR | os.O_CREAT | os.O_APPEND, 0o600)


def _folder(variable: str, system: str, xdg: str, personal: str) -> Path:
    if chosen := os.environ.get(variable):
        return Path(chosen).expanduser().absolute()
    if os.geteuid() == 0:
        return Path(system, "lorelog")
    return Path(os.environ.get(xdg) or Path.home() / personal, "lorelog").absolute()
