"""How each coding agent's hooks differ from Claude Code's, whose names the hook works in."""

import json
import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

Fields = dict[str, Any]
# A command's exit code and its output. None if it has not ended.
Ending = tuple[int, str] | None
_GEMINI_ENDING = (
    r"(?:\nExit Code: (\d{1,3})|\n(Signal|Background PIDs): .*)?\nProcess Group PGID: \d+\s*(?:</\w+>\s*)?\Z"
)


class Dialect(NamedTuple):
    # Each of its events, with those of Claude Code that it stands for.
    events: Mapping[str, tuple[str, ...]]
    shell_tool: str
    # Context for an edit only arrives with the edit's result, so reading a file counts too.
    file_tools: tuple[str, ...]
    fields: Mapping[str, str] = {}
    # Where one event follows a command whether it failed or not.
    ending: Callable[[Fields], Ending] | None = None
    # What it takes from a hook: this many bytes, in this encoding.
    room: tuple[int, str] = (20_000, "utf-16-le")
    # Its reply is `additional_context`, and no more.
    flat: bool = False
    # It may drop the context for a prompt, so that must not count as delivered when a file is touched.
    may_miss_prompts: bool = False


def _cursor_ending(event: Fields) -> Ending:
    try:
        result = json.loads(event["tool_output"])
        return int(result["exitCode"]), str(
            result.get("stderr") or result.get("stdout") or result.get("output", "")
        )
    except (KeyError, TypeError, ValueError):
        return None


def _gemini_ending(event: Fields) -> Ending:
    """Its own lines follow the output. A command that worked has no exit code among them."""
    match event:
        case {"tool_response": {"llmContent": str(told), "returnDisplay": output, **rest}}:
            found = re.search(_GEMINI_ENDING, told[-500:])
            if found and found[1]:
                return int(found[1]), output if isinstance(output, str) else told
            if found and not (found[2] or rest.get("error")):
                return 0, ""
    return None


def _same(*names: str) -> dict[str, tuple[str, ...]]:
    return {name: (name,) for name in names}


_AROUND_A_TOOL = ("PreToolUse", "PostToolUse")
DIALECTS = {
    "claude-code": Dialect(
        _same("SessionStart", "UserPromptSubmit", "PreToolUse", "PostToolUse", "PostToolUseFailure", "Stop"),
        "Bash",
        ("Read", "Edit", "Write", "MultiEdit", "NotebookEdit"),
    ),
    # Its PostToolUse doesn't say whether a command failed. It takes 2,500 tokens, counted as four bytes each.
    "codex": Dialect(
        _same("SessionStart", "UserPromptSubmit", "PreToolUse", "Stop"),
        "Bash",
        ("apply_patch",),
        room=(10_000, "utf-8"),
    ),
    "cursor": Dialect(
        {
            "sessionStart": ("SessionStart",),
            "beforeSubmitPrompt": ("UserPromptSubmit",),
            "postToolUse": _AROUND_A_TOOL,
            "postToolUseFailure": ("PostToolUseFailure",),
            "afterAgentResponse": ("Stop",),
        },
        "Shell",
        ("Read", "Write"),
        {"conversation_id": "session_id", "error_message": "error", "text": "last_assistant_message"},
        _cursor_ending,
        flat=True,
        may_miss_prompts=True,
    ),
    # It tells neither a command's exit code nor the agent's reply.
    "vscode": Dialect(
        _same("SessionStart", "UserPromptSubmit", "PreToolUse"),
        "run_in_terminal",
        (
            *("read_file", "create_file", "insert_edit_into_file", "edit_notebook_file", "apply_patch"),
            *("replace_string_in_file", "multi_replace_string_in_file", "editFiles"),
        ),
        {"hookEventName": "hook_event_name", "sessionId": "session_id"},
    ),
    "gemini": Dialect(
        {
            "SessionStart": ("SessionStart",),
            "BeforeAgent": ("UserPromptSubmit",),
            "AfterTool": _AROUND_A_TOOL,
            "AfterAgent": ("Stop",),
        },
        "run_shell_command",
        ("read_file", "write_file", "replace"),
        {"prompt_response": "last_assistant_message"},
        _gemini_ending,
    ),
}


def renamed(event: Fields, dialect: Dialect) -> Fields:
    return event | {ours: event[theirs] for theirs, ours in dialect.fields.items() if theirs in event}


def translated(event: Fields, dialect: Dialect) -> list[Fields]:
    """A `renamed` event as Claude Code would have told it. Any tool that touches files is its Edit."""
    tool = event.get("tool_name")
    event = event | {
        "tool_name": "Bash" if tool == dialect.shell_tool else tool in dialect.file_tools and "Edit"
    }
    if isinstance(prompt := event.get("prompt"), str):
        # Gemini CLI puts a hook's earlier context before the prompt. Stored, it would outlive its source.
        event["prompt"] = re.sub(r"\A(?:<hook_context>[^<]*+</hook_context>\s*+)++", "", prompt)
    if event.get("failure_type") == "permission_denied":
        return []
    events = []
    for name in dialect.events.get(str(event.get("hook_event_name")), ()):
        told = event | {"hook_event_name": name}
        if name == "PostToolUse" and dialect.ending:
            if (ending := dialect.ending(event)) is None:
                continue
            if ending[0]:
                told |= {"hook_event_name": "PostToolUseFailure", "error": "Exit code {}\n{}".format(*ending)}
        elif name == "UserPromptSubmit" and dialect.may_miss_prompts:
            told["delivered_to"] = "prompts"
        events.append(told)
    return events
