"""What git says about a workspace, and how a file is kept out of its commits."""

import os
import subprocess
from dataclasses import dataclass
from pathlib import Path


def ask_git(root: Path, *arguments: str) -> str | None:
    """None if the answer is no, or there is no repository or no git."""
    try:
        done = subprocess.run(["git", "-C", root, *arguments], capture_output=True, check=True, timeout=10)
    except (OSError, subprocess.SubprocessError):
        return None
    return os.fsdecode(done.stdout).strip()


def could_be_committed(root: Path, path: Path) -> bool:
    inside = path.is_relative_to(root) and os.path.lexists(root / ".git")
    return inside and ask_git(root, "check-ignore", "--quiet", str(path)) is None


@dataclass(frozen=True)
class Exclusions:
    """Lines in git's own list of ignored files, which is never committed."""

    path: Path
    patterns: tuple[str, ...]
    # Work trees share the list, so each marks its own lines.
    owner: str

    def added(self, text: str) -> str:
        for lines in self._lines():
            if lines not in text:
                text += ("\n" if text and not text.endswith("\n") else "") + lines
        return text

    def removed(self, text: str, original: str) -> str:
        for lines in self._lines():
            text = text.replace(lines, "")
        return text

    def meaning(self, text: str) -> object:
        return text.splitlines()

    def _lines(self) -> list[str]:
        return [f"# lorelog connect {self.owner}\n/{pattern}\n" for pattern in self.patterns]
