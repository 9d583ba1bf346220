"""`lorelog key`."""

from typing import TYPE_CHECKING, Any

import click

from lorelog_cli.everyday.options import calling, comma_separated, paging, time_option
from lorelog_cli.everyday.output import facts, show, table

if TYPE_CHECKING:
    from lorelog_client import Client
    from lorelog_client.wire.accounts import NewKey

key_argument = click.argument("key_id", metavar="ID")


@click.group()
def key() -> None:
    """Create, list, rotate and revoke API keys. Needs an admin key."""


@key.command()
@click.argument("name")
@click.option(
    "--scope",
    "--scopes",
    "scopes",
    multiple=True,
    default=["read,write"],
    callback=comma_separated,
    help="read, write or admin. Repeat it, or use commas. Default: read,write.",
)
@click.option("--space", "bound_to", help="Bind the key to this space.")
@time_option("--expires-at", "A date, or an RFC 3339 time. Default: never.")
@calling(in_space=False)
def create(client: "Client", as_json: bool, bound_to: str | None = None, **fields: Any) -> None:
    """Create a key, and print its secret once."""
    reply = client.create_key(space=bound_to, **fields)
    show(reply, as_json, _lines(reply))


@key.command("list")
@click.option("--all", "status", flag_value="all", default=None, help="Expired and revoked ones too.")
@paging
@calling(in_space=False)
def list_keys(client: "Client", as_json: bool, **fields: Any) -> None:
    """List keys, and the grants made to OAuth clients."""
    reply = client.list_keys(**fields)
    headings = ["id", "begins", "scopes", "space", "status", "expires", "last used", "name"]
    rows = [
        (
            k.id,
            k.prefix or k.type,
            ",".join(k.scopes),
            k.space,
            k.status,
            k.expires_at,
            k.last_used_at,
            k.name,
        )
        for k in reply.results
    ]
    show(reply, as_json, table(headings, rows, "No keys."))


@key.command()
@key_argument
@click.option("--overlap-seconds", type=int, metavar="N", help="How long the old key works. Default: 3600.")
@calling(in_space=False)
def rotate(client: "Client", as_json: bool, **fields: Any) -> None:
    """Replace a key with a new one, and print its secret once."""
    reply = client.rotate_key(**fields)
    show(reply, as_json, _lines(reply))


@key.command()
@key_argument
@calling(in_space=False)
def revoke(client: "Client", as_json: bool, key_id: str) -> None:
    """Stop a key or a grant from working."""
    show(client.revoke_key(key_id=key_id), as_json, f"Revoked {key_id}")


def _lines(new: "NewKey") -> list[str]:
    about = {"Id": new.id, "Name": new.name, "Scopes": new.scopes, "Space": new.space}
    return [*facts({**about, "Expires": new.expires_at, "Key": new.key}), "The key can't be shown again."]
