"""Everything, for reading. Stored text is fenced or escaped, so it can't become markup."""

import re
from collections.abc import AsyncGenerator, Iterator
from datetime import datetime

from lorelog.transfer.exporting.pages import Exported, Walk
from lorelog.transfer.layout import LISTS, MARKDOWN_MARK, RowType

_FACTS = (
    "space",
    "thread",
    "role",
    "status",
    "category",
    "kind",
    "weight",
    "tags",
    "session_id",
    "superseded_by",
    "contradicted_by",
    "confidence",
    "observations",
)
_TEXTS = ("description", "progress", "summary", "pattern", "cause", "solution")


async def to_markdown(walk: Walk, now: datetime) -> AsyncGenerator[bytes, None]:
    yield f"{MARKDOWN_MARK}\n\n# Lorelog export of {now:%Y-%m-%d}\n\n".encode()
    for name, row_type in LISTS.items():
        heading = [f"## {name.capitalize()}"]
        async for page in walk.pages(row_type):
            rows = ({"space": space} | row if walk.all_spaces else row for space, row in page.rows)
            if blocks := [block for row in rows for block in _blocks(row_type, row)]:
                yield "".join(f"{block}\n\n" for block in heading + blocks).encode()
                heading = []
    yield b"End of export.\n"


def _blocks(row_type: RowType, row: Exported) -> Iterator[str]:
    public_id = row["session_id" if row_type == "session" else "id"]
    label = row.get("title") or row.get("name")
    yield f"### {_inline(label)} (`{public_id}`)" if label else f"### `{public_id}`"
    facts = [f"{row.get('occurred_at') or row['created_at']:%Y-%m-%d}"]
    facts += [f"{name.replace('_', ' ')}: {_inline(row[name])}" for name in _FACTS if row.get(name)]
    yield " · ".join(facts + [flag for flag in ("pinned", "emotional") if row.get(flag)])
    if "content" in row:
        yield _fenced(row["content"])
    yield from (f"{name.capitalize()}:\n{_fenced(row[name])}" for name in _TEXTS if row.get(name))
    if tasks := row.get("tasks"):
        yield "\n".join(f"- [{'x' if task.done else ' '}] {_inline(task.text)}" for task in tasks)


def _inline(value: object) -> str:
    text = ", ".join(value) if isinstance(value, list) else str(value)
    return re.sub(r"[\\`*_\[\]<>&#|~$!:@]", r"\\\g<0>", " ".join(text.split()))


def _fenced(text: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}text\n{text}\n{fence}"
