"""Commands that work with memories, through the REST API. The server checks every value."""

import re
import sys
from collections.abc import Callable
from typing import Any

import click

from lorelog_cli import replies
from lorelog_cli.connection import connect
from lorelog_cli.terminal import json_option, one_line, print_json

Command = Callable[..., None]


def options(*decorators: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


common = options(
    click.option(
        "--space",
        envvar="LORELOG_SPACE",
        help="Default: LORELOG_SPACE, what `connect` saved, or the key's own.",
    ),
    json_option,
)
labels = options(
    click.option("--category", help="preference, fact, decision, idea, project, person or general."),
    click.option("--kind", help="finding, directive, task, gotcha, reference, decision or operational."),
    click.option("--tag", "--tags", "tags", multiple=True, help="Repeat it, or separate tags with commas."),
)
filters = options(
    labels,
    click.option("--status", help="active, archived, superseded, revoked or all."),
    click.option("--since", metavar="TIME", help="A date, or an RFC 3339 time."),
    click.option("--until", metavar="TIME", help="A date, or an RFC 3339 time."),
    click.option("--limit", type=int, metavar="N", help="The most to show."),
)


@click.command()
@click.argument("content")
@click.option("--title", help="Default: the first line.")
@labels
@click.option("--importance", help="low, normal or high.")
@click.option("--pin", is_flag=True, default=None, help="Show it with every recall.")
@click.option("--provenance", help="agent, auto, or with an admin key human.")
@click.option("--agent", help="Who wrote it.")
@click.option("--thread", help="The conversation or document it is part of.")
@click.option("--occurred-at", metavar="TIME", help="When it happened, if not now.")
@common
def remember(content: str, space: str | None, as_json: bool, **fields: Any) -> None:
    """Store a memory. Give - as CONTENT to read it from stdin."""
    body = _given(fields) | {"content": _text(content)}
    with connect(space) as client:
        _show(client.call("POST", "/v1/memories", body), as_json, replies.remembered)


@click.command()
@click.argument("query", nargs=-1)
@filters
@click.option("--sort-by", help="relevance, chronological or recency.")
@click.option("--explain", is_flag=True, default=None, help="Show what makes up each score.")
@common
def recall(query: tuple[str, ...], space: str | None, as_json: bool, **fields: Any) -> None:
    """Find memories by meaning. Give - as QUERY to read it from stdin."""
    body = _given(fields | {"query": _text(" ".join(query)) or None})
    with connect(space) as client:
        _show(client.call("POST", "/v1/recall", body), as_json, replies.recalled)


@click.command()
@click.argument("memory_id")
@common
def forget(memory_id: str, space: str | None, as_json: bool) -> None:
    """Erase a memory, for good."""
    # The id becomes part of a path, where "/" or ".." would name another route.
    if not re.fullmatch(r"[\w-]+", memory_id, re.ASCII):
        raise click.ClickException(f"{memory_id!r} is not a memory's id. `lorelog list` shows ids.")
    with connect(space) as client:
        _show(client.call("DELETE", f"/v1/memories/{memory_id}"), as_json, replies.forgotten)


@click.command("list")
@filters
@click.option("--sort-by", help="created_at, updated_at, last_accessed_at or weight.")
@click.option("--cursor", help="Where the previous page ended.")
@common
def list_memories(space: str | None, as_json: bool, **fields: Any) -> None:
    """List memories, newest first."""
    with connect(space) as client:
        _show(client.call("GET", "/v1/memories", query=_given(fields)), as_json, replies.listed)


@click.command()
@common
def stats(space: str | None, as_json: bool) -> None:
    """Count what a space holds, and how far the indexes lag."""
    with connect(space) as client:
        _show(client.call("GET", "/v1/stats"), as_json, replies.counted)


def _text(argument: str) -> str:
    if argument != "-":
        return argument
    try:
        return sys.stdin.buffer.read().decode()
    except UnicodeDecodeError as error:
        raise click.ClickException(f"The input is not UTF-8 text (byte {error.start}).") from None


def _given(fields: dict[str, Any]) -> dict[str, Any]:
    tags = [tag for group in fields["tags"] for tag in group.split(",") if tag.strip()]
    return {name: value for name, value in (fields | {"tags": tags or None}).items() if value is not None}


def _show(reply: replies.Reply, as_json: bool, describe: Callable[[replies.Reply], list[str]]) -> None:
    if as_json:
        print_json(reply)
        return
    try:
        lines = describe(reply)
    except (KeyError, TypeError):
        raise click.ClickException(
            "The server answered, but not as Lorelog does. Check LORELOG_URL."
        ) from None
    for line in lines:
        click.echo(one_line(line))
    for label, field in (("Note", "notices"), ("Incomplete", "degraded")):
        for message in reply.get(field, ()):
            click.echo(one_line(f"{label}: {message}"), err=True)


COMMANDS = (remember, recall, forget, list_memories, stats)
