import asyncio
import os
import re
import shlex
import shutil
from pathlib import Path

import pytest

from lorelog_client.wire.transfer import ImportData
from tests.cli.shell import Shell
from tests.transfer.files import SAMPLES, held, memories, send

PAGE = (Path(__file__).parents[2] / "docs/migrating.md").read_text("utf-8")


def examples(language):
    return "".join(re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL))


@pytest.fixture
def variables(rest, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(SAMPLES, tmp_path / "files"))
    own = {"LORELOG_HOME": str(tmp_path / "home"), "XDG_CONFIG_HOME": str(tmp_path / "config")}
    return own | {"LORELOG_URL": rest.url, "LORELOG_API_KEY": rest.key}


async def test_the_commands_run(rest, variables):
    for line in examples("sh").splitlines():
        await Shell(variables | {"LORELOG_SPACE": None})(*shlex.split(line)[1:])

    spaces = [row["space"] for row in (await held(rest, all_spaces=True))["memories"]]
    assert {space: spaces.count(space) for space in spaces} == {
        "customer-17": 1,
        "customer-42": 1,
        "default": 8,
        "my-repo": 3,
        "my-fork": 3,
    }
    assert "walnuts" in Path("everything.json").read_text("utf-8")
    assert "flaky" in Path("my-repo.md").read_text("utf-8")


@pytest.mark.skipif(not shutil.which("curl"), reason="needs curl")
async def test_the_requests_run(variables):
    shell = await asyncio.create_subprocess_exec(
        "sh", "-ec", examples("bash"), env=variables | {"PATH": os.environ["PATH"]}
    )
    assert await shell.wait() == 0
    assert "Zürich" in Path("memories.csv").read_text("utf-8")


async def test_the_export_shown_imports(rest):
    assert (await send(rest, examples("json")))["format"] == "lorelog"
    assert await memories(rest, "id", "access_count") == [("mem_7k2", 3)]


def test_every_option_is_explained():
    assert [name for name in ImportData.__struct_fields__ if f"`{name}`" not in PAGE] == []
