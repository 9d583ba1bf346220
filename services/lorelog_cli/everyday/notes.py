"""`lorelog note`."""

import sys
from typing import TYPE_CHECKING, Any

import click

from lorelog_cli.everyday.options import calling, paging, text_or_stdin
from lorelog_cli.everyday.output import say, show, table
from lorelog_cli.terminal import print_json, safe

if TYPE_CHECKING:
    from lorelog_client import Client

session_option = click.option("--session", "session_id", metavar="ID", help="A working session's own notes.")


@click.group()
def note() -> None:
    """Keep whole documents under exact names."""


@note.command()
@click.argument("name")
@click.argument("content", default="-", callback=text_or_stdin)
@session_option
@calling()
def save(client: "Client", as_json: bool, **fields: Any) -> None:
    """Save a note, over any of the same name. With no CONTENT it reads stdin."""
    reply = client.save_note(**fields)
    show(reply, as_json, f"{'Overwrote' if reply.overwritten else 'Saved'} {reply.name} ({reply.id})")


@note.command()
@click.argument("name")
@session_option
@click.option("--raw", is_flag=True, help="Keep control characters, for a file or a pipe.")
@calling()
def get(client: "Client", as_json: bool, raw: bool, **fields: Any) -> None:
    """Print a note."""
    reply = client.get_note(**fields)
    if as_json:
        print_json(reply)
    elif sys.stdout.isatty():
        click.echo(safe(reply.content.replace("\r\n", "\n")).removesuffix("\n").encode())
    else:
        text = reply.content if raw else safe(reply.content)
        click.echo(text.encode(), nl=False)
        if text != reply.content:
            say("Note: control characters were written as escapes. --raw keeps them.", err=True)


@note.command("list")
@session_option
@paging
@calling()
def list_notes(client: "Client", as_json: bool, **fields: Any) -> None:
    """List notes. `lorelog forget ID` erases one."""
    reply = client.my_notes(**fields)
    rows = [(n.id, n.updated_at, n.bytes, n.name) for n in reply.results]
    show(reply, as_json, table(["id", "updated", "bytes", "name"], rows, "No notes."))
