"""Cuts a reply that is too long for a client into pages. Nothing is kept between calls.

A cursor names the list item, or the piece of a text, to go on from. The call is run again and that place is found
in its reply, so writes meanwhile skip nothing, and what was forgotten meanwhile stays away.
"""

import hashlib
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

import msgspec
from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import asdict, replace

from lorelog.domain.errors import Conflict
from lorelog.domain.values import Task
from lorelog_api.mcp.structured import escaped, to_structured
from lorelog_client.wire.delivery import ProfileLine
from lorelog_client.wire.sessions import SessionRecord
from lorelog_client.wire.transfer import ExportedMemories, ExportedMemory

# Claude Code takes 25,000 tokens, and no script spends more than a token on a byte. Codex takes about 40,000 bytes.
MAX_REPLY_BYTES = 24_000
# The rest is for a cursor, and for the notices that are added to a page.
_ROOM = MAX_REPLY_BYTES - 1_500
# A text up to this size, such as an id, is on every page.
_SHORT = 200
_FIRST = ("degraded", "notices", "pinned")
# A line end is never parted from its carriage return.
_PIECE = re.compile(r".{1,500}\n?", re.DOTALL)
_CURSOR = re.compile(r"page\.([0-9a-f]{12})\.([0-9]{1,9})\.(.*)", re.DOTALL)


class Place(NamedTuple):
    mark: str = ""
    piece: int = 0


class ReplyPart(NamedTuple):
    reply: Any
    # Where the next page of the same reply starts.
    following: Place | None = None


class _NumberedTask(Task, frozen=True, kw_only=True):
    """Tasks are completed by number, which can't be counted on a later page."""

    number: int


class MemoryPiece(ExportedMemory, kw_only=True):
    """It has no `content`, so that no import takes it for the whole memory."""

    content: UnsetType = UNSET  # type: ignore[assignment]
    content_piece: str


def read_cursor(cursor: object) -> tuple[Place, object]:
    """The place in a reply, and the operation's own cursor that gives that reply."""
    if isinstance(cursor, str) and (match := _CURSOR.fullmatch(cursor.strip())):
        return Place(match[1], int(match[2])), match[3] or None
    return Place(), cursor


def write_cursor(place: Place, own: object) -> str:
    return f"page.{place.mark}.{place.piece}.{own or ''}"


def page_of(reply: Struct, start: Place) -> ReplyPart:
    if not start.mark and _fits(reply, _ROOM):
        return ReplyPart(reply)
    if isinstance(reply, SessionRecord):
        tasks = [_NumberedTask(task.text, task.done, number=n) for n, task in enumerate(reply.tasks, 1)]
        reply = replace(reply, tasks=tasks)
    page, following = next(_pages(reply, _ROOM, start))
    if isinstance(page, ExportedMemories):
        page = replace(page, count=len(page.memories))
    return ReplyPart(page, following)


def _pages(record: Struct, room: int, start: Place) -> Iterator[ReplyPart]:
    fields = {
        name: value
        for name, value in asdict(record).items()
        if isinstance(value, list | dict) or (isinstance(value, str) and not _fits(value, _SHORT))
    }
    blank = replace(record, **{name: type(value)() for name, value in fields.items()})
    left = room = room - _size(to_structured(blank))
    page: dict[str, Any] = {}
    for place, name, piece in _pieces(fields, room, start):
        size = _size(to_structured(piece))
        if size > left and page:
            yield ReplyPart(replace(blank, **page), place)
            page, left = {}, room
        page[name] = page[name] + piece if name in page else piece
        left -= size
    yield ReplyPart(replace(blank, **page))


def _pieces(fields: dict[str, Any], room: int, start: Place) -> Iterator[tuple[Place, str, Any]]:
    """What goes on pages, in order from `start`. A field's pieces add up to it."""
    entries: list[tuple[str, object, Any]] = []
    for name in sorted(fields, key=lambda name: (name not in _FIRST, name == "content")):
        if isinstance(value := fields[name], list):
            entries += [(name, _identity(item, index), [item]) for index, item in enumerate(value)]
        elif value:
            entries.append((name, None, value))
    first = 0
    if start.mark:
        found = (n for n, entry in enumerate(entries) if _mark(*entry, start.piece > 0) == start.mark)
        # If that item is gone, starting over repeats some, where guessing its place could skip some.
        first = next(found, -1 if start.piece else 0)
    if first < 0:
        raise Conflict("What `cursor` points into has changed since. Call again without it.")
    skipped = start.piece
    for name, identity, value in entries[first:]:
        marks = [_mark(name, identity, value, begun) for begun in (False, True)]
        for n, piece in islice(enumerate(_cut(value, room)), skipped, None):
            yield Place(marks[n > 0], n), name, piece
        skipped = 0


def _cut(value: Any, room: int) -> Iterator[Any]:
    if isinstance(value, str):
        yield from (match[0] for match in _PIECE.finditer(value))
    elif _fits(value, room):
        yield value
    elif isinstance(value, dict):
        yield from _cut(msgspec.json.encode(value).decode(), room)
    else:
        [item] = value
        if isinstance(item, ExportedMemory):
            item = replace(MemoryPiece(**asdict(item), content_piece=item.content), content=UNSET)
        elif hasattr(item, "truncated"):
            item = replace(item, truncated=True)
        yield from ([page] for page, _ in _pages(item, room, Place()))


def _identity(item: object, index: int) -> object:
    # One message can give a profile several lines.
    if isinstance(item, ProfileLine):
        return item.id, item.content
    return getattr(item, "id", None) or getattr(item, "session_id", index)


def _mark(name: str, identity: object, value: Any, begun: bool) -> str:
    """Once a value is begun, its mark changes with it, so that no reader joins pieces of two versions."""
    version = getattr(value[0], "updated_at", None) if isinstance(value, list) else value
    return hashlib.blake2b(
        msgspec.json.encode([name, identity, begun and version]), digest_size=6
    ).hexdigest()


def _fits(value: Any, room: int) -> bool:
    structured = to_structured(value)
    plain = len(msgspec.json.encode(structured))
    # Escaping, which makes at most seven bytes of one, is spared where it can't matter.
    return plain * 7 <= room or (plain <= room and _size(structured) <= room)


def _size(structured: Any) -> int:
    """Bytes of JSON, and one more for each line, which the text indents. The text is then no longer."""
    encoded = msgspec.json.encode(escaped(structured))
    return len(encoded) + encoded.count(b"\\n")
