import json
import subprocess
import sys
from contextlib import contextmanager

import pytest

from lorelog_local.sockets import is_ready
from tests.local.processes import clean_environment, eventually, free_port, only_message
from tests.local.running import lorelog
from tests.support.stores import running_stores


@contextmanager
def background(*arguments, **variables):
    command = [sys.executable, "-m", "lorelog_cli", *arguments]
    with subprocess.Popen(command, env=clean_environment(**variables)) as process:
        try:
            yield
        finally:
            process.terminate()


def test_the_production_commands_run_against_given_urls(tmp_path):
    with running_stores(tmp_path) as stores:
        urls = {
            "LORELOG_DATABASE_URL": stores.database_url,
            "LORELOG_REDIS_URL": stores.redis_url,
            "LORELOG_QDRANT_URL": stores.qdrant_url,
            "LORELOG_HOME": tmp_path / "unused",
        }
        assert "lorelog migrate" in only_message(lorelog("tenant", "create", "early", **urls))
        assert lorelog("migrate", **urls).stdout.startswith("Applied 0001")
        assert lorelog("migrate", **urls).stdout == "The database is up to date.\n"
        key = json.loads(lorelog("tenant", "create", "acme", "--json", **urls).stdout)["key"]
        port = free_port()
        client = {"LORELOG_URL": f"http://127.0.0.1:{port}", "LORELOG_API_KEY": key}

        with background("serve", "all", "--port", str(port), LORELOG_READ_WAIT_SECONDS=0.2, **urls):
            eventually(lambda: is_ready(("127.0.0.1", port)))
            lorelog("remember", "The cat is called Miso", **client)
            assert lorelog("recall", "cat", **client).stderr.startswith("Incomplete: ")
            with background("worker", **urls):
                assert eventually(lambda: "Miso" in lorelog("recall", "cat", **client).stdout)

    assert not (tmp_path / "unused").exists()


def test_a_tenant_can_be_created_before_the_first_start(tmp_path):
    created = json.loads(lorelog("tenant", "create", "acme", "--json", LORELOG_HOME=tmp_path).stdout)

    assert set(created) == {"tenant", "name", "key"}
    assert created["key"].startswith("lore_")
    assert not (tmp_path / "postgres/18/postmaster.pid").exists()


@pytest.mark.parametrize("command", ["serve all", "worker", "migrate"])
def test_a_production_command_names_the_setting_it_lacks(command):
    assert "LORELOG_DATABASE_URL" in only_message(lorelog(*command.split()))


def test_a_bad_setting_is_named(tmp_path):
    assert "LORELOG_PORT" in only_message(lorelog("up", LORELOG_PORT="eighty", LORELOG_HOME=tmp_path))


def test_an_unreachable_server_gives_one_clear_line(tmp_path):
    url = f"http://127.0.0.1:{free_port()}"

    assert url in only_message(lorelog("recall", "x", LORELOG_URL=url, LORELOG_API_KEY="lore_x"))
    assert "lorelog up" in only_message(lorelog("recall", "x", LORELOG_HOME=tmp_path))


def test_the_command_line_starts_without_server_code():
    script = "import sys, lorelog_cli.main; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())

    assert not loaded & {"asyncio", "asyncpg", "httpx", "litestar", "msgspec", "numpy", "rich", "lorelog_api"}


def test_only_creating_a_tenant_with_a_real_model_sets_up_a_home(tmp_path):
    assert "LORELOG_DATABASE_URL" in only_message(lorelog("tenant", "list", LORELOG_HOME=tmp_path))
    empty = tmp_path / "no-model"
    empty.mkdir()
    assert (
        lorelog("tenant", "create", "acme", LORELOG_HOME=tmp_path, LORELOG_EMBEDDING_MODEL=empty).returncode
        == 1
    )
    assert not (tmp_path / "postgres").exists()
