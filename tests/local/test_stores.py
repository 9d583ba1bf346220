import asyncio
import os
import stat
import subprocess
import sys
from pathlib import Path

import asyncpg
import pytest
import redis

from lorelog.domain.errors import SetupError
from lorelog_local.stores import local_stores
from tests.local.processes import alive, eventually, family, kill_all


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    private = tmp_path_factory.mktemp("private")
    private.chmod(0o700)
    return private / ("a 'long' naïve 名前 " * 6) / "home"


@pytest.fixture(scope="module")
def managed(home):
    with local_stores(home) as stores:
        yield stores


async def ask(stores, query, *values, **login):
    connection = await asyncpg.connect(stores.database_url, **login)
    try:
        return await connection.fetchval(query, *values)
    finally:
        await connection.close()


async def test_postgres_is_durable_utf8_and_independent_of_the_locale(managed):
    expected = {"fsync": "on", "jit": "off", "server_encoding": "UTF8", "listen_addresses": ""}

    assert {name: await ask(managed, f"SHOW {name}") for name in expected} == expected
    assert (await ask(managed, "SHOW server_version")).startswith("18.")
    assert await ask(managed, "SELECT 'Z' < 'a' AND 'z' < 'é' AND lower('É') = 'é'")


def test_postgres_is_unprivileged_and_no_folder_was_opened_up_for_it(managed, home):
    status = Path(f"/proc/{managed.children['postgres'].process.pid}/status").read_text().splitlines()
    fields = {name: value.split() for name, _, value in (line.partition(":") for line in status)}

    assert "0" not in fields["Uid"]
    assert int(fields["CapEff"][0], 16) == 0
    for folder in (home.parent.parent, home, home / "sockets"):
        assert (stat.S_IMODE(folder.stat().st_mode), folder.stat().st_uid) == (0o700, os.geteuid())


async def test_a_plain_role_connects_through_the_same_socket(managed):
    await ask(managed, "CREATE ROLE plain LOGIN")

    assert await ask(managed, "SELECT current_user::text", user="plain") == "plain"


async def test_failing_statements_leave_no_text_in_the_log(managed, home):
    await ask(managed, "CREATE TABLE secrets AS SELECT 'hush-row' AS word")
    for statement in ("SELECT 'hush-literal'::int", "CREATE INDEX ON secrets ((word::int))", "hush-syntax"):
        with pytest.raises(asyncpg.PostgresError):
            await ask(managed, statement)
    with pytest.raises(asyncpg.PostgresError):
        await ask(managed, "SELECT $1::text::int", "hush-parameter")

    log = (home / "logs/postgres.log").read_text()
    assert "ready to accept connections" in log
    assert "hush" not in log


def test_redis_has_no_port_and_keeps_nothing_across_a_restart(managed):
    with redis.from_url(managed.redis_url, decode_responses=True) as cache:
        assert cache.config_get("port", "save", "appendonly") == {"port": "0", "save": "", "appendonly": "no"}
        cache.set("word", "hush")

    managed.stop("redis")
    managed.start("redis")

    with redis.from_url(managed.redis_url) as cache:
        assert cache.get("word") is None


async def test_a_store_can_be_stopped_and_started_from_a_thread_that_then_ends(managed):
    managed.stop("postgres")
    with pytest.raises(OSError):
        await ask(managed, "SELECT 1")

    await asyncio.to_thread(lambda: asyncio.run(asyncio.to_thread(managed.start, "postgres")))

    assert await ask(managed, "SELECT 1") == 1


async def test_postgres_starts_after_kill_9_even_if_its_process_id_was_reused(managed, home):
    await ask(managed, "CREATE TABLE kept AS SELECT 7 AS number")
    processes = family(managed.children["postgres"].process.pid)
    kill_all(processes)
    eventually(lambda: not alive(processes) and not managed.children["postgres"].running)
    pid_file = home / "postgres/18/postmaster.pid"
    same_user = {"user": pid_file.stat().st_uid} if os.geteuid() == 0 else {}

    with subprocess.Popen(["cat"], stdin=subprocess.PIPE, **same_user) as bystander:
        pid_file.write_bytes(b"%d\n" % bystander.pid + pid_file.read_bytes().partition(b"\n")[2])
        managed.start("postgres")
        assert bystander.poll() is None

    assert await ask(managed, "SELECT number FROM kept") == 7


def test_the_same_data_cannot_be_opened_twice(managed, home):
    with pytest.raises(SetupError, match="Another process is using"), local_stores(home):
        pass


def test_leaving_stops_every_process_and_removes_the_sockets(tmp_path):
    (tmp_path / "postgres/new").mkdir(mode=0o700, parents=True)
    (tmp_path / "postgres/new/left-by-an-interrupted-start").touch()

    with local_stores(tmp_path) as stores:
        processes = [pid for child in stores.children.values() for pid in family(child.process.pid)]
        sockets = (tmp_path / "sockets").readlink()

    assert len(processes) > 3
    assert alive(processes) == []
    assert not sockets.exists()


@pytest.mark.parametrize("module", ["lorelog_local.edge.__main__", "lorelog_local.up"])
def test_the_long_lived_processes_load_no_heavy_library(module):
    script = f"import sys, {module}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()

    assert not {"qdrant_client", "pydantic", "litestar", "numpy", "rattler", "asyncpg"} & set(loaded)
