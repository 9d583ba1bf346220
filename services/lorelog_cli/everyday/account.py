"""A tenant's account, its usage and its audit trail."""

from typing import TYPE_CHECKING, Any

import click

from lorelog_cli.everyday.options import calling, one_of, paging, time_option
from lorelog_cli.everyday.output import facts, pour, show, table

if TYPE_CHECKING:
    from lorelog_client import Client


@click.command()
@click.option(
    "--secrets",
    type=one_of("notice", "mask", "refuse"),
    help="Set what becomes of a credential pasted into a write. Needs an admin key.",
)
@calling(in_space=False)
def account(client: "Client", as_json: bool, **fields: Any) -> None:
    """Show whose key this is, and how much of the plan is used."""
    reply = client.update_account(**fields) if fields else client.my_account()
    values = {
        "Tenant": f"{reply.name} ({reply.tenant})",
        "Key": f"{reply.key.name} ({reply.key.id})",
        "Scopes": reply.key.scopes,
        "Bound to": reply.key.space,
        "Plan": reply.plan or "none",
        "Requests a minute": reply.limits.requests_per_minute,
        "Memories": _out_of(reply.held.memories, reply.limits.memories),
        "Bytes": _out_of(reply.held.bytes, reply.limits.bytes),
        "Spaces": _out_of(reply.held.spaces, reply.limits.spaces),
        "Pasted secrets": reply.secrets,
        "Head of the log": reply.head and f"position {reply.head.position}, hash {reply.head.hash}",
    }
    show(reply, as_json, facts(values))


@click.command()
@time_option("--since", "Default: 30 days before --until.")
@time_option("--until", "Default: today.")
@click.option("--csv", is_flag=True, help="Print it for a spreadsheet.")
@calling(in_space=False)
def usage(client: "Client", as_json: bool, csv: bool, **fields: Any) -> None:
    """Count requests by day and key."""
    if csv and as_json:
        raise click.UsageError("Give --csv or --json, not both.")
    if csv:
        pour(client.download("/v1/usage", {**fields, "format": "csv"}))
        return
    reply = client.my_usage(**fields)
    rows = [(day.day, day.key_id, day.requests, day.reads, day.writes, day.key_name) for day in reply.results]
    show(reply, as_json, table(["day", "key", "requests", "reads", "writes", "name"], rows, "No requests."))


@click.command()
@paging
@calling(in_space=False)
def audit(client: "Client", as_json: bool, **fields: Any) -> None:
    """List what was done to the account and its keys. Needs an admin key."""
    reply = client.list_audit(**fields)
    rows = [(act.at, act.actor, act.type, act.target, act.detail) for act in reply.results]
    show(reply, as_json, table(["at", "actor", "type", "target", "detail"], rows, "Nothing yet."))


def _out_of(held: int, limit: int | None) -> str:
    return f"{held:,}" if limit is None else f"{held:,} of {limit:,}"


COMMANDS = (account, usage, audit)
