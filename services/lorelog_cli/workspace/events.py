"""Turns a hook event, in Claude Code's names, into the requests that it calls for."""

from pathlib import Path
from typing import NamedTuple

from lorelog_cli.workspace.dialects import Fields
from lorelog_cli.workspace.edits import edits_in
from lorelog_cli.workspace.files import locate
from lorelog_cli.workspace.masking import masked
from lorelog_cli.workspace.repository import current_branch, work_tree_at
from lorelog_cli.workspace.shell_files import files_in
from lorelog_cli.workspace.symbols import symbols_in

CONTEXT, COMMANDS, MESSAGES = "/v1/context", "/v1/commands", "/v1/messages"
# The server's default limits, in bytes.
PROMPT_BYTES, COMMAND_BYTES = 64 * 1024, 8 * 1024
# Masking more would not fit in the hook's two seconds.
TURN_BYTES = 128 * 1024
_NOT_TYPED = ("<task-notification>", "<teammate-message")
# Text is masked before it is cut to size, so that no cut hides a secret from its pattern.
_MASKED = 64 * 1024


class Request(NamedTuple):
    path: str
    body: Fields


def work_tree_for(event: Fields, root: Path) -> Path:
    """An agent may move to another work tree of the repository, or touch a file in one."""
    here = root / _text(event, "cwd")
    return work_tree_at(work_tree_at(root, here), next(iter(edits_in(event.get("tool_input"), here)), here))


def requests_for(event: Fields, root: Path) -> list[Request]:
    session = _text(event, "session_id")[:500]
    conversation = {"conversation": session} if session else {}
    outcome = _outcome(event)
    requests = [Request(COMMANDS, outcome | conversation)] if outcome else []
    happenings = [_happening(event), *_touches(event, root)]
    if outcome and "error" in outcome:
        happenings.append({"event": "command-failed", "error": outcome["error"]})
    if any(happenings):
        # A subagent shares its parent's session, but not what the parent has been told.
        agent = _text(event, "agent_id")[:500] or _text(event, "delivered_to")
        known = {"branch": current_branch(root), "agent": agent}
        place = conversation | {name: value for name, value in known.items() if value}
        requests += [Request(CONTEXT, each | place) for each in happenings if each]
    return requests


def capture_for(event: Fields, client: str) -> Request | None:
    """The thread is named as an import of the session's transcript would name it."""
    match event:
        case {"hook_event_name": "UserPromptSubmit", "prompt": str(text)} if not text.startswith(_NOT_TYPED):
            role = "user"
        case {"hook_event_name": "Stop", "last_assistant_message": str(text)}:
            role = "assistant"
        case _:
            return None
    if not (session := _text(event, "session_id")[:400]) or event.get("agent_id"):
        return None
    [text] = masked(text[: TURN_BYTES + 1000], command=False)
    message = {"role": role, "content": _start(text, TURN_BYTES)}
    return Request(MESSAGES, {"thread": f"{client} {session}", "messages": [message]})


def _touches(event: Fields, root: Path) -> list[Fields]:
    if event.get("hook_event_name") != "PreToolUse" or not event.get("tool_name"):
        return []
    given, folder = event.get("tool_input"), root / _text(event, "cwd")
    edits = edits_in(given, folder)
    if event["tool_name"] == "Bash":
        edits = {file: [] for file in files_in(_text(given, "command")[:COMMAND_BYTES], folder)} | edits
    return [
        {"event": "pre-edit", "path": located, "symbols": symbols_in(root, located, texts)}
        for path, texts in edits.items()
        if (located := locate(root, str(path)))
    ]


def _happening(event: Fields) -> Fields | None:
    match event:
        case {"hook_event_name": "SessionStart"}:
            return {"event": "post-compaction" if event.get("source") == "compact" else "session-start"}
        case {"hook_event_name": "UserPromptSubmit", "prompt": str(prompt)}:
            [prompt] = masked(prompt[: PROMPT_BYTES + 1000], command=False)
            return {"event": "prompt-submit", "prompt": _start(prompt, PROMPT_BYTES)}
        case {"hook_event_name": "PreToolUse", "tool_name": "Bash", "tool_input": {"command": str(command)}}:
            [command] = masked(command[:_MASKED])
            return {"event": "pre-run", "command": _start(command, COMMAND_BYTES)}
    return None


def _outcome(event: Fields) -> Fields | None:
    match event:
        # Neither an interrupted command nor one left running has an outcome.
        case (
            {"is_interrupt": True}
            | {"tool_response": {"interrupted": True} | {"backgroundTaskId": str()}}
            | {"tool_input": {"run_in_background": True}}
        ):
            return None
        case {
            "hook_event_name": "PostToolUse" | "PostToolUseFailure" as name,
            "tool_name": "Bash",
            "tool_input": {"command": str(command)},
        } if command.strip():
            error = _text(event, "error")
            if len(error) > _MASKED:
                error = f"{error[: _MASKED // 2]}\n{error[-_MASKED // 2 :]}"
            command, error = masked(command[:_MASKED], error)
            outcome = {"command": _start(command, COMMAND_BYTES), "success": name == "PostToolUse"}
            return outcome | ({"error": _ends(error, COMMAND_BYTES)} if error else {})
    return None


def _text(fields: object, name: str) -> str:
    value = fields.get(name) if isinstance(fields, dict) else None
    return value if isinstance(value, str) else ""


def _start(text: str, size: int) -> str:
    return _encoded(text)[:size].decode(errors="ignore")


def _ends(text: str, size: int) -> str:
    """An error starts with its exit code and ends with its cause."""
    whole, gap = _encoded(text), b"\n...\n"
    if len(whole) > size:
        whole = whole[: size // 4] + gap + whole[-(size - size // 4 - len(gap)) :]
    return whole.decode(errors="ignore")


def _encoded(text: str) -> bytes:
    return text.replace("\0", " ").encode(errors="replace")
