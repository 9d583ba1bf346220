"""Forgetting one memory, all that match a filter, or a whole space."""

import sys
from typing import TYPE_CHECKING, Any

import click

from lorelog_cli.everyday.options import calling, filters, paging, yes_option
from lorelog_cli.everyday.output import counted, say, show, table
from lorelog_cli.failures import failure

if TYPE_CHECKING:
    from lorelog_client import Client
    from lorelog_client.wire.spaces import ForgottenMany


@click.command()
@click.argument("memory_id", metavar="[ID]", required=False)
@filters
@click.option("--dry-run", is_flag=True, help="List what the filter would forget, and change nothing.")
@click.option("--confirmation", help="From a dry run with the same filter: forget exactly what it listed.")
@yes_option
@calling()
def forget(
    client: "Client", as_json: bool, dry_run: bool, yes: bool, memory_id: str | None = None, **fields: Any
) -> None:
    """Erase a memory, note or insight for good, or every memory that matches a filter.

    With an ID it asks nothing. With a filter it lists what would go, asks, and forgets exactly that.
    """
    if memory_id is not None:
        if fields or dry_run:
            raise click.UsageError("An ID goes alone. Leave it out to use a filter or --dry-run.")
        show(client.forget(memory_id=memory_id), as_json, f"Forgot {memory_id}")
        return
    if not any(fields.values()):
        raise click.UsageError(
            "Give an ID, or a filter such as --tag. `lorelog space erase` empties a space."
        )
    if dry_run or not fields.get("confirmation"):
        doomed = client.forget_many(dry_run=True, **fields)
        if dry_run or not doomed.count:
            hint = [
                f"To forget exactly these, use --confirmation {doomed.confirmation} in place of --dry-run"
            ]
            show(doomed, as_json, _preview(doomed) + (hint if doomed.count else []))
            return
        if not yes:
            for line in _preview(doomed):
                say(line, err=True)
            _confirm("Forget them for good? [y/N]", "y", "yes", "Y")
        fields["confirmation"] = doomed.confirmation
    reply = client.forget_many(**fields)
    more = ". More match: run it again" if reply.more else ""
    show(reply, as_json, f"Forgot {_memories(reply.count)}{more}")


@click.group()
def space() -> None:
    """List and erase spaces."""


@space.command("list")
@paging
@calling(in_space=False)
def list_spaces(client: "Client", as_json: bool, **fields: Any) -> None:
    """List the spaces that have been written to."""
    reply = client.list_spaces(**fields)
    rows = [(s.name, s.memories, s.bytes, s.updated_at) for s in reply.results]
    show(reply, as_json, table(["name", "memories", "bytes", "updated"], rows, "No spaces."))


@space.command()
@click.argument("name")
@yes_option
@calling(in_space=False)
def erase(client: "Client", as_json: bool, name: str, yes: bool) -> None:
    """Erase a space and all that is in it, for good. Needs an admin key."""
    if not yes:
        say(f"This erases every memory, note, session and insight in {name}. It can't be undone.", err=True)
        _confirm("Type the space's name to go on:", name)
    reply = client.erase_space(name=name)
    show(reply, as_json, f"Erased {reply.name}, which held {_memories(reply.memories)}")


def _preview(doomed: "ForgottenMany") -> list[str]:
    lines = table(["id", "title"], [(m.id, m.title) for m in doomed.preview], "Nothing matches.")
    if (unlisted := doomed.count - len(doomed.preview)) > 0:
        lines.append(f"… and {unlisted:,} more, whose ids --dry-run --json gives")
    more = " More match, which another run would forget." if doomed.more else ""
    return [*lines, f"{_memories(doomed.count)} would be forgotten.{more}"] if doomed.count else lines


def _confirm(question: str, *agreeing: str) -> None:
    click.echo(f"{question} ", nl=False, err=True)
    answer = sys.stdin.readline()
    if not (answer and sys.stdin.isatty()):
        click.echo(err=True)
    if answer.rstrip("\r\n") not in agreeing:
        raise failure("Nothing was erased." + ("" if answer else " Add --yes to go on without being asked."))


def _memories(number: int) -> str:
    return counted(number, "memory", "memories")
