import shutil
import socket

import pytest

from lorelog_client._calling import retries
from tests.integrations.running import HERE, ROOT, new_environment, run


@pytest.fixture
def down(monkeypatch):
    """The URL of a port of our own that refuses connections."""
    monkeypatch.setattr(retries, "FIRST_PAUSE_SECONDS", 0.005)
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


@pytest.fixture(scope="session")
async def tarball(tmp_path_factory):
    """The TypeScript client, as `npm pack` makes it."""
    folder = tmp_path_factory.mktemp("packed")
    await run("npm", "pack", "--pack-destination", folder, cwd=ROOT / "clients/typescript")
    [packed] = folder.iterdir()
    return packed


@pytest.fixture(scope="session")
async def application(tmp_path_factory, tarball):
    """A Node project outside the checkout, with the client, the frameworks and the TypeScript examples."""
    folder = shutil.copytree(HERE / "node", tmp_path_factory.mktemp("node") / "application")
    for example in (ROOT / "examples").glob("*.ts"):
        shutil.copy(example, folder)
    await run("npm", "install", "--ignore-scripts", "--no-audit", "--no-fund", tarball, cwd=folder)
    return folder


@pytest.fixture(scope="session")
async def mem0_python(tmp_path_factory):
    """Apart from ours, since it needs an older protobuf."""
    return await new_environment(tmp_path_factory.mktemp("mem0"), "mem0ai==2.2.1")


@pytest.fixture
def variables(rest, model, tmp_path):
    """For a program that calls the server and a model, and nothing else."""
    return {
        "HOME": str(tmp_path),
        "LORELOG_URL": rest.url,
        "LORELOG_API_KEY": rest.key,
        "OPENAI_BASE_URL": f"{model.url}/v1",
        "ANTHROPIC_BASE_URL": model.url,
        **dict.fromkeys(["OPENAI_API_KEY", "ANTHROPIC_API_KEY"], "none"),
        "OPENAI_AGENTS_DISABLE_TRACING": "1",
        # The Python client takes either, and the Node one only small letters.
        "MEM0_TELEMETRY": "false",
    }
