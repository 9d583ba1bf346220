"""The command line by which a client starts Lorelog."""

import os
import shlex
import sys
import sysconfig
from pathlib import Path


def own_command() -> list[str]:
    """By its full path: a client started from the desktop has another PATH than the shell."""
    script = Path(sysconfig.get_path("scripts"), "lorelog")
    # -P, or a module in the repository could stand in for one of Python's.
    return [str(script)] if os.access(script, os.X_OK) else [sys.executable, "-P", "-m", "lorelog_cli"]


def own_environment() -> dict[str, str]:
    """Clients pass few variables to a server, and without this one the bridge wouldn't find what was saved."""
    config = os.environ.get("XDG_CONFIG_HOME")
    return {"XDG_CONFIG_HOME": config} if config and Path(config) != Path.home() / ".config" else {}


def runs(words: list[str], subcommand: str) -> bool:
    """Whether the words start this subcommand of any installation of Lorelog."""
    if words and Path(words[0]).name == "lorelog":
        return words[1:2] == [subcommand]
    return words[1:5] == ["-P", "-m", "lorelog_cli", subcommand]


def shell_words(command: object) -> list[str]:
    try:
        return shlex.split(command) if isinstance(command, str) else []
    except ValueError:
        return []
