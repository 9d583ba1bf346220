"""A settings file's text, read and changed by key whatever its syntax."""

import json
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from lorelog_cli.connect import jsontext, tomltext
from lorelog_cli.connect.jsontext import Keys

Syntax = Literal["json", "jsonc", "toml"]


@dataclass(frozen=True)
class Document:
    """Text that the client couldn't read either raises `ValueError`, with the cause."""

    text: str
    syntax: Syntax

    def get(self, keys: Keys = ()) -> Any:
        """None if it is absent."""
        value = self._parsed()
        for depth, key in enumerate(keys):
            if isinstance(key, int) and isinstance(value, list):
                value = value[key] if key < len(value) else None
            elif isinstance(key, str) and isinstance(value, dict):
                value = value.get(key)
            else:
                name = f'"{keys[depth - 1]}"' if depth else "the top level"
                raise ValueError(f"{name} should be {'a list' if isinstance(key, int) else 'an object'}")
            if value is None:
                break
        return value

    def put(self, keys: Keys, value: Any) -> Self:
        if self.get(keys) == value:
            return self
        edit = tomltext.put if self.syntax == "toml" else jsontext.put
        changed = replace(self, text=edit(self.text, keys, value))
        if changed.get(keys) != value:
            raise ValueError(f'"{keys[0]}" is written in a form that Lorelog can\'t add to')
        return changed

    def without(self, keys: Keys) -> Self:
        edit = tomltext.delete if self.syntax == "toml" else jsontext.delete
        return replace(self, text=edit(self.text, keys))

    def pruned(self, keys: Keys, original: Self) -> Self:
        """Without the empty objects and lists on this path, except those that the user wrote or commented."""
        document = self
        while keys and document.get(keys) in ({}, [], None) and original.get(keys) is None:
            if document.get(keys) is not None:
                smaller = document.without(keys)
                if smaller._comments() != document._comments():
                    break
                document = smaller
            keys = keys[:-1]
        return document

    def _parsed(self) -> Any:
        if self.syntax == "toml":
            return tomltext.read(self.text)
        if self.syntax == "jsonc" or not self.text.strip():
            return jsontext.read(self.text)
        try:
            return json.loads(self.text)
        except ValueError:
            # Raises for any other mistake.
            jsontext.read(self.text)
            raise ValueError(
                "it has a comment or a trailing comma, and this client reads plain JSON"
            ) from None

    def _comments(self) -> list[str]:
        return (tomltext.comments if self.syntax == "toml" else jsontext.comments)(self.text)
