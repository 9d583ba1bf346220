"""Provisioning, from a small conda channel on disk."""

import io
import json
import subprocess
import sys
import tarfile

import pytest

from tests.local.processes import clean_environment, free_port, run
from tests.local.running import lorelog

PROVISION = [sys.executable, "-c", "from lorelog_local.programs import *; print(program_folder(), end='')"]


@pytest.fixture(scope="module")
def channel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("channel")
    (folder / "noarch").mkdir()
    for name, version, program in (
        ("postgresql", "18.1", "postgres"),
        ("postgresql", "19.0", "postgres"),
        ("redis-server", "8.0", "redis-server"),
    ):
        index = {"name": name, "version": version, "build": "0", "build_number": 0, "subdir": "noarch"}
        paths = {"paths_version": 1, "paths": [{"_path": f"bin/{program}", "path_type": "hardlink"}]}
        files = {"info/index.json": index, "info/paths.json": paths, f"bin/{program}": version}
        with tarfile.open(folder / f"noarch/{name}-{version}-0.tar.bz2", "w:bz2") as archive:
            for path, value in files.items():
                member, content = tarfile.TarInfo(path), json.dumps(value).encode()
                member.size = len(content)
                archive.addfile(member, io.BytesIO(content))
    with_its_own_loop = (
        f"import asyncio, os, rattler.index as i; asyncio.run(i.index_fs({str(folder)!r})); os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", with_its_own_loop], check=True)
    return folder.as_uri()


def test_two_processes_at_once_install_the_pinned_version_once(tmp_path, channel):
    environment = clean_environment(LORELOG_PROGRAMS=tmp_path, LORELOG_CONDA_CHANNEL=channel)
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}

    both = [subprocess.Popen(PROVISION, env=environment, **streams) for _ in range(2)]
    output = "".join(process.communicate()[0] for process in both)

    assert [process.returncode for process in both] == [0, 0], output
    assert output.count("Downloading") == 1
    assert "MB" in output
    assert [path.read_text() for path in tmp_path.glob("*/bin/postgres")] == ['"18.1"']


def test_an_interrupted_install_is_redone_and_a_finished_one_needs_no_network(tmp_path, channel):
    online = clean_environment(LORELOG_PROGRAMS=tmp_path, LORELOG_CONDA_CHANNEL=channel)
    postgres = tmp_path / run(PROVISION, online).stdout / "postgres"
    postgres.write_text("cut short")
    (postgres.parent.parent / ".complete").unlink()

    run(PROVISION, online)
    offline = run(PROVISION, online | {"LORELOG_CONDA_CHANNEL": (tmp_path / "no-channel").as_uri()})

    assert postgres.read_text() == '"18.1"'
    assert (offline.returncode, offline.stderr) == (0, "")


def test_a_failed_download_gives_one_clear_message(tmp_path):
    done = lorelog(
        *("up", "--port", str(free_port())),
        LORELOG_HOME=tmp_path / "home",
        LORELOG_PROGRAMS=tmp_path / "programs",
        LORELOG_CONDA_CHANNEL=f"http://127.0.0.1:{free_port()}/nobody-listens",
    )

    assert done.returncode == 1
    _announcement, message = done.stderr.splitlines()
    assert message.startswith("Error: Could not download Postgres and Redis")
    assert "nobody-listens" in message
