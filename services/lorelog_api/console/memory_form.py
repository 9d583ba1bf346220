"""A memory's fields as a form shows them, and what a form that comes back has changed."""

import csv
import io
from typing import Any

import msgspec

from lorelog.app.arguments import decode_json
from lorelog.domain.errors import Invalid
from lorelog.domain.events import MemoryFields
from lorelog.domain.fields import title_of
from lorelog_client.wire.memories import MemoryRecord

_CHOICES = {"category": "general", "kind": "finding", "importance": "normal", "scope": ""}
_BOXES = ("pinned", "emotional")
_LABELS = ("title", "branch", "conversation")
# Each item has a line.
_LISTS = ("triggers", "anchors", "links")
_ARROW = " -> "
# As a browser sends them: a box that is not ticked is left out.
BLANK = dict.fromkeys(("content", "tags", "metadata", *_LABELS, *_BOXES, *_LISTS), "") | _CHOICES


def form_of(memory: MemoryRecord) -> dict[str, str]:
    """What a browser sends back if nothing is touched."""
    untitled = memory.title == title_of(MemoryFields(id=memory.id, content=memory.content))
    return {
        "content": memory.content.replace("\r\n", "\n").replace("\r", "\n"),
        "tags": ", ".join(_quoted(_one_line(tag)) for tag in memory.tags),
        "metadata": msgspec.json.format(_json(memory.metadata)) if memory.metadata else "",
        **{name: _one_line(getattr(memory, name) or "") for name in _LABELS},
        **{name: getattr(memory, name) for name in _CHOICES},
        **{name: "yes" if getattr(memory, name) else "" for name in _BOXES},
        **{name: "\n".join(_lines(memory, name)) for name in _LISTS},
    } | ({"title": ""} if untitled else {})


def changes_in(form: dict[str, str], memory: MemoryRecord | None = None) -> dict[str, Any]:
    """Only what was touched, so that an exact weight or a human's review survives an edit of something else."""
    before = form_of(memory) if memory else BLANK
    changes: dict[str, Any] = {}
    for name in BLANK:
        text = form.get(name, "")
        if text == before[name] or (name in _CHOICES and not text):
            continue
        if name in _LISTS:
            # A line that is left alone keeps what it doesn't show, such as an anchor's hash.
            kept = _lines(memory, name) if memory else {}
            lines = filter(None, map(str.strip, text.split("\n")))
            changes[name] = [kept.get(line) or _item(name, line) for line in lines]
        elif name == "tags":
            changes[name] = _tags(text)
        elif name == "metadata":
            changes[name] = _decoded(name, text.strip() or "{}")
        else:
            changes[name] = bool(text) if name in _BOXES else text
    return changes


def _lines(memory: MemoryRecord, name: str) -> dict[str, Any]:
    return {_line(name, item): item for item in msgspec.to_builtins(getattr(memory, name))}


def _line(name: str, item: Any) -> str:
    """Plain where that reads back the same, and otherwise JSON."""
    if name == "anchors" and isinstance(item, dict):
        item = item["path"]
    plain = f"{item.get('relation', 'related')}{_ARROW}{item['to']}" if name == "links" else item
    is_plain = (
        isinstance(plain, str) and plain == _one_line(plain).strip() and not plain.startswith(("{", '"'))
    )
    return str(plain) if is_plain else _json(item)


def _item(name: str, line: str) -> Any:
    if line.startswith(("{", '"')):
        return _decoded(name, line)
    if name == "links":
        relation, _, to = line.rpartition(_ARROW)
        return {"to": to.strip(), "relation": relation.strip() or "related"}
    return line


def _decoded(name: str, text: str) -> Any:
    try:
        return decode_json(text.encode(errors="surrogateescape"))
    except Invalid as refusal:
        raise Invalid(f"`{name}` can't be read. {refusal}") from None


def _tags(text: str) -> list[str]:
    try:
        return next(csv.reader(io.StringIO(_one_line(text)), skipinitialspace=True), [])
    except csv.Error:
        raise Invalid("`tags` is too long. Separate tags with commas.") from None


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _quoted(tag: str) -> str:
    return '"{}"'.format(tag.replace('"', '""')) if "," in tag or tag.startswith('"') else tag


def _one_line(text: str) -> str:
    return text.replace("\r", "").replace("\n", "")
