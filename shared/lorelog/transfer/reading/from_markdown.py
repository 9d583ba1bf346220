"""Rows from Markdown. Each must make sense read alone, and nothing in the file may be lost unreported."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, islice, zip_longest
from typing import Any, TextIO

from lorelog.domain.limits import KIB, PREVIEW, Limits
from lorelog.transfer.reading.markdown.blocks import Block, blocks_of, joined
from lorelog.transfer.reading.markdown.cutting import MAX_LEAD_IN, Piece, leads_on, pieces
from lorelog.transfer.reading.markdown.front_matter import GLOB_KEYS, FrontMatter, front_matter, path_triggers
from lorelog.transfer.reading.raw import Raw, Remarks, lines_of
from lorelog.transfer.rows import Place

MAX_FRONT_MATTER, MAX_NOTE, MAX_TITLE = 16 * KIB, 8000, 200
MARKUP = re.compile(r"^ {0,3}(?:(?:#{1,6}|[-*+]|\d{1,3}[.)])[ \t\xa0]+\S|```|~~~|={3,}\s*$)", re.MULTILINE)
# A line in bold, or in capitals, that is no sentence.
_PLAIN_HEADING = re.compile(r"(\*\*|__)[^*\n]{0,99}[^*\n.!:：]\1|[A-Z][A-Z '&/-]{2,60}")
_BOLD_LINE = re.compile(r"\*\*[^*\n]+\*\*:?(?:\n|$)")
_SUPERSEDED = re.compile(r"\W*super[sc]eded", re.IGNORECASE)
_PLAIN_LEVEL = 8
_RULE_KEYS = {*GLOB_KEYS, "alwaysApply", "trigger", "inclusion"}
_LABEL = re.compile(r"^[-*_ ]{0,5}(\w[\w ]{0,30})[*_]{0,2}:", re.MULTILINE)
_DECIDED = re.compile(r"[\W\d]*(?:the )?decision(?: outcome)?\W*", re.IGNORECASE)
_DELIBERATED = re.compile(
    r"\b(?:status|context|options|alternatives|consequences|rationale)\b", re.IGNORECASE
)
_DATE = re.compile(
    r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d[\d:.]*(?:Z|[-+][\d:]+)?|\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./]\d{4}"
    r"|(?:\d\d? )?(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]* (?:\d\d?,? )?\d{4}"
)


@dataclass
class _Section:
    heading: Block
    blocks: list[Block] = field(default_factory=list)
    children: list["_Section"] = field(default_factory=list)

    def whole(self) -> list[Block]:
        own = [self.heading] if self.heading.text else []
        return own + self.blocks + [block for child in self.children for block in child.whole()]

    def is_decision(self) -> bool:
        """A decision record, whose options would read as advice without it."""
        names = [child.heading.title for child in self.children] or _LABEL.findall(
            joined(self.blocks)[:MAX_NOTE]
        )
        return any(map(_DECIDED.fullmatch, names)) and any(map(_DELIBERATED.search, names))


def markdown_rows(text: TextIO, limits: Limits, remarks: Remarks) -> Iterator[Raw]:
    front = front_matter(text.read(MAX_FRONT_MATTER), remarks)
    text.seek(0)
    blocks = blocks_of(islice(lines_of(text, limits), front.lines, None), front.lines + 1, limits)
    if any(block.kind == "comment" for block in blocks):
        remarks.note("Comments were left out.")
    root = _outline([block for block in blocks if block.kind != "comment" and block.text])
    only = root.children[0] if len(root.children) == 1 and not root.blocks else root
    is_rules = front.entries.keys() & _RULE_KEYS or front.values.keys() == {"description"}
    is_note = front.values and not is_rules and sum(len(block.text) for block in blocks) <= MAX_NOTE
    triggers = path_triggers(front, remarks)
    if is_note or only.is_decision() or (front.values and not root.whole()):
        rows: Iterator[Raw] = iter([_one_thought(only, [], front, remarks)])
    else:
        about = front.text("title") or front.text("name") or front.text("description")
        globs = ", ".join(glob for key in GLOB_KEYS for glob in front.listed(key)) if triggers else ""
        scope = f"{about} (in {globs})" if about and globs else about or (globs and f"In {globs}")
        rows = _rows(root, [_shortened(scope, MAX_LEAD_IN)], remarks)
    tags = [tag.lstrip("#") for tag in front.listed("tags")]
    shared = {"triggers": triggers, "occurred_at": _date(front.text("date") or front.text("created"))}
    for row in rows:
        own: Any = row.values
        own |= {"tags": own.get("tags", []) + tags, "metadata": front.properties | own.get("metadata", {})}
        yield Raw(row.place, {name: value for each in (shared, own) for name, value in each.items() if value})


def headed_pieces(text: str, limits: Limits) -> Iterator[tuple[list[str], Piece]]:
    """Each with the headings above it, where those are kept apart from the text."""

    def walk(section: _Section, above: list[str]) -> Iterator[tuple[list[str], Piece]]:
        path = [*above, section.heading.title]
        yield from ((path, piece) for piece in pieces(section.blocks))
        for child in section.children:
            yield from walk(child, path)

    blocks = blocks_of(text.splitlines(keepends=True), 1, limits)
    return walk(_outline([block for block in blocks if block.kind != "comment" and block.text]), [])


def _outline(blocks: list[Block]) -> _Section:
    path = [_Section(Block("heading", 1, ""))]

    def begin(heading: Block) -> None:
        while path[-1].heading.level >= heading.level:
            path.pop()
        path[-1].children.append(_Section(heading))
        path.append(path[-1].children[-1])

    for block, following in zip_longest(blocks, blocks[1:]):
        if block.kind == "heading" and len(block.title) <= MAX_LEAD_IN:
            begin(block)
        elif title := _plain_heading(block):
            level = _PLAIN_LEVEL - bool(following and _plain_heading(following))
            begin(block._replace(level=level, title=title))
        else:
            # "**Do:**" is the peer of "**Don't**", and ends it.
            if path[-1].heading.level == _PLAIN_LEVEL and path[-1].blocks and _BOLD_LINE.match(block.text):
                begin(Block("heading", block.line, "", _PLAIN_LEVEL))
            path[-1].blocks.append(block._replace(kind="prose") if block.kind == "heading" else block)
    return path[0]


def _plain_heading(block: Block) -> str | None:
    return block.text.strip("*_") if block.kind == "prose" and _PLAIN_HEADING.fullmatch(block.text) else None


def _rows(section: _Section, above: list[str], remarks: Remarks) -> Iterator[Raw]:
    if section.is_decision():
        yield _one_thought(section, above, FrontMatter({}, {}, 0), remarks)
        return
    heading = section.heading
    path, found = [*above, heading.title], list(pieces(section.blocks))
    last = section.blocks[-1] if found else None
    # "Never do the following:" may be followed by a heading for each.
    if (
        last
        and section.children
        and last.kind == "prose"
        and leads_on(last)
        and len(last.text) <= MAX_LEAD_IN
    ):
        path.append(" ".join(last.text.split()))
        if found[-1].text == last.text:
            found.pop()
    tags = [heading.title.strip("*_` ")[:MAX_TITLE]] if heading.title else []
    if heading.title and not found and not section.children:
        yield _raw(heading.line, {"content": _trail(path)})
    trail = _trail([*above, heading.title])
    for piece in found:
        colon = "" if trail.endswith((".", "?", "!")) else ":"
        content = f"{trail}{colon}{' ' if piece.is_prose else chr(10)}{piece.text}" if trail else piece.text
        # Of a long memory recall shows one passage, and the title.
        title = _shortened(" ".join(content[:PREVIEW].split()), MAX_TITLE) if len(content) > PREVIEW else None
        yield _raw(piece.line, {"content": content, "title": title, "tags": tags})
    for child in section.children:
        yield from _rows(child, path, remarks)


def _one_thought(section: _Section, above: list[str], front: FrontMatter, remarks: Remarks) -> Raw:
    blocks, named = section.whole(), "title" if front.text("title") else "name"
    title = front.text(named) or section.heading.title
    unsaid = (named, "description", "tags", "metadata")
    properties = "\n".join(front.entries[name] for name in front.values if name not in unsaid)
    opening = [
        _trail(above),
        title if title != section.heading.title else "",
        front.text("description"),
        properties,
    ]
    content = "\n\n".join(filter(None, [*opening, joined(blocks)])) or "\n".join(front.entries.values())
    dated = [front.text("date"), front.text("created"), _stated("date", content)]
    dated += [str(front.properties.get(name, "")) for name in ("modified", "updated")]
    values: dict[str, Any] = {
        "content": content,
        "title": _shortened(title, MAX_TITLE),
        "occurred_at": next(filter(None, map(_date, dated)), None),
    }
    if section.is_decision():
        status = _stated("status", content)
        values |= {"kind": "decision", "metadata": {"status": status} if status else {}}
        if _SUPERSEDED.match(status) or re.search(r"^\W{0,5}super[sc]eded by", content, re.I | re.M):
            values["status"] = "superseded"
        elif re.match(r"\W*(?:rejected|deprecated|withdrawn|obsolete)", status, re.I):
            values["status"] = "archived"
        if "status" in values:
            remarks.note(
                "A decision that no longer stands is stored as superseded or archived, so recall leaves it out."
            )
    first = 1 if front.lines else section.heading.line
    return Raw(Place(first, f"lines {first} to {blocks[-1].last_line if blocks else front.lines}"), values)


def _stated(name: str, text: str) -> str:
    """What follows "Status:", or a heading or a table's cell of that name."""
    found = re.search(
        rf"^[-*_#| ]{{0,9}}{name}[*_ ]{{0,9}}[:|\n][-*_:\s]{{0,9}}([^|\n]{{1,200}})", text, re.I | re.M
    )
    return found[1].strip("*_\"' ") if found else ""


def _date(text: str) -> str | None:
    """A template's placeholder is no date, and stays only as text."""
    found = _DATE.search(text[:MAX_TITLE])
    return found[0] if found else None


def _trail(path: list[str]) -> str:
    return " > ".join(name for name, _ in groupby(name.rstrip(":：") for name in path if name))


def _shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def _raw(line: int, values: dict[str, Any]) -> Raw:
    return Raw(Place(line, f"line {line}"), values)
