import sys

import pytest

from tests.integrations.running import ROOT, run
from tests.manual import pages
from tests.support.scripted_model import Use

EXAMPLES = ROOT / "examples"
CHATS = ["chat_loop.py", "chat_loop.ts", "langgraph_store.py", "openai_agents_session.py", "vercel_ai.ts"]
RECALLS = ["rest.sh", "mcp_client.py", "mem0_client.py"]


@pytest.fixture
def example(application, mem0_python, variables, tmp_path):
    async def example(name, stdin=""):
        program = {"py": sys.executable, "ts": "node", "sh": "sh"}[name[-2:]]
        file = (application if program == "node" else EXAMPLES) / name
        return await run(
            mem0_python if "mem0" in name else program, file, cwd=tmp_path, variables=variables, stdin=stdin
        )

    return example


def test_every_example_is_listed_and_tested():
    names = {path.name for path in EXAMPLES.iterdir()} - {"README.md"}

    assert names == {*CHATS, *RECALLS, "anthropic_memory_tool.py", "coding_agent.sh"}
    assert [name for name in names if f"({name})" not in (EXAMPLES / "README.md").read_text()] == []


@pytest.mark.parametrize("name", CHATS)
async def test_a_second_conversation_knows_the_first(example, model, name):
    model.script = ["Got it.", "It is 4821."]

    await example(name, "The code for the bike lock is 4821\n\n")
    printed = await example(name, "What is the code for the bike lock?\n\n")

    assert "The code for the bike lock is 4821" in model.read(1) and "It is 4821." in printed


@pytest.mark.parametrize("name", RECALLS)
async def test_what_is_stored_is_found(example, rest, name):
    assert "a nut allergy" in await example(name)
    assert len(await rest.but(space="ann").listed()) == 1


async def test_claude_reads_the_file_that_it_wrote_before(example, model):
    file = {"path": "/memories/ann.md"}
    model.script = [Use("memory", file | {"command": "create", "file_text": "Nut allergy"}), "Saved."]
    assert "Saved." in await example("anthropic_memory_tool.py", "I have a nut allergy\n")

    model.script = [Use("memory", file | {"command": "view"}), "Not the baklava."]
    await example("anthropic_memory_tool.py", "What can I eat?\n")

    assert "Nut allergy" in model.read(-1)


async def test_the_coding_agents_rule_comes_at_the_start(example):
    *_, reply = (await example("coding_agent.sh")).splitlines()

    assert "additionalContext" in reply and "Run the tests before every commit" in reply


async def test_the_mem0_guides_example_runs(mem0_python, variables, tmp_path):
    program = pages.example("docs/guides/mem0.md", "python")

    assert "I have a nut allergy" in await run(mem0_python, "-c", program, cwd=tmp_path, variables=variables)
