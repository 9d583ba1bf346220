import asyncio
import re
from pathlib import Path

from lorelog_client._calling.methods import Method
from lorelog_client.operations import Operations

GUIDE = Path(__file__).parents[2] / "docs/python-client.md"


async def test_the_guides_examples_run(rest, tmp_path, monkeypatch):
    monkeypatch.setenv("LORELOG_URL", rest.url)
    monkeypatch.setenv("LORELOG_API_KEY", rest.key)
    monkeypatch.chdir(tmp_path)
    text, names = GUIDE.read_text("utf-8"), {}

    for example in re.finditer(r"```python\n(.*?)```", text, re.DOTALL):
        # Padded, so that a failure shows its line of the page.
        source = "\n" * text.count("\n", 0, example.start(1)) + example[1]
        await asyncio.to_thread(exec, compile(source, GUIDE, "exec"), names)

    names["client"].close()


def test_the_guide_names_every_method():
    methods = [name for name, member in vars(Operations).items() if isinstance(member, Method)]

    assert [name for name in methods if f"`{name}`" not in GUIDE.read_text("utf-8")] == []
