"""`lorelog space`."""

from typing import TYPE_CHECKING, Any

import click

from lorelog_cli.everyday.asking import confirm
from lorelog_cli.everyday.options import calling, paging, yes_option
from lorelog_cli.everyday.output import counted, say, show, table

if TYPE_CHECKING:
    from lorelog_client import Client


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
    """Erase a space and all that is in it, for good, and end its keys and webhooks. Needs an admin key."""
    if not yes:
        say(
            f"This erases every memory, message, note, session and insight in {name}. It can't be undone.",
            err=True,
        )
        say("The keys, OAuth grants and webhooks that are bound to it end too.", err=True)
        confirm("Type the space's name to go on:", name)
    reply = client.erase_space(name=name)
    ended = {
        "Revoked key": reply.keys,
        "Revoked OAuth grant": reply.grants,
        "Deleted webhook": reply.webhooks,
    }
    lines = [f"Erased {reply.name}, which held {counted(reply.memories, 'memory', 'memories')}"]
    lines += [f"{what} {each}" for what, ids in ended.items() for each in ids]
    show(reply, as_json, lines)
