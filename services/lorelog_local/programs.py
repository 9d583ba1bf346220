"""The Postgres and Redis programs, installed once for each user."""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from lorelog.domain.errors import SetupError
from lorelog_local.home import cache_folder
from lorelog_local.locks import Busy, locked
from lorelog_local.spawn import python_module, run_to_end

# Users' data depends on this: another major version can't read it.
POSTGRES_MAJOR = 18
PACKAGES = (f"postgresql {POSTGRES_MAJOR}.*", "redis-server >=7,<9")


def program_folder() -> Path:
    """The folder of executables, downloaded first if need be."""
    prefix = cache_folder() / f"postgres{POSTGRES_MAJOR}-redis-{platform.machine()}"
    if not _complete(prefix):
        try:
            _install_once(prefix)
        except OSError as error:
            raise SetupError(
                f"Can't install into {prefix.parent}: {error.strerror}. "
                "Set LORELOG_PROGRAMS to another folder."
            ) from None
    return prefix / "bin"


def _complete(prefix: Path) -> bool:
    return all((prefix / name).exists() for name in (".complete", "bin/postgres", "bin/redis-server"))


def _install_once(prefix: Path) -> None:
    cache = prefix.parent
    if not cache.exists():
        cache.mkdir(parents=True, exist_ok=True)
        cache.chmod(0o755)  # whatever the umask: under root, another account runs Postgres from here
    for wait in (0, 3600):
        try:
            with locked(
                cache / "install.lock", f"Another process is still installing into {cache}.", wait
            ) as lock:
                if not _complete(prefix):
                    _download(prefix, lock)
                return
        except Busy:
            if wait:
                raise
            print("Waiting for another process to download Postgres and Redis...", file=sys.stderr)


def _download(prefix: Path, lock: int) -> None:
    # The path is written into the programs, so they can't be installed elsewhere and renamed.
    shutil.rmtree(prefix, ignore_errors=True)
    scratch = prefix.parent / "downloads"
    print("Downloading Postgres and Redis (once)...", file=sys.stderr)
    # In its own process, so the solver's memory is given back.
    command = python_module("lorelog_local.download", str(prefix), str(scratch), *PACKAGES)
    try:
        run_to_end(command, pass_fds=(lock,), umask=0o022)
    except subprocess.CalledProcessError as error:
        raise SetupError(
            f"Could not download Postgres and Redis: {error.output or f'exit status {error.returncode}'}. "
            "Check the network and try again, or set LORELOG_CONDA_CHANNEL to a mirror of conda-forge."
        ) from None
    shutil.rmtree(scratch, ignore_errors=True)
    os.sync()  # the marker must not reach the disk before the programs do
    (prefix / ".complete").touch()
