"""Which server a command talks to, and with which key."""

from pathlib import Path
from typing import TYPE_CHECKING

from lorelog_cli.workspace.target import find_target, workspace_root

if TYPE_CHECKING:
    from lorelog_client import Client


def connect(space: str | None) -> "Client":
    """The same as the hook and the bridge use here, so that all three see one memory."""
    from lorelog_client import Client

    target = find_target(workspace_root(Path.cwd()))
    return Client(target.url, target.key, target.space if space is None else space)
