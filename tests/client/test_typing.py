import subprocess
import sys

# An ignore that is not needed fails too, so each marks a mistake that mypy does catch.
PROGRAM = """
from typing import assert_type

from lorelog_client import AsyncClient, Client
from lorelog_client.wire.feed import EventRecord
from lorelog_client.wire.finding import Hit, Listed
from lorelog_client.wire.memories import MemoryRecord, Remembered
from lorelog_client.wire.transfer import Imported

def blocking(client: Client) -> None:
    assert_type(client.in_space("a").remember(content="x", tags=["a"], category="fact"), Remembered)
    assert_type(next(client.each(client.list_memories, tags=["a"])), MemoryRecord)
    assert_type(next(client.pages(client.list_memories)), Listed)
    assert_type(next(client.stream_events(cursor="now")), EventRecord)
    assert_type(client.export_data(format="csv").save("x.csv"), int)
    with open("x.csv", "rb") as file:
        assert_type(client.import_data(file, progress=lambda report: report.rows), Imported)
    client.remember()  # type: ignore[call-arg]
    client.remember(content="x", tag="a")  # type: ignore[call-arg]
    client.remember(content="x", category="gossip")  # type: ignore[arg-type]
    client.each(client.list_memories, limit="5")  # type: ignore[arg-type]

async def awaiting(client: AsyncClient) -> None:
    assert_type(await client.remember(content="x"), Remembered)
    assert_type(await client.import_data("x.csv", dry_run=True), Imported)
    async for hit in client.each(client.search_memories, query="x"):
        assert_type(hit, Hit)
    async for event in client.stream_events():
        assert_type(event, EventRecord)
    client.remember(content="x")  # type: ignore[unused-coroutine]
"""


def test_mypy_knows_each_methods_fields_and_reply(tmp_path):
    # Reading httpx, and all that it imports, would take most of the time.
    (tmp_path / "mypy.ini").write_text("[mypy]\nstrict = true\n[mypy-httpx.*]\nfollow_imports = skip\n")
    command = [sys.executable, "-m", "mypy", "-c", PROGRAM]

    checked = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    assert checked.returncode == 0, checked.stdout
