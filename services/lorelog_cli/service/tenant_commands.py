"""`lorelog tenant`: the operator's commands, straight to the database."""

import sys
from typing import Any

import click

from lorelog_cli.everyday.options import yes_option
from lorelog_cli.terminal import json_option, one_line, print_json

tenant_argument = click.argument("given", metavar="TENANT")


@click.group()
def tenant() -> None:
    """Manage tenants, each named by its id or its name.

    Uses LORELOG_DATABASE_URL if it is set, and otherwise the local instance, running or not.
    """


@tenant.command()
@click.argument("name")
@click.option("--plan", help="One of LORELOG_PLANS. Default: no limits.")
@json_option
def create(name: str, plan: str | None, as_json: bool) -> None:
    """Create a tenant and print its admin key."""
    _print_key("Created tenant", _run("create_tenant", name=name, plan=plan), as_json)


@tenant.command()
@tenant_argument
@json_option
def key(given: str, as_json: bool) -> None:
    """Make another admin key, for a tenant that has lost its own."""
    _print_key("Made a key for", _run("issue_admin_key", tenant=given), as_json)


@tenant.command("list")
@json_option
def list_tenants(as_json: bool) -> None:
    """List tenants, with their plans and what they hold."""
    reply = _run("list_tenants", limit=1000)
    if as_json:
        print_json(reply)
    else:
        click.echo("\n".join(map(_line, reply["results"])) or "There are no tenants.")


@tenant.command()
@tenant_argument
@click.argument("name", metavar="[PLAN]", required=False)
@click.option("--none", "unlimited", is_flag=True, help="Take the plan away, and its limits with it.")
@json_option
def plan(given: str, name: str | None, unlimited: bool, as_json: bool) -> None:
    """Put a tenant on one of LORELOG_PLANS."""
    if (name is None) != unlimited:
        raise click.UsageError("Give either a PLAN or --none.")
    _print_tenant(_run("update_tenant", tenant=given, plan=name), as_json)


@tenant.command()
@tenant_argument
@json_option
def suspend(given: str, as_json: bool) -> None:
    """Refuse all of a tenant's keys. Its data is kept."""
    _print_tenant(_run("update_tenant", tenant=given, suspended=True), as_json)


@tenant.command()
@tenant_argument
@json_option
def resume(given: str, as_json: bool) -> None:
    """End a suspension."""
    _print_tenant(_run("update_tenant", tenant=given, suspended=False), as_json)


@tenant.command()
@tenant_argument
@yes_option
@json_option
def delete(given: str, yes: bool, as_json: bool) -> None:
    """Delete a tenant and all its data, for good. Its keys stop at once, and a worker purges the stores."""
    if not yes:
        found = _run("get_tenant", tenant=given)
        click.confirm(f"{_line(found)}\nDelete it for good?", abort=True, err=True)
        given = found["tenant"]
    _print_tenant(_run("delete_tenant", tenant=given), as_json)
    if not as_json:
        click.echo("It leaves `lorelog tenant list` once a worker has purged it.")


@tenant.command()
@click.option("--since", metavar="DATE", help="Default: 30 days before --until.")
@click.option("--until", metavar="DATE", help="Default: today.")
@json_option
def usage(since: str | None, until: str | None, as_json: bool) -> None:
    """Print every tenant's calls by key and day, as CSV for billing."""
    reply = _run("all_usage", since=since, until=until, format="json" if as_json else "csv")
    if as_json:
        print_json(reply)
    else:
        sys.stdout.buffer.write(reply)


@tenant.command()
@json_option
def audit(as_json: bool) -> None:
    """List the operator's acts, newest first."""
    reply = _run("operator_audit", limit=500)
    if as_json:
        print_json(reply)
    for act in [] if as_json else reply["results"]:
        click.echo(one_line(f"{act['at'][:19]}Z  {act['type']}  {act['target']}  {act['detail']}".rstrip()))


def _run(operation: str, **arguments: object) -> Any:
    from lorelog_cli.service.tenants import operate

    return operate(operation, arguments)


def _print_key(what: str, reply: dict[str, Any], as_json: bool) -> None:
    if as_json:
        print_json(reply)
    else:
        click.echo(f"{what} {one_line(reply['name'])} ({reply['tenant']}).")
        click.echo(f"Its admin key, which can't be shown again: {reply['key']}")


def _print_tenant(record: dict[str, Any], as_json: bool) -> None:
    if as_json:
        print_json(record)
    else:
        click.echo(_line(record))


def _line(record: dict[str, Any]) -> str:
    held = ", ".join(f"{count:,} {name}" for name, count in record["held"].items())
    return one_line(
        f"{record['tenant']}  {record['status']:<9}  {record['name']}  ({record['plan'] or 'no plan'}; {held})"
    )
