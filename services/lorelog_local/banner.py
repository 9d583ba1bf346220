"""What `lorelog up` prints once it is ready."""

import json
import shlex
from pathlib import Path

from lorelog_local.instance import key_file, saved_key


def banner(home: Path, url: str, show_key: bool) -> str:
    """The key is shown once. After that it stays out of terminals and service logs."""
    if not saved_key(home):
        return (
            f"Lorelog is ready at {url}\n\n"
            "There is no API key, since the first tenant is being deleted. Start again once it has left\n"
            "`lorelog tenant list`, and a new one is made.\n\nPress Ctrl-C to stop."
        )
    key = saved_key(home) if show_key else f"$(cat {shlex.quote(str(key_file(home)))})"
    lines = [
        f"Lorelog is ready at {url}",
        "",
        f"  MCP URL  {url}/mcp",
        f"  Console  {url}/console",
        f"  API key  {key}" if show_key else f"  API key  in {key_file(home)}",
        f"  Data     {home}",
        "",
        "Add it to Claude Code:",
        f'  claude mcp add --transport http lorelog {url}/mcp --header "Authorization: Bearer {key}"',
    ]
    if show_key:
        server = {"type": "http", "url": f"{url}/mcp", "headers": {"Authorization": f"Bearer {key}"}}
        lines += [
            "Or to another MCP client's settings:",
            f"  {json.dumps({'mcpServers': {'lorelog': server}})}",
        ]
    return "\n".join([*lines, "", "Press Ctrl-C to stop."])
