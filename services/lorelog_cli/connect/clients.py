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


@dataclass(frozen=True)
class SettingsFile:
    path: Path
    syntax: Syntax
    entries: tuple[Server | Hook, ...]
    # Ours, but not asked for this time.
    unwanted: tuple[Hook, ...] = ()

    def added(self, text: str) -> str:
        document = Document(text, self.syntax)
        for hook in self.unwanted:
            document = hook.removed(document, Document("", self.syntax))
        for entry in self.entries:
            document = entry.added(document)
        return document.text

    def removed(self, text: str, original: str) -> str:
        document = Document(text, self.syntax)
        for entry in (*self.entries, *self.unwanted):
            document = entry.removed(document, Document(original, self.syntax))
        return document.text

    def meaning(self, text: str) -> object:
        return Document(text, self.syntax).get()


@dataclass(frozen=True)
class Client:
    files: tuple[SettingsFile, ...]
    next_step: str


_UNLESS_CAPTURING = (Hook("Stop", None, []),)


def capturing(client: Client, name: str) -> Client:
    """With hooks that also save each prompt and each reply."""
    if not any(file.unwanted for file in client.files):
        raise SetupError(f"{name} has no hook that sees its turns, so --capture can't work with it.")
    return replace(
        client, files=tuple(_capturing(file, name) if file.unwanted else file for file in client.files)
    )


def _capturing(file: SettingsFile, name: str) -> SettingsFile:
    prompt = next(
        each for each in file.entries if isinstance(each, Hook) and each.event == "UserPromptSubmit"
    )
    saving = replace(prompt, words=[*prompt.words, "--capture", name])
    entries = [saving if each is prompt else each for each in file.entries]
    return replace(file, entries=(*entries, replace(saving, event="Stop")), unwanted=())


def _claude_code(root: Path) -> Client:
    state = Path(os.environ.get("CLAUDE_CONFIG_DIR") or Path.home(), ".claude.json")
    server = Server(("projects", str(root), "mcpServers", "lorelog"), {"type": "stdio", **_bridge(root)})
    hooks = _hooks(
        root,
        SessionStart=None,
        UserPromptSubmit=None,
        PreToolUse="Read|Edit|Write|MultiEdit|NotebookEdit|Bash",
        PostToolUse="Bash",
        PostToolUseFailure="Bash",
    )
    files = (
        SettingsFile(state, "json", (server,)),
        SettingsFile(root / ".claude/settings.local.json", "json", hooks, _UNLESS_CAPTURING),
    )
    return Client(files, "Restart Claude Code.")


def _cursor(root: Path) -> Client:
    server = Server(("mcpServers", "lorelog"), _editor_bridge())
    file = SettingsFile(root / ".cursor/mcp.json", "jsonc", (server,))
    return Client((file,), "Turn the lorelog server on in Cursor's MCP settings.")


def _vscode(root: Path) -> Client:
    server = Server(("servers", "lorelog"), _editor_bridge())
    file = SettingsFile(root / ".vscode/mcp.json", "jsonc", (server,))
    return Client((file,), "In VS Code, run `MCP: List Servers` and start lorelog.")


def _codex(root: Path) -> Client:
    server = Server(("mcp_servers", "lorelog"), _bridge(root))
    # Its PostToolUse fires after failures too, so every command would be reported as a success.
    hooks = _hooks(root, SessionStart=None, UserPromptSubmit=None, PreToolUse="Bash")
    files = (
        SettingsFile(root / ".codex/config.toml", "toml", (server,)),
        SettingsFile(root / ".codex/hooks.json", "json", hooks, _UNLESS_CAPTURING),
    )
    return Client(files, "Start Codex here, trust the project, and approve the hooks with /hooks.")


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


def _hooks(root: Path, **matchers: str | None) -> tuple[Hook, ...]:
    words = [*own_command(), "hook", "--workspace", str(root)]
    return tuple(Hook(event, matcher, words) for event, matcher in matchers.items())


CLIENTS: dict[str, Callable[[Path], Client]] = {
    "claude-code": _claude_code,
    "cursor": _cursor,
    "vscode": _vscode,
    "codex": _codex,
    "claude-desktop": _claude_desktop,
}
