"""Each page's examples, run in order as a reader would. A `text` block is part of what the one before it prints."""

import json
import os
import shutil
import sys
from pathlib import Path

import pytest

from benchmarks.instance import running
from lorelog_client import Client
from tests.local.processes import clean_environment, run
from tests.manual.pages import PAGES, blocks, example
from tests.transfer.files import SAMPLES

# They need mem0's client and Node, so `make test-integrations` runs them.
ELSEWHERE = ("docs/guides/mem0.md", "docs/guides/typescript.md")
WITH_EXAMPLES = [
    page for page in PAGES if {"sh", "python"} & dict(blocks(page)).keys() and page not in ELSEWHERE
]
# What the chat loop leaves to its reader.
GIVEN = "thread, model = 'chat-3', lambda context, _: context\n"


@pytest.fixture(scope="module")
def instance(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    with running(home) as started:
        yield home, started.url


@pytest.fixture
def reader(instance, tmp_path):
    """The environment of someone with a new account, in a new repository."""
    home, url = instance
    shutil.copytree(SAMPLES, tmp_path / "work")
    variables = clean_environment(
        PATH=f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        LORELOG_HOME=home,
        LORELOG_URL=url,
        **dict.fromkeys(("XDG_CONFIG_HOME", "CLAUDE_CONFIG_DIR"), tmp_path),
    )
    made = run(
        ["sh", "-ec", f"git init -q; lorelog tenant create {tmp_path.name} --json"],
        variables,
        cwd=tmp_path / "work",
    )
    return variables | {"LORELOG_API_KEY": json.loads(made.stdout)["key"]}


@pytest.mark.parametrize("page", WITH_EXAMPLES)
def test_a_pages_examples_run_and_print_what_it_shows(page, reader, tmp_path):
    def printed_by(*command, stdin=b""):
        done = run(command, reader, stdin, cwd=tmp_path / "work")
        assert done.returncode == 0 and "Traceback" not in done.stderr, done
        return done.stdout

    for language, text in blocks(page):
        if language == "sh":
            printed = printed_by("bash", "-eo", "pipefail", "-c", text)
        elif language == "text":
            assert text.rstrip("\n") in printed
    if program := "".join(text for language, text in blocks(page) if language == "python"):
        printed = printed_by(sys.executable, "-c", GIVEN + program, stdin=b"Can I have baklava?\n\n")
        assert "input(" not in program or "I have a nut allergy" in printed


def test_the_export_that_is_shown_imports(reader):
    with Client(reader["LORELOG_URL"], reader["LORELOG_API_KEY"]) as client:
        report = client.import_data(example("docs/guides/import-and-export.md", "json").encode())
        assert (report.format, client.peek_memories(ids=["mem_7k2"]).results[0].access_count) == (
            "lorelog",
            3,
        )


def test_each_guide_opens_with_something_that_runs():
    assert {blocks(page)[0][0] for page in PAGES if "/guides/" in page} == {"sh", "python", "ts"}
