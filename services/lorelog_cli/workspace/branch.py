"""The current git branch, read from files: starting git would cost more than the rest of a hook."""

from pathlib import Path

_PREFIX = "refs/heads/"
_LONGEST = 500


def current_branch(root: Path) -> str | None:
    """None outside a repository and on a detached head."""
    git = root / ".git"
    # In a linked work tree or a submodule, .git is a file that names the real folder.
    if (pointer := _first_line(git)).startswith("gitdir:"):
        git = root / pointer.removeprefix("gitdir:").strip()
    # A rebase detaches the head, but the work is still that branch's.
    for name in ("HEAD", "rebase-merge/head-name", "rebase-apply/head-name"):
        reference = _first_line(git / name).removeprefix("ref:").strip()
        # With reftable storage, HEAD only holds a placeholder.
        if reference.startswith(_PREFIX) and reference != f"{_PREFIX}.invalid":
            return reference.removeprefix(_PREFIX)[:_LONGEST]
    return None


def _first_line(path: Path) -> str:
    try:
        if not path.is_file():
            return ""
        with path.open("rb") as file:
            return file.readline(4096).decode(errors="replace").strip()
    except (OSError, ValueError):
        return ""
