"""`lorelog hook`. It must never get in the user's way: exit code 2 would even reject their prompt."""

import json
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NoReturn

from lorelog_cli.workspace.dialects import DIALECTS, Dialect, renamed, translated
from lorelog_cli.workspace.events import COMMANDS, capture_for, requests_for, work_tree_for
from lorelog_cli.workspace.repository import workspace_root
from lorelog_cli.workspace.staleness import mark_stale
from lorelog_cli.workspace.target import find_target
from lorelog_cli.workspace.transport import post

SECONDS = 2
CUT = "\nThe rest was cut to fit: `recall` finds it."


def run_hook(workspace: str | None, client: str | None, capture: bool) -> NoReturn:
    # A thread, because a signal's handler would wait for a hung name lookup to return.
    threading.Timer(SECONDS, os._exit, [0]).start()
    try:
        with _reporting():
            client = client or "claude-code"
            if not (dialect := DIALECTS.get(client)):
                raise ValueError(f"--client must be one of {', '.join(DIALECTS)}.")
            given = renamed(_read_event(), dialect)
            start = workspace or os.environ.get("CLAUDE_PROJECT_DIR") or given.get("cwd") or "."
            root, events = work_tree_for(given, workspace_root(Path(start))), translated(given, dialect)
            with _reporting():
                if text := _context(events, root, dialect):
                    print(json.dumps(_reply(given["hook_event_name"], text, dialect)), flush=True)
            # Afterwards, or the context would wait for this very turn to be indexed.
            for event in events if capture else ():
                if request := capture_for(event, client):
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


def fitted(text: str, caveats: list[str], room: tuple[int, str]) -> str:
    """Caveats are kept ahead of the text's end, or a stale memory would be left looking fresh."""
    size, encoding = room

    def first(part: str, most: int) -> str:
        return part.encode(encoding, "replace")[:most].decode(encoding, "ignore")

    tail = "".join(f"\n{caveat}" for caveat in caveats)
    if len((text + tail).encode(encoding, "replace")) <= size:
        return text + tail
    tail = first(tail, size // 4) + CUT
    return first(text, size - len(tail.encode(encoding))) + tail


def _reply(name: str, text: str, dialect: Dialect) -> dict[str, Any]:
    if dialect.flat:
        return {"additional_context": text} | ({"continue": True} if name == "beforeSubmitPrompt" else {})
    return {"hookSpecificOutput": {"hookEventName": name, "additionalContext": text}}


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


def _context(events: list[dict[str, Any]], root: Path, dialect: Dialect) -> str:
    requests = [request for event in events for request in requests_for(event, root)]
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
    return fitted("\n".join(texts), caveats, dialect.room)
