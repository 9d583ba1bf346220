"""What reaches the model of a real coding agent that was set up by `lorelog connect`."""

import asyncio
import subprocess
from pathlib import Path

import pytest

from tests.coding_agents.programs import ClaudeCode, Codex, Gemini
from tests.support.scripted_model import Use
from tests.workspace.project import Project

every_program = pytest.mark.parametrize(
    "program", [ClaudeCode(), Codex(), Gemini()], ids=lambda each: each.name
)


@pytest.fixture
def memory(rest):
    return rest.but(space="shop")


@pytest.fixture
def project(tmp_path, program, model):
    project = Project(tmp_path)
    project.environment |= program.set_up(Path(project.environment["HOME"]), project.root, model.url)
    return project


async def connect(project, program, memory, *options):
    """Afterwards only what `connect` saved leads to the server."""
    await project.using(memory).run("connect", program.name, "--space", memory.space, *options, stdin=b"")
    del project.environment["LORELOG_URL"], project.environment["LORELOG_API_KEY"]
    await project.run("doctor", stdin=b"")


async def ask(project, program, model, prompt, *steps):
    model.script, model.requests = [*steps], []
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    process = await asyncio.create_subprocess_exec(
        *program.command, *program.options, prompt, cwd=project.root, env=project.environment, **streams
    )
    try:
        output = (await asyncio.wait_for(process.communicate(), 120))[0].decode()
    finally:
        if process.returncode is None:
            process.kill()
    assert process.returncode == 0 and steps[-1] in output and len(model.requests) == len(steps), output


@every_program
async def test_a_directive_comes_at_the_start_and_a_gotcha_at_the_edit(project, program, model, memory):
    await memory.store("Never push to the release branch", kind="directive")
    await memory.store("Amounts here are whole cents", kind="gotcha", anchors=["billing.py"])
    file = project.write("billing.py", "RATE = 1\n")
    await connect(project, program, memory)

    await ask(project, program, model, "Double it", *program.edit(file, "RATE = 1", "RATE = 2"), "Doubled.")

    assert "Never push to the release branch" in model.read(0) and "whole cents" not in model.read(0)
    assert model.read(-1).count("Amounts here are whole cents") == 1
    assert file.read_text() == "RATE = 2\n"
    assert (await memory.list_threads())["results"] == []


@every_program
async def test_the_model_can_remember_and_recall(project, program, model, memory):
    await memory.store("The staging database listens on port 6543")
    await connect(project, program, memory)
    remember = Use("remember", {"content": "Releases go out on Tuesdays"})
    recall = Use("recall", {"query": "staging port"})

    await ask(project, program, model, "Go on", *program.find_tools, remember, recall, "Found.")

    assert "port 6543" not in model.read(-2) and "listens on port 6543" in model.read(-1)
    [hit] = (await memory.recall(query="when do releases go out?"))["results"]
    assert hit["content"] == "Releases go out on Tuesdays"


@every_program
async def test_a_captured_turn_is_saved_without_its_context(project, program, model, memory):
    await memory.store("Never push to the release branch", kind="directive")
    await connect(project, program, memory, "--capture")

    await ask(project, program, model, "Which port does staging use?", "It uses 6543.")

    [thread] = (await memory.list_threads())["results"]
    turns = (await memory.list_messages(thread=thread["thread"]))["results"]
    assert thread["thread"].startswith(f"{program.name} ")
    assert [(each["role"], each["content"]) for each in turns] == [
        ("user", "Which port does staging use?"),
        ("assistant", "It uses 6543."),
    ]


@pytest.mark.parametrize("program", [ClaudeCode(), Gemini()], ids=lambda each: each.name)
async def test_a_command_that_fails_and_then_works_leaves_an_arc(project, program, model, memory):
    project.write("check.sh", 'test "$1" = --all || { echo "nothing selected"; exit 3; }\n')
    await connect(project, program, memory)

    steps = map(program.shell, ["sh check.sh", "sh check.sh --all"])
    await ask(project, program, model, "Check it", *steps, "Checked.")

    [arc] = (await memory.my_arcs())["results"]
    assert arc["fixed"] == "sh check.sh --all" and "nothing selected" in arc["error"]
    assert "a command that failed has now worked" in model.read(-1)
