"""Edits to JSON as text, so that comments and layout outside the edit stay as they were."""

import json
import re
from typing import Any, NamedTuple

Keys = tuple[str | int, ...]

_STRING = r'"(?:[^"\\]++|\\.)*+"'
_COMMENT = re.compile(rf"({_STRING})|//[^\r\n]*|/\*.*?\*/", re.DOTALL)
_TRAILING_COMMA = re.compile(rf"({_STRING})|,(?=\s*[}}\]])")
_GAP = re.compile(r"[\s,:]*")
_DECODER = json.JSONDecoder()


class _Item(NamedTuple):
    key: str | int
    start: int
    value: int
    end: int


def read(text: str) -> Any:
    plain = _plain(text)
    return json.loads(plain) if plain.strip() else {}


def put(text: str, keys: Keys, value: Any) -> str:
    """Replaces the value, or adds it, with any objects and lists missing on the way."""
    if not _plain(text).strip():
        text = f"{text.rstrip()}\n{{}}\n".lstrip()
    plain = _plain(text)
    found, _ = _descend(plain, keys)
    *_, holder = found
    missing = keys[len(found) - 1 :]
    indented = re.search(r'^[ \t]+(?=")', plain, re.MULTILINE)
    step = indented[0] if indented else "  "
    margin = _margin(text, holder.start)
    if not missing:
        return text[: holder.value] + _dumped(value, step, margin) + text[holder.end :]

    for key in reversed(missing[1:]):
        value = [value] if isinstance(key, int) else {key: value}
    name = "" if isinstance(missing[0], int) else f"{_dumped(missing[0], step, '')}: "
    added = f"\n{margin}{step}{name}{_dumped(value, step, margin + step)}"
    at = len(text[: holder.end - 1].rstrip())
    before, after = text[:at], text[at:]
    if items := _items(plain, holder.value):
        last = items[-1].end
        if _comma_after(text, last) is None:
            before = f"{before[:last]},{before[last:]}"
        else:
            added += ","
    closing = "" if "\n" in text[at : holder.end] else f"\n{margin}"
    return before + added + closing + after


def delete(text: str, keys: Keys) -> str:
    (*_, holder, item), siblings = _descend(_plain(text), keys)
    comma = _comma_after(text, item.end)
    if comma is None and len(siblings) > 1:
        comma = _comma_after(text, siblings[-2].end)
    before, after = text[: item.start], text[item.end :]
    if comma is not None and comma < item.start:
        before = before[:comma] + before[comma + 1 :]
    elif comma is not None:
        after = text[item.end : comma] + text[comma + 1 :]
    if len(before.rstrip()) == holder.value + 1 and after.lstrip()[0] in "}]":
        return before.rstrip() + after.lstrip()
    # The line break before the item may end a comment, so it goes only if another follows.
    return (before.rstrip() if re.match(r"[ \t]*\r?\n", after) else before) + after


def comments(text: str) -> list[str]:
    return [match[0] for match in _COMMENT.finditer(text) if not match[1]]


def _blanked(pattern: re.Pattern[str], text: str) -> str:
    return pattern.sub(lambda match: match[1] or re.sub(r"[^\n]", " ", match[0]), text)


def _plain(text: str) -> str:
    """Strict JSON, with every character at the same offset."""
    return _blanked(_TRAILING_COMMA, _blanked(_COMMENT, text))


def _comma_after(text: str, at: int) -> int | None:
    match = re.compile(r"\s*,").match(_blanked(_COMMENT, text), at)
    return match.end() - 1 if match else None


def _descend(plain: str, keys: Keys) -> tuple[list[_Item], list[_Item]]:
    """The root and each item on the way, as far as they exist; and the last list of items looked through."""
    start = _past_gap(plain, 0)
    found, items = [_Item("", start, start, len(plain.rstrip()))], []
    for key in keys:
        items = _items(plain, found[-1].value)
        match [item for item in items if item.key == key]:
            case []:
                break
            case [item]:
                found.append(item)
            case _:
                raise ValueError(f'"{key}" is given twice')
    return found, items


def _items(plain: str, opening: int) -> list[_Item]:
    items: list[_Item] = []
    end = opening + 1
    if plain[opening] not in "{[":
        line = plain.count("\n", 0, opening) + 1
        raise ValueError(f"line {line} should hold an object or a list")
    while plain[start := _past_gap(plain, end)] not in "}]":
        key, value = len(items), start
        if plain[opening] == "{":
            key, end = _DECODER.raw_decode(plain, start)
            value = _past_gap(plain, end)
        _, end = _DECODER.raw_decode(plain, value)
        items.append(_Item(key, start, value, end))
    return items


def _past_gap(plain: str, at: int) -> int:
    gap = _GAP.match(plain, at)
    return gap.end() if gap else at


def _margin(text: str, at: int) -> str:
    line = text[text.rfind("\n", 0, at) + 1 : at]
    return line[: len(line) - len(line.lstrip(" \t"))]


def _dumped(value: Any, step: str, margin: str) -> str:
    return json.dumps(value, indent=step, ensure_ascii=False).replace("\n", f"\n{margin}")
