"""With real processes: how the command line finds `lorelog up`, and guards its key."""

import pytest

from tests.local.processes import free_port, only_message
from tests.local.running import Up, lorelog


@pytest.fixture(scope="module")
def up(tmp_path_factory):
    with Up(tmp_path_factory.mktemp("cli")) as instance:
        yield instance


def test_a_url_and_key_need_no_home(up, tmp_path):
    up.json("remember", "-", stdin=b"from a pipe")
    elsewhere = {"LORELOG_HOME": tmp_path / "none", "LORELOG_URL": up.url + "/"}

    assert "from a pipe" in lorelog("list", LORELOG_API_KEY=up.key, **elsewhere).stdout
    assert not (tmp_path / "none").exists()


def test_the_local_key_goes_to_the_local_instance_only(up):
    other = f"http://127.0.0.1:{free_port()}"

    assert "Set LORELOG_API_KEY" in only_message(up.cli("stats", LORELOG_URL=other))
    assert up.cli("stats", LORELOG_URL=up.url, http_proxy=other, no_proxy="").returncode == 0


def test_a_taken_tenant_name_is_refused(up):
    assert "lore_" in up.cli("tenant", "create", "acme").stdout
    assert "already exists" in only_message(up.cli("tenant", "create", "acme"))
