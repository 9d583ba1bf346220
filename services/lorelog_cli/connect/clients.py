"""Where each client keeps its settings, and what Lorelog puts there."""

import os
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from lorelog.domain.errors import SetupError
from lorelog_cli.connect.document import Document, Syntax
from lorelog_cli.connect.entries import Hook, Server
from lorelog_cli.connect.launch import own_command, own_environment
from lorelog_cli.connect.space import short_hash
from lorelog_cli.workspace.dialects import DIALECTS


@dataclass(frozen=True)
class SettingsFile:
    path: Path
    syntax: Syntax
    entries: tuple[Server | Hook, ...]
    # Ours, but not asked for this time.
    unwanted: tuple[Hook, ...] = ()
    # The client wants this `version` at the top.
    version: int | None = None

    def added(self, text: str) -> str:
        document = Document(text, self.syntax)
        if self.version and document.get(("version",)) is None:
            document = document.put(("version",), self.version)
        for hook in self.unwanted:
            document = hook.removed(document, Document("", self.syntax))
        for entry in self.entries:
            document = entry.added(document)
        return document.text

    def removed(self, text: str, original: str) -> str:
        document, before = Document(text, self.syntax), Document(original, self.syntax)
        for entry in (*self.entries, *self.unwanted):
            document = entry.removed(document, before)
        # Unless the user has since added hooks that need it.
        unneeded = before.get(("version",)) is None and document.get(("hooks",)) == before.get(("hooks",))
        if self.version and unneeded and document.get(("version",)) is not None:
            document = document.without(("version",))
        return document.text

    def meaning(self, text: str) -> object:
        return Document(text, self.syntax).get()


@dataclass(frozen=True)
class Client:
    files: tuple[SettingsFile, ...]
    next_step: str


def capturing(client: Client, name: str) -> Client:
    """With hooks that also save each prompt and each reply."""
    if not any(file.unwanted for file in client.files):
        raise SetupError(f"{name} has no hook that sees its turns, so --capture can't work with it.")
    return replace(
        client, files=tuple(_capturing(file, name) if file.unwanted else file for file in client.files)
    )


def _capturing(file: SettingsFile, name: str) -> SettingsFile:
    turns = [
        event for event, told in DIALECTS[name].events.items() if told[0] in ("UserPromptSubmit", "Stop")
    ]
    entries = [
        replace(each, words=[*each.words, "--capture"])
        if isinstance(each, Hook) and each.event in turns
        else each
        for each in (*file.entries, *file.unwanted)
    ]
    return replace(file, entries=tuple(entries), unwanted=())


def _claude_code(root: Path) -> Client:
    state = Path(os.environ.get("CLAUDE_CONFIG_DIR") or Path.home(), ".claude.json")
    server = Server(("projects", str(root), "mcpServers", "lorelog"), {"type": "stdio", **_bridge(root)})
    hooks = SettingsFile(root / ".claude/settings.local.json", "json", *_hooks("claude-code", root))
    return Client((SettingsFile(state, "json", (server,)), hooks), "Restart Claude Code.")


def _cursor(root: Path) -> Client:
    server = Server(("mcpServers", "lorelog"), _editor_bridge())
    files = (
        SettingsFile(root / ".cursor/mcp.json", "jsonc", (server,)),
        SettingsFile(root / ".cursor/hooks.json", "jsonc", *_hooks("cursor", root, grouped=False), version=1),
    )
    return Client(files, "Turn the lorelog server on in Cursor's MCP settings.")


def _vscode(root: Path) -> Client:
    server = Server(("servers", "lorelog"), _editor_bridge())
    # It runs a hook for every tool, whatever the matcher.
    hooks = tuple(replace(hook, matcher=None) for hook in _hooks("vscode", root, grouped=False)[0])
    files = (
        SettingsFile(root / ".vscode/mcp.json", "jsonc", (server,)),
        SettingsFile(root / ".github/hooks/lorelog.json", "json", hooks),
    )
    return Client(files, "In VS Code, run `MCP: List Servers` and start lorelog.")


def _codex(root: Path) -> Client:
    files = (
        SettingsFile(
            root / ".codex/config.toml", "toml", (Server(("mcp_servers", "lorelog"), _bridge(root)),)
        ),
        SettingsFile(root / ".codex/hooks.json", "json", *_hooks("codex", root)),
    )
    return Client(files, "Start Codex here, trust the project, and approve the hooks with /hooks.")


def _gemini(root: Path) -> Client:
    server = Server(("mcpServers", "lorelog"), _bridge(root))
    hooks, unwanted = _hooks("gemini", root, timeout=10_000)
    file = SettingsFile(root / ".gemini/settings.json", "jsonc", (server, *hooks), unwanted)
    return Client((file,), "Start Gemini CLI here, and trust the folder.")


def _claude_desktop(root: Path) -> Client:
    if sys.platform == "darwin":
        folder = Path.home() / "Library/Application Support"
    else:
        folder = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
    # One file serves every repository, so each has a server of its own.
    name = "-".join(["lorelog", *re.findall("[A-Za-z0-9]+", root.name[:16]), short_hash(str(root))])
    server = Server(("mcpServers", name), _bridge(root))
    file = SettingsFile(folder / "Claude/claude_desktop_config.json", "json", (server,))
    return Client((file,), "Quit Claude Desktop and start it again.")


def _bridge(workspace: Path | str) -> dict[str, Any]:
    program, *arguments = own_command()
    fields: dict[str, Any] = {"command": program, "args": [*arguments, "mcp", "--workspace", str(workspace)]}
    return fields | ({"env": own_environment()} if own_environment() else {})


def _editor_bridge() -> dict[str, Any]:
    """With the editor's variables in place of this machine's paths, as far as they reach."""
    fields = {"type": "stdio", **_bridge("${workspaceFolder}")}
    program = Path(fields["command"])
    if program.is_relative_to(Path.home()):
        fields["command"] = f"${{userHome}}/{program.relative_to(Path.home())}"
    return fields


def _hooks(name: str, root: Path, **form: Any) -> tuple[tuple[Hook, ...], tuple[Hook, ...]]:
    """Those that bring memory, and those that only a capture needs."""
    dialect = DIALECTS[name]
    words = [*own_command(), "hook", "--client", name, "--workspace", str(root)]
    matchers = dict.fromkeys(("PostToolUse", "PostToolUseFailure"), dialect.shell_tool)
    matchers["PreToolUse"] = "|".join([*dialect.file_tools, dialect.shell_tool])
    hooks = [
        (told, Hook(event, matchers.get(told), words, **form)) for event, (told, *_) in dialect.events.items()
    ]
    return (
        tuple(hook for told, hook in hooks if told != "Stop"),
        tuple(hook for told, hook in hooks if told == "Stop"),
    )


CLIENTS: dict[str, Callable[[Path], Client]] = {
    "claude-code": _claude_code,
    "cursor": _cursor,
    "vscode": _vscode,
    "codex": _codex,
    "gemini": _gemini,
    "claude-desktop": _claude_desktop,
}
