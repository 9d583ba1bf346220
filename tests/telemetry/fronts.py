"""Servers on loopback that stand before the test's stores, as a production network would have them."""

import asyncio
import os
import shutil
import subprocess
import tempfile
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest

from lorelog_local.spawn import spawn
from tests.local.processes import free_port
from tests.support.stack import LOGINS, until


@asynccontextmanager
async def running(command, port, **options):
    async def listens():
        assert process.poll() is None, f"{command[0]} stopped"
        with suppress(ConnectionError):
            (await asyncio.open_connection("127.0.0.1", port))[1].close()
            return True

    with spawn(list(map(str, command)), stdin=subprocess.DEVNULL, **options) as process:
        try:
            await until(listens)
            yield
        finally:
            process.kill()


@asynccontextmanager
async def relay(socket_path, ssl=None, heard=None):
    """Passes a loopback port on to a socket file. Yields the port, and adds what clients send to `heard`."""
    writers = []

    async def copy(reader, writer, kept):
        with suppress(OSError):
            while chunk := await reader.read(65_536):
                if kept is not None:
                    kept += chunk
                writer.write(chunk)
        writer.close()

    async def serve(reader, writer):
        far_reader, far_writer = await asyncio.open_unix_connection(socket_path)
        writers.append(writer)
        await asyncio.gather(copy(reader, far_writer, heard), copy(far_reader, writer, None))

    async with await asyncio.start_server(serve, "127.0.0.1", 0, ssl=ssl) as server:
        try:
            yield server.sockets[0].getsockname()[1]
        finally:
            for writer in writers:
                writer.transport.abort()


@asynccontextmanager
async def running_pgbouncer(stack, certificate=None):
    """Yields its port. With a `certificate` it takes only TLS."""
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
    if not program:
        pytest.fail("Install PgBouncer.")
    [sockets] = parse_qs(urlsplit(stack.stores.database_url).query)["host"]
    port = free_port()
    # It refuses to run as root, and another account can reach neither tmp_path nor Postgres's socket.
    account = {"user": "nobody"} if os.geteuid() == 0 else {}
    async with relay(f"{sockets}/.s.PGSQL.5432") as postgres:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            settings = {
                "listen_addr": "127.0.0.1",
                "listen_port": port,
                "unix_socket_dir": "",
                "auth_type": "trust",
                "auth_file": folder / "users",
                "pool_mode": "transaction",
                "default_pool_size": 3,
                # Hands a client another server whenever it can.
                "server_round_robin": 1,
            }
            if certificate:
                pem = shutil.copy(certificate, folder)
                settings |= {
                    "client_tls_sslmode": "require",
                    "client_tls_key_file": pem,
                    "client_tls_cert_file": pem,
                }
            (folder / "users").write_text("".join(f'"test_{login}" ""\n' for login in [*LOGINS, "owner"]))
            (folder / "pgbouncer.ini").write_text(
                f"[databases]\n* = host=127.0.0.1 port={postgres}\n[pgbouncer]\n"
                + "".join(f"{key} = {value}\n" for key, value in settings.items())
            )
            for path in [folder, *folder.iterdir()] if account else []:
                shutil.chown(path, "nobody")
            async with running([program, "-q", folder / "pgbouncer.ini"], port, cwd="/", **account):
                yield port
