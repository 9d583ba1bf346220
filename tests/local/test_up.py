"""One instance, used in turn by every test here. Each leaves it running."""

import json
import signal
import socket
import stat
from concurrent.futures import ThreadPoolExecutor

import httpx
import httpx2
import pytest
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from lorelog_local.sockets import is_ready
from tests.local.processes import alive, eventually, family, free_port, kill_all, only_message
from tests.local.running import Up, lorelog

DECISION = "Chose Postgres over Mongo for ACID compliance"
OTHERS = [
    "The user prefers dark mode in every editor",
    "Deploys go out on Tuesdays after the standup",
    "Maria leads the payments team",
    "We chose React for the dashboard's front end",
    "The staging certificate expires in March",
]


@pytest.fixture(scope="module")
def up(tmp_path_factory):
    home = tmp_path_factory.mktemp("up") / ("a long naïve 名前 " * 6) / "home"
    with Up(home, LORELOG_HOST="0.0.0.0") as instance:
        instance.first_output = instance.output
        yield instance


def call(up, method, path, key=None, **options):
    headers = {"Authorization": f"Bearer {key or up.key}"}
    return (
        httpx.request(method, up.url + path, headers=headers, timeout=60, **options).raise_for_status().json()
    )


def remember(up, space, content):
    call(up, "POST", f"/v1/memories?space={space}", json={"content": content})


def recalls(up, space, query):
    """The best hit, once both indexes answer."""

    def whole_reply():
        try:
            reply = call(up, "POST", f"/v1/recall?space={space}", json={"query": query})
        except httpx.HTTPError:
            return None
        return None if reply["degraded"] else reply

    return eventually(whole_reply)["results"][0]["content"]


def test_the_first_start_prints_the_key_and_how_to_connect(up):
    [settings] = [line for line in up.first_output.splitlines() if "mcpServers" in line]

    assert f'{up.url}/mcp --header "Authorization: Bearer {up.key}"' in up.first_output
    assert json.loads(settings)["mcpServers"]["lorelog"]["url"] == f"{up.url}/mcp"
    assert stat.S_IMODE((up.home / "key").stat().st_mode) == 0o600


def test_it_listens_on_one_loopback_address_whatever_the_host_setting(up):
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.2", up.port))


@pytest.mark.parametrize("mode", ["legacy", "auto"])
async def test_the_official_mcp_client_remembers_and_at_once_recalls_by_meaning(up, mode):
    headers = {"Authorization": f"Bearer {up.key}", "Lorelog-Space": mode}
    async with (
        httpx2.AsyncClient(headers=headers, timeout=60) as http,
        Client(streamable_http_client(f"{up.url}/mcp", http_client=http), mode=mode) as client,
    ):
        for content in (*OTHERS, DECISION):
            assert not (await client.call_tool("remember", {"content": content})).is_error
        reply = await client.call_tool("recall", {"query": "what database did we choose?"})

        assert (client.protocol_version >= "2026") == (mode == "auto")
    assert reply.structured_content["results"][0]["content"] == DECISION
    assert reply.structured_content["degraded"] == []


def test_a_second_up_on_the_same_data_says_where_the_first_is(up):
    message = only_message(up.cli("up", "--port", str(free_port())))

    assert f"already running at {up.url}" in message
    assert is_ready(("127.0.0.1", up.port))


def test_a_taken_port_gives_one_clear_message(up, tmp_path):
    message = only_message(lorelog("up", "--port", str(up.port), LORELOG_HOME=tmp_path))

    assert f"Port {up.port} is already in use" in message


@pytest.mark.parametrize("child", ["postgres", "redis", "qdrant", "worker", "api"])
def test_a_child_that_dies_is_restarted(up, child):
    remember(up, child, DECISION)
    dead = up.pid(child)

    kill_all([dead])
    eventually(lambda: up.pid(child) not in (0, dead) and is_ready(("127.0.0.1", up.port)))

    assert f"The {child} process stopped (killed by signal 9). Restarting" in up.output
    remember(up, child, "The cat is called Miso")
    assert recalls(up, child, "what database did we choose?") == DECISION
    assert "Miso" in recalls(up, child, "what is the name of the pet?")


@pytest.mark.parametrize("victims", ["supervisor", "everything"])
def test_after_kill_9_nothing_is_left_and_it_starts_again_with_its_data(up, victims):
    remember(up, victims, DECISION)
    processes, sockets = family(up.process.pid), (up.home / "sockets").readlink()

    kill_all(processes if victims == "everything" else processes[:1])
    up.process.wait()
    assert "not running" in only_message(up.cli("list"))
    up.start()

    assert alive(processes) == []
    assert not sockets.exists()
    assert recalls(up, victims, "what database did we choose?") == DECISION


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_it_stops_cleanly_and_starts_again_with_the_same_key_and_data(up, number):
    remember(up, number.name, DECISION)
    processes, key = family(up.process.pid), up.key

    status, output = up.stop(number), up.output
    left, log = alive(processes), (up.home / "logs/postgres.log").read_text()
    up.start()

    assert (status, left) == (0, [])
    assert output.endswith("Press Ctrl-C to stop.\nStopped.\n")
    assert log.endswith("database system is shut down\n")
    assert up.key == key
    assert key not in up.output
    assert recalls(up, number.name, "what database did we choose?") == DECISION


def test_tenants_can_be_created_while_it_runs_or_not_and_a_lost_key_is_replaced(up):
    remember(up, "lost", DECISION)
    created = [up.json("tenant", "create", "while running")]
    up.stop()
    (up.home / "key").unlink()

    with ThreadPoolExecutor() as pool:
        created += pool.map(lambda name: up.json("tenant", "create", name), ["stopped", "at the same time"])
    up.start()

    assert [tenant["name"] for tenant in created] == ["while running", "stopped", "at the same time"]
    assert [call(up, "GET", "/v1/stats?space=lost", tenant["key"])["total"] for tenant in created] == [0] * 3
    assert up.key in up.output
    assert call(up, "GET", "/v1/stats?space=lost")["total"] == 1


def test_no_log_holds_a_memory_or_the_key(up):
    remember(up, "logs", DECISION)
    recalls(up, "logs", "what database did we choose?")

    logs = "".join(path.read_text() for path in (up.home / "logs").iterdir())
    assert "Mongo" not in logs
    assert up.key not in logs
