"""The clients, installed as their users would."""

import json
import sys
import tomllib
import zipfile

import pytest

from tests.integrations.running import ROOT, new_environment, run
from tests.manual.pages import example

CLIENT = ROOT / "shared/lorelog_client"
TYPESCRIPT = ROOT / "clients/typescript"


@pytest.mark.parametrize(
    "source", [str(CLIENT), f"git+{ROOT.as_uri()}#subdirectory=shared/lorelog_client"], ids=["path", "git"]
)
async def test_the_python_client_installs_alone_and_runs_the_chat_loop(source, tmp_path, variables):
    python = await new_environment(tmp_path, source)
    program = "import sys; thread, model = sys.argv[1], lambda context, _: context\n" + example(
        "docs/start/application.md", "python"
    )

    for thread, prompt in [("first", "I have a nut allergy"), ("second", "Can I have baklava?")]:
        printed = await run(
            python, "-c", program, thread, cwd=tmp_path, variables=variables, stdin=f"{prompt}\n\n"
        )

    assert "I have a nut allergy" in printed
    assert 3 <= len(list(tmp_path.glob("lib/*/site-packages/*.dist-info"))) <= 10


async def test_the_servers_wheel_holds_the_client_and_needs_no_package_of_ours(tmp_path):
    await run(sys.executable, "-m", "pip", "wheel", "--no-deps", ROOT, CLIENT, cwd=tmp_path)
    server, client = map(zipfile.ZipFile, sorted(tmp_path.glob("*.whl")))

    ours, its = (
        {name for name in each.namelist() if name.startswith("lorelog_client/")} for each in (server, client)
    )
    [metadata] = [server.read(name).decode() for name in server.namelist() if name.endswith("/METADATA")]
    assert ours == its and {"lorelog_client/py.typed", "lorelog_client/adapters/langgraph.py"} <= its
    assert "Requires-Dist: httpx" in metadata and "Requires-Dist: lorelog" not in metadata


def test_the_clients_keep_step_with_the_server():
    server, client = (
        tomllib.loads((each / "pyproject.toml").read_text())["project"] for each in (ROOT, CLIENT)
    )

    assert (
        server["version"]
        == client["version"]
        == json.loads((TYPESCRIPT / "package.json").read_text())["version"]
    )
    assert set(client["dependencies"]) <= set(server["dependencies"])


async def test_the_typescript_client_installs_alone_and_runs_the_chat_loop(tarball, tmp_path, variables):
    (tmp_path / "package.json").write_text('{"type": "module"}')
    await run("npm", "install", "--no-audit", "--no-fund", tarball, cwd=tmp_path)
    given = (
        "const [thread, ...prompts] = process.argv.slice(2), model = async (context: string) => context;\n"
    )
    (tmp_path / "loop.ts").write_text(given + example("docs/guides/typescript.md", "ts"))

    for thread, prompt in [("first", "I have a nut allergy"), ("second", "Can I have baklava?")]:
        printed = await run("node", "loop.ts", thread, prompt, cwd=tmp_path, variables=variables)

    assert "I have a nut allergy" in printed
    assert [path.name for path in tmp_path.glob("node_modules/[!.]*")] == ["lorelog-client"]


async def test_the_typescript_types_are_those_of_the_served_description(rest, tmp_path):
    described = (await rest.request("GET", "/openapi.json")).text

    await run("node", "scripts/generate.js", tmp_path, cwd=TYPESCRIPT, stdin=described)

    made, kept = (
        {each.name: each.read_text() for each in folder.iterdir()}
        for folder in (tmp_path, TYPESCRIPT / "src/generated")
    )
    assert made == kept, "Run `make types`."


async def test_programs_type_check_against_our_client_and_a_generated_one(rest, application):
    (application / "openapi.json").write_text((await rest.request("GET", "/openapi.json")).text)
    await run("node_modules/.bin/openapi-ts", "-i", "./openapi.json", "-o", "generated", cwd=application)

    assert await run("node_modules/.bin/tsc", cwd=application) == ""
