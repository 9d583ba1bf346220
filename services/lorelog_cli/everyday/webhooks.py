"""`lorelog webhook`."""

from typing import TYPE_CHECKING, Any

import click

from lorelog_cli.everyday.options import calling, comma_separated
from lorelog_cli.everyday.output import facts, show, table

if TYPE_CHECKING:
    from lorelog_client import Client


@click.group()
def webhook() -> None:
    """Have events sent to a URL. Needs an admin key."""


@webhook.command()
@click.argument("url")
@click.option(
    "--type", "types", multiple=True, callback=comma_separated, help="Default: every type of event."
)
@calling(in_space=False)
def create(client: "Client", as_json: bool, **fields: Any) -> None:
    """Create a webhook, and print its signing secret once."""
    reply = client.create_webhook(**fields)
    about = facts({"Id": reply.id, "URL": reply.url, "Types": reply.types or "all", "Secret": reply.secret})
    show(reply, as_json, [*about, "The secret can't be shown again."])


@webhook.command("list")
@calling(in_space=False)
def list_webhooks(client: "Client", as_json: bool) -> None:
    """List webhooks, and how their deliveries are going."""
    reply = client.list_webhooks()
    rows = [
        (w.id, w.url, ",".join(w.types) or "all", w.delivered_at, w.failures, w.error) for w in reply.results
    ]
    show(
        reply, as_json, table(["id", "url", "types", "delivered", "failures", "error"], rows, "No webhooks.")
    )


@webhook.command()
@click.argument("webhook_id", metavar="ID")
@calling(in_space=False)
def ping(client: "Client", as_json: bool, webhook_id: str) -> None:
    """Test a webhook, or retry it at once."""
    show(
        client.ping_webhook(webhook_id=webhook_id),
        as_json,
        "Sending. `lorelog webhook list` shows how it went.",
    )


@webhook.command()
@click.argument("webhook_id", metavar="ID")
@calling(in_space=False)
def delete(client: "Client", as_json: bool, webhook_id: str) -> None:
    """Stop a webhook's deliveries."""
    show(client.delete_webhook(webhook_id=webhook_id), as_json, f"Deleted {webhook_id}")
