"""Edits to TOML as text, so that comments and layout outside the edit stay as they were."""

import difflib
import tomllib
from contextlib import suppress
from typing import Any

import tomlkit

from lorelog_cli.connect.jsontext import Keys


def read(text: str) -> Any:
    return tomllib.loads(text)


def put(text: str, keys: Keys, value: Any) -> str:
    document = tomlkit.parse(text)
    if isinstance(value, dict):
        # A new table goes at the end: tomlkit would put it between another table and the comment above that.
        separator = "" if not text else "\n" if text.endswith("\n") else "\n\n"
        appended = text + separator + tomlkit.dumps(_nested(keys, value))
        with suppress(tomllib.TOMLDecodeError):
            read(appended)
            return appended
        # Its parent is an inline table, which can't be added to from outside.
        fields, value = value, tomlkit.inline_table()
        value.update(fields)
    holder: Any = document
    while len(keys) > 1 and keys[0] in holder:
        holder, keys = holder[keys[0]], keys[1:]
    holder[keys[0]] = _nested(keys[1:], value)
    return tomlkit.dumps(document)


def delete(text: str, keys: Keys) -> str:
    document = tomlkit.parse(text)
    holder: Any = document
    for key in keys[:-1]:
        holder = holder[key]
    del holder[keys[-1]]
    old, new = text.splitlines(keepends=True), tomlkit.dumps(document).splitlines(keepends=True)
    lines = []
    for change, start, end, new_start, new_end in difflib.SequenceMatcher(
        None, old, new, False
    ).get_opcodes():
        lines += new[new_start:new_end]
        # To tomlkit, the comments above the next table are part of this one.
        if change != "equal":
            lines += [line for line in old[start:end] if line.lstrip().startswith("#")]
    kept = "".join(lines)
    return kept[:-1] if kept.endswith("\n\n") and not text.endswith("\n\n") else kept


def comments(text: str) -> list[str]:
    return [line for line in text.splitlines() if line.lstrip().startswith("#")]


def _nested(keys: Keys, value: Any) -> Any:
    return {keys[0]: _nested(keys[1:], value)} if keys else value
