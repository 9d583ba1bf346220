"""The space a repository gets unless one is named."""

import hashlib
import os
import re
from pathlib import Path

from lorelog_cli.connect.git import ask_git

MAX_LENGTH = 200


def default_space(root: Path) -> str:
    name = _remote_name(ask_git(root, "config", "--get", "remote.origin.url") or "")
    # Every work tree of a repository shares the first one's git folder, and so its space.
    shared = ask_git(root, "rev-parse", "--path-format=absolute", "--git-common-dir")
    first = Path(shared).parent if shared and Path(shared).name == ".git" else root
    name = name or f"{first.name}-{short_hash(str(first))}"
    fitted = "".join(character if character.isprintable() else "_" for character in name).strip()
    if fitted == name and len(name) <= MAX_LENGTH:
        return name
    return f"{fitted[: MAX_LENGTH - 9]}-{short_hash(name)}"


def short_hash(text: str) -> str:
    return hashlib.sha256(os.fsencode(text)).hexdigest()[:8]


def _remote_name(remote: str) -> str | None:
    """Host and path alone, so that clones over SSH and HTTPS agree. None for a remote on this machine."""
    if remote.startswith(("/", ".", "file:")):
        return None
    scheme, _, address = remote.rpartition("://")
    # A password may hold any character, so everything up to the last @ goes.
    address = address.rpartition("@")[2]
    separator = r"(?::\d*)?/" if scheme else ":"
    match = re.match(rf"(\[[^]]+]|[^/:]+){separator}([^?#]+)", address)
    return f"{match[1].lower()}/{match[2].strip('/').removesuffix('.git')}" if match else None
