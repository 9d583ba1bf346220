"""The complete export: one JSON object, with a record on each line. Cut off anywhere, it no longer parses."""

from collections.abc import AsyncGenerator
from datetime import datetime

from msgspec.json import encode

from lorelog.transfer.exporting.pages import Walk
from lorelog.transfer.layout import FORMAT, LISTS, VERSION


async def to_json(walk: Walk, now: datetime) -> AsyncGenerator[bytes, None]:
    yield encode({"format": FORMAT, "version": VERSION, "exported_at": now}).removesuffix(b"}")
    counts = dict.fromkeys(LISTS, 0)
    for name, row_type in LISTS.items():
        yield b',\n"%s":[' % name.encode()
        async for page in walk.pages(row_type):
            if lines := [
                encode({"space": space} | row if walk.all_spaces else row) for space, row in page.rows
            ]:
                yield (b",\n" if counts[name] else b"\n") + b",\n".join(lines)
                counts[name] += len(lines)
        yield b"\n]"
    yield b',\n"count":%d}\n' % counts["memories"]
