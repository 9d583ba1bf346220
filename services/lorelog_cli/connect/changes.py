"""A change to one file. All are worked out before any is made, so a refusal leaves every file alone."""

import difflib
import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from lorelog.domain.errors import SetupError
from lorelog_cli.connect.clients import SettingsFile
from lorelog_cli.connect.files import content_of, decoded, encoded, naming, replace_content
from lorelog_cli.connect.git import Exclusions
from lorelog_cli.connect.undo import Undo, digest, keep_undo, undo_of


@dataclass(frozen=True)
class Change:
    path: Path
    # None where there is no file.
    before: bytes | None
    after: bytes | None
    undo: Undo | None

    def diff(self) -> list[str]:
        # No context: the lines nearby may hold other servers' secrets.
        lines = difflib.unified_diff(decoded(self.before).splitlines(), decoded(self.after).splitlines(), n=0)
        return [line for line in list(lines)[2:] if not line.startswith("@@")]

    def check(self) -> None:
        if self.before not in (None, self.after) and not os.access(self.path, os.W_OK):
            raise SetupError(f"{self.path} is read-only. Make it writable, and run the command again.")

    def make(self) -> None:
        if content_of(self.path) != self.before:
            raise SetupError(f"{self.path} has just changed. Close the client, and run the command again.")
        earlier = undo_of(self.path)
        # A record is written before its file and dropped after it, so an interruption never loses the original.
        if self.undo and self.undo != earlier:
            keep_undo(self.path, self.undo)
        if self.after is None:
            if self.before is not None:
                Path(os.path.realpath(self.path)).unlink()
            for folder in earlier.created_folders if earlier else []:
                with suppress(OSError):
                    Path(folder).rmdir()
        elif self.after != self.before:
            replace_content(self.path, self.after)
        if not self.undo:
            keep_undo(self.path, None)


def addition(file: SettingsFile | Exclusions) -> Change:
    before, undo = content_of(file.path), undo_of(file.path)
    with naming(file.path):
        text = decoded(before)
        added = file.added(text)
        if added == text:
            return Change(file.path, before, before, undo)
        after = encoded(added, like=before)
        if not undo or before is None or (undo.written != digest(before) and file.removed(text, "") == text):
            folders = [str(folder) for folder in file.path.parents if not folder.exists()]
            return Change(file.path, before, after, Undo(before, folders, digest(after)))
    written = digest(after) if undo.written == digest(before) else ""
    return Change(file.path, before, after, replace(undo, written=written))


def removal(file: SettingsFile | Exclusions) -> Change:
    before, undo = content_of(file.path), undo_of(file.path)
    if before is None:
        return Change(file.path, None, None, None)
    with naming(file.path):
        text, original = decoded(before), decoded(undo.original if undo else None)
        removed = file.removed(text, original)
        after = encoded(removed, like=before)
        if undo and undo.written == digest(before):
            # They differ while another repository or client still has entries in the file.
            if file.meaning(removed) == file.meaning(file.removed(original, original)):
                return Change(file.path, before, undo.original, None)
            return Change(file.path, before, after, replace(undo, written=digest(after)))
    if undo and undo.original is None and removed.strip() in ("", "{}"):
        return Change(file.path, before, None, None)
    return Change(file.path, before, after, None)
