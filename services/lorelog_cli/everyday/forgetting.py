"""Forgetting one memory, or all that match a filter."""

from typing import TYPE_CHECKING, Any

import click

from lorelog_cli.everyday.asking import confirm
from lorelog_cli.everyday.options import calling, filters, yes_option
from lorelog_cli.everyday.output import counted, say, show, table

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
    """Erase a memory, message, note or insight for good, or every memory that matches a filter.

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
            confirm("Forget them for good? [y/N]", "y", "yes", "Y")
        fields["confirmation"] = doomed.confirmation
    reply = client.forget_many(**fields)
    more = ". More match: run it again" if reply.more else ""
    show(reply, as_json, f"Forgot {_memories(reply.count)}{more}")


def _preview(doomed: "ForgottenMany") -> list[str]:
    lines = table(["id", "title"], [(m.id, m.title) for m in doomed.preview], "Nothing matches.")
    if (unlisted := doomed.count - len(doomed.preview)) > 0:
        lines.append(f"… and {unlisted:,} more, whose ids --dry-run --json gives")
    more = " More match, which another run would forget." if doomed.more else ""
    return [*lines, f"{_memories(doomed.count)} would be forgotten.{more}"] if doomed.count else lines


def _memories(number: int) -> str:
    return counted(number, "memory", "memories")
