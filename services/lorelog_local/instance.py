"""What a home tells other commands: where its instance is running, and its first key."""

import fcntl
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from lorelog_local.home import open_private
from lorelog_local.locks import try_lock


class Instance(NamedTuple):
    url: str
    database_url: str
    redis_url: str
    qdrant_url: str
    ledger_url: str = ""


@contextmanager
def published(home: Path, instance: Instance) -> Iterator[None]:
    """The file counts only while it is locked, so one left by a killed instance misleads nobody."""
    path = home / "instance.json"
    with _written(path, json.dumps(instance._asdict())):
        try:
            yield
        finally:
            path.unlink(missing_ok=True)


def running_instance(home: Path) -> Instance | None:
    try:
        with (home / "instance.json").open() as file:
            return None if try_lock(file.fileno(), fcntl.LOCK_SH) else Instance(**json.load(file))
    except (FileNotFoundError, NotADirectoryError):
        return None


def running_url(home: Path) -> str:
    """For a client, to which a home that it can't read is one where nothing runs."""
    try:
        instance = running_instance(home)
    except (OSError, ValueError, TypeError):
        return ""
    return instance.url if instance else ""


def ledger_url(home: Path) -> str:
    """Beside the database's folder rather than in it, so that it outlives a restore."""
    return os.environ.get("LORELOG_LEDGER_URL", "").strip() or str(home / "ledger")


def key_file(home: Path) -> Path:
    return home / "key"


def saved_key(home: Path) -> str:
    try:
        return key_file(home).read_text(errors="replace").strip()
    except OSError:
        return ""


def save_key(home: Path, key: str) -> None:
    with _written(key_file(home), key):
        pass


@contextmanager
def _written(path: Path, line: str) -> Iterator[None]:
    """Replaces the file in one step, for its owner alone, and keeps it locked meanwhile."""
    draft = path.with_suffix(".new")
    draft.unlink(missing_ok=True)
    with os.fdopen(open_private(draft), "w") as file:
        try_lock(file.fileno())
        print(line, file=file, flush=True)
        os.fsync(file.fileno())
        draft.replace(path)
        yield
