"""`lorelog insight`."""

from typing import TYPE_CHECKING, Any

import click

from lorelog_cli.everyday.entries import insight_lines
from lorelog_cli.everyday.options import calling, paging, text_or_stdin
from lorelog_cli.everyday.output import counted, show, spaced

if TYPE_CHECKING:
    from lorelog_client import Client


@click.group()
def insight() -> None:
    """Keep recurring patterns, with their causes and solutions."""


@insight.command()
@click.argument("pattern", callback=text_or_stdin)
@click.option("--cause", required=True)
@click.option("--solution", required=True, callback=text_or_stdin, help="Give - to read it from stdin.")
@click.option("--confidence", type=click.FloatRange(0, 1), help="0.5 is a guess, 1 confirmed. Default: 0.7.")
@calling()
def record(client: "Client", as_json: bool, **fields: Any) -> None:
    """Record an insight, or another observation of it."""
    reply = client.record_insight(**fields)
    seen = counted(reply.observations, "time")
    show(reply, as_json, f"Recorded {reply.id}: seen {seen}, confidence {reply.confidence:.2f}")


@insight.command("list")
@paging
@calling()
def list_insights(client: "Client", as_json: bool, **fields: Any) -> None:
    """List insights, the most observed first."""
    reply = client.my_insights(**fields)
    show(reply, as_json, spaced(map(insight_lines, reply.results)) or "No insights.")
