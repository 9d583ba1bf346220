"""`lorelog hook`. It must never get in the user's way: exit code 2 would even reject their prompt."""

import json
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NoReturn

from lorelog_cli.workspace.events import COMMANDS, capture_for, requests_for, work_tree_for
from lorelog_cli.workspace.repository import workspace_root
from lorelog_cli.workspace.staleness import mark_stale
from lorelog_cli.workspace.target import find_target
from lorelog_cli.workspace.transport import post

SECONDS = 2
# What Claude Code takes from a hook, in UTF-16 units.
MAX_CHARACTERS = 10_000
CUT = "\nThe rest was cut to fit: `recall` finds it."


def run_hook(workspace: str | None, capture: str | None) -> NoReturn:
    """`capture` is the client's name, if its turns are to be saved."""
    # A thread, because a signal's handler would wait for a hung name lookup to return.
    threading.Timer(SECONDS, os._exit, [0]).start()
    try:
        with _reporting():
            event = _read_event()
            start = workspace or os.environ.get("CLAUDE_PROJECT_DIR") or event.get("cwd") or "."
            root = work_tree_for(event, workspace_root(Path(start)))
            with _reporting():
                if text := _context(event, root):
                    output = {"hookEventName": event["hook_event_name"], "additionalContext": text}
                    print(json.dumps({"hookSpecificOutput": output}), flush=True)
            # Afterwards, or the context would wait for this very turn to be indexed.
            if capture and (request := capture_for(event, capture)):
                post(find_target(root), request.path, request.body, SECONDS)
    finally:
        os._exit(0)


@contextmanager
def _reporting() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        print(f"lorelog hook: {error}", file=sys.stderr, flush=True)


def option_in(arguments: list[str], name: str) -> str | None:
    """Unknown arguments are ignored, since a usage error would block the user."""
    for argument, following in zip(arguments, [*arguments[1:], None], strict=False):
        if argument == name:
            return following
        if argument.startswith(f"{name}="):
            return argument.partition("=")[2]
    return None


def fitted(text: str, caveats: list[str]) -> str:
    """Caveats are kept ahead of the text's end, or a stale memory would be left looking fresh."""
    tail = "".join(f"\n{caveat}" for caveat in caveats)
    if _length(text + tail) <= MAX_CHARACTERS:
        return text + tail
    tail = _first(tail, MAX_CHARACTERS // 4)
    return _first(text, MAX_CHARACTERS - _length(tail + CUT)) + tail + CUT


def _read_event() -> dict[str, Any]:
    """Stops at the end of the JSON, in case stdin is left open."""
    received = bytearray()
    while chunk := os.read(0, 1 << 20):
        received += chunk
        if chunk.rstrip().endswith(b"}"):
            with suppress(ValueError):
                if isinstance(event := json.loads(received.decode("utf-8-sig", "replace")), dict):
                    return event
    raise ValueError("stdin did not hold a JSON object.")


def _context(event: dict[str, Any], root: Path) -> str:
    requests = requests_for(event, root)
    if not requests:
        return ""
    target, texts, caveats = find_target(root), [], []
    for request in requests:
        reply = post(target, request.path, request.body, SECONDS)
        if request.path != COMMANDS:
            texts += [reply["text"]] if reply["text"] else []
            caveats += mark_stale(root, reply)
        elif reply["arc"] is not None:
            # The hook can't know which tools the agent has, so it names only those of the short set.
            texts.append(
                f"Lorelog: a command that failed has now worked (arc {reply['arc']}). "
                "If that taught you something, `remember` the lesson."
            )
    return fitted("\n".join(texts), caveats)


def _length(text: str) -> int:
    return len(text.encode("utf-16-le", "replace")) // 2


def _first(text: str, units: int) -> str:
    return text.encode("utf-16-le", "replace")[: 2 * units].decode("utf-16-le", "ignore")
