"""What Lorelog adds to a settings file: a server, or a hook."""

import shlex
from dataclasses import dataclass
from typing import Any

from lorelog_cli.connect.document import Document
from lorelog_cli.connect.jsontext import Keys
from lorelog_cli.connect.launch import runs, shell_words


@dataclass(frozen=True)
class Server:
    keys: Keys
    fields: dict[str, Any]
    label = "MCP server"

    def command_in(self, document: Document) -> list[str] | None:
        match document.get(self.keys):
            case {"command": str(program), "args": list(arguments)}:
                words = [program, *map(str, arguments)]
                return words if runs(words, "mcp") else None
        return None

    def added(self, document: Document) -> Document:
        if document.get(self.keys) is None:
            return document.put(self.keys, self.fields)
        if not self.command_in(document):
            raise ValueError(f'it has a server of your own named "{self.keys[-1]}", which needs another name')
        # Field by field, to keep any that the user has added.
        for name, value in self.fields.items():
            settings = (
                {(name, key): text for key, text in value.items()} if name == "env" else {(name,): value}
            )
            for keys, setting in settings.items():
                document = document.put((*self.keys, *keys), setting)
        return document

    def removed(self, document: Document, original: Document) -> Document:
        if not self.command_in(document):
            return document
        return document.without(self.keys).pruned(self.keys[:-1], original)


@dataclass(frozen=True)
class Hook:
    event: str
    matcher: str | None
    words: list[str]
    # Ten seconds, in the client's unit.
    timeout: int = 10
    # In a group that holds the matcher, rather than straight in the event's list.
    grouped: bool = True

    @property
    def label(self) -> str:
        return f"{self.event} hook"

    def command_in(self, document: Document) -> list[str] | None:
        keys = self._in_place(document)
        return shell_words(document.get((*keys, "command"))) if keys else None

    def added(self, document: Document) -> Document:
        command = shlex.join(self.words)
        if keys := self._in_place(document):
            return document.put((*keys, "command"), command)
        document = self.removed(document, original=document)
        group: dict[str, Any] = {"matcher": self.matcher} if self.matcher else {}
        hook = {"type": "command", "command": command, "timeout": self.timeout}
        group |= {"hooks": [hook]} if self.grouped else hook
        return document.put(("hooks", self.event, len(self._groups(document))), group)

    def removed(self, document: Document, original: Document) -> Document:
        for keys in reversed(self._ours(document)):
            alone = len(document.get(keys[:-1])) == 1
            document = document.without(keys[:3] if alone else keys).pruned(keys[:2], original)
        return document

    def _groups(self, document: Document) -> list[Any]:
        return (
            document.get(("hooks", self.event)) if document.get(("hooks", self.event, 0)) is not None else []
        )

    def _ours(self, document: Document) -> list[Keys]:
        places: list[tuple[Keys, object]] = []
        for number, group in enumerate(self._groups(document)):
            inner = group.get("hooks") if isinstance(group, dict) else None
            places.append((("hooks", self.event, number), group))
            for place, hook in enumerate(inner if isinstance(inner, list) else []):
                places.append((("hooks", self.event, number, "hooks", place), hook))
        return [
            keys
            for keys, hook in places
            if isinstance(hook, dict) and runs(shell_words(hook.get("command")), "hook")
        ]

    def _in_place(self, document: Document) -> Keys | None:
        for keys in self._ours(document):
            if (document.get((*keys[:3], "matcher")) or None) == self.matcher:
                return keys
        return None
