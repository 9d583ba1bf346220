"""What a file held before Lorelog first changed it."""

import hashlib
import os
from pathlib import Path

import msgspec

from lorelog_cli.connect.files import content_of, replace_content
from lorelog_cli.workspace.target import config_folder


class Undo(msgspec.Struct, frozen=True):
    # None if there was no file.
    original: bytes | None
    # Deepest first.
    created_folders: list[str]
    # The digest of Lorelog's last write. Empty once someone else's edit lies between that and the original.
    written: str


def digest(content: bytes | None) -> str:
    return hashlib.sha256(content or b"").hexdigest()


def undo_of(path: Path) -> Undo | None:
    try:
        return msgspec.json.decode(content_of(_record(path)) or b"", type=Undo)
    except msgspec.DecodeError:
        return None


def keep_undo(path: Path, undo: Undo | None) -> None:
    if undo:
        replace_content(_record(path), msgspec.json.encode(undo))
    else:
        _record(path).unlink(missing_ok=True)


def _record(path: Path) -> Path:
    """Beside the saved keys: a settings file may hold other servers' secrets."""
    return config_folder() / "originals" / digest(os.fsencode(os.path.realpath(path)))
