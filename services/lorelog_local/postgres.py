"""The managed Postgres server."""

import os
import pwd
import shutil
import signal
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from lorelog.domain.errors import SetupError
from lorelog_local.child import Child
from lorelog_local.home import private_folder
from lorelog_local.programs import POSTGRES_MAJOR, program_folder
from lorelog_local.spawn import spawn

# Given on the command line, which outranks the configuration files.
SETTINGS = {
    "listen_addresses": "",
    "fsync": "on",
    "jit": "off",
    "shared_buffers": "64MB",
    "max_wal_size": "256MB",
    "random_page_cost": "1.1",
    "io_method": "sync",  # the default keeps idle worker processes
    "timezone": "UTC",
    "log_timezone": "UTC",
    # No user text in the log. An error's own message can quote a value, and "log" ranks above "error".
    "log_min_messages": "log",
    "log_min_error_statement": "panic",
    "log_error_verbosity": "terse",
    "log_statement": "none",
    "log_min_duration_statement": "-1",
    "log_parameter_max_length": "0",
    "log_checkpoints": "off",
}
INITDB = ["--username=postgres", "--auth-local=trust", "--auth-host=reject", "--encoding=UTF8"]
LOCALE = ["--locale=C", "--locale-provider=builtin", "--builtin-locale=C.UTF-8"]


def postgres_url(sockets: Path) -> str:
    return f"postgresql://postgres@/lorelog?host={sockets}/postgres&port=5432"


@contextmanager
def postgres(home: Path, sockets: Path) -> Iterator[Child]:
    """Yields the server, not yet started."""
    programs = program_folder()
    folder = private_folder(home / "postgres")
    data = folder / str(POSTGRES_MAJOR)
    account = _account()
    options: dict[str, Any] = {"cwd": "/", "env": {"PATH": os.defpath, "LC_ALL": "C"}, "umask": 0o077}
    if account:
        options |= {"user": account.pw_uid, "group": account.pw_gid, "extra_groups": []}
    descriptors: list[int] = []

    def hand_over(path: Path) -> str:
        """The name by which Postgres can reach a folder."""
        if not account:
            return str(path)
        _give(path, account)
        # Through an inherited descriptor, the account needs no access to the folder's parents.
        descriptors.append(os.open(path, os.O_RDONLY | os.O_DIRECTORY))
        stack.callback(os.close, descriptors[-1])
        return f"/proc/self/fd/{descriptors[-1]}"

    def run(program: str, *arguments: str, script: bytes = b"") -> None:
        with server.log.open() as log:
            streams: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": log, "stderr": log}
            try:
                process = spawn(
                    [str(programs / program), *arguments], pass_fds=descriptors, **streams, **options
                )
            except PermissionError:
                raise SetupError(
                    f"Postgres's account can't run {programs / program}. "
                    "Set LORELOG_PROGRAMS to a folder that every user can read and run programs from."
                ) from None
        with process:
            process.communicate(script)
        if process.returncode:
            raise server.failure("could not set up its data")

    def prepare() -> None:
        if not data.exists():
            # Built under another name, so an interrupted first start leaves no half-made cluster.
            shutil.rmtree(folder / "new", ignore_errors=True)
            run("initdb", "-D", f"{reachable}/new", *INITDB, *LOCALE)
            single = ["--single", "-D", f"{reachable}/new", "-c", "exit_on_error=on", "postgres"]
            run("postgres", *single, script=b"CREATE DATABASE lorelog\n")
            (folder / "new").rename(data)
        # Our lock shows that no earlier server is left. Postgres would trust a reusable process id.
        (data / "postmaster.pid").unlink(missing_ok=True)
        (sockets / "postgres/.s.PGSQL.5432.lock").unlink(missing_ok=True)

    def answers() -> bool:
        try:
            return (data / "postmaster.pid").read_bytes().split()[-1:] == [b"ready"]
        except FileNotFoundError:
            return False

    with ExitStack() as stack:
        reachable = hand_over(folder)
        settings = SETTINGS | {"unix_socket_directories": hand_over(private_folder(sockets / "postgres"))}
        command = [str(programs / "postgres"), "-D", f"{reachable}/{data.name}"]
        command += [f"--{name}={value}" for name, value in settings.items()]
        fast_shutdown = signal.SIGINT
        server = Child(
            "postgres", home, command, answers, fast_shutdown, fast_shutdown, prepare, descriptors, options
        )
        yield server


def _account() -> pwd.struct_passwd | None:
    """Who runs Postgres in place of root, which it refuses."""
    if os.geteuid() != 0:
        return None
    if Path("/proc/self/fd").is_dir():
        for name in ("lorelog", "nobody"):
            try:
                return pwd.getpwnam(name)
            except KeyError:
                continue
    raise SetupError(
        "As root, Postgres needs /proc and an account named lorelog or nobody. Run as another user."
    )


def _give(folder: Path, account: pwd.struct_passwd) -> None:
    if folder.stat().st_uid != account.pw_uid:
        # Bottom up, so the folder's own owner shows that the job was finished.
        for path in [*folder.rglob("*"), folder]:
            os.chown(path, account.pw_uid, account.pw_gid, follow_symlinks=False)
