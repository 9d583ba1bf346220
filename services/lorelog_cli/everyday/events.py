"""`lorelog events`."""

from itertools import islice
from typing import TYPE_CHECKING, Any

import click

from lorelog_cli.everyday.options import calling, limit_option
from lorelog_cli.everyday.output import cell, say, show, table
from lorelog_cli.terminal import print_json

if TYPE_CHECKING:
    from lorelog_client import Client
    from lorelog_client.wire.feed import EventRecord


@click.command()
@limit_option
@click.option("--cursor", help="Go on after the event with this cursor, or from `now`.")
@click.option("--all-spaces", is_flag=True, default=None, help="The whole tenant's events.")
@click.option("--follow", "-f", is_flag=True, help="Keep printing events as they happen, one a line.")
@calling()
def events(client: "Client", as_json: bool, follow: bool, **fields: Any) -> None:
    """List the changes in the log, oldest first."""
    if not follow:
        reply = client.list_events(**fields)
        headings = ["position", "at", "event", "id", "key", "space"]
        show(reply, as_json, table(headings, map(_row, reply.results), "No events."))
        return
    limit = fields.pop("limit", None)
    for event in islice(client.stream_events(**fields), limit):
        if as_json:
            print_json(event, indent=None)
        else:
            say("  ".join(map(cell, _row(event))))


def _row(event: "EventRecord") -> tuple[object, ...]:
    return str(event.position), event.at, event.type, event.id, event.key_id, event.space
