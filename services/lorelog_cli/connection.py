"""Which server a command talks to, and with which key."""

import os
from pathlib import Path

from lorelog.domain.errors import SetupError
from lorelog_cli.workspace.target import NoTarget, find_target, workspace_root
from lorelog_client import Client


def connect(space: str | None) -> Client:
    """The same as the hook and the bridge use here, so that all three see one memory."""
    try:
        target = find_target(workspace_root(Path.cwd()))
    except NoTarget as error:
        raise SetupError(str(error)) from None
    # A request to this machine must not take its key through a proxy.
    exempt = os.environ.get("no_proxy") or os.environ.get("NO_PROXY", "")
    os.environ["no_proxy"] = f"{exempt},127.0.0.1,localhost"
    return Client(target.url, target.key, target.space if space is None else space)
