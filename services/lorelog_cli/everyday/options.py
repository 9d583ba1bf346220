"""What the commands take in common."""

import json
import sys
from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from lorelog_cli.connection import client_for
from lorelog_cli.failures import Exit, failure
from lorelog_cli.terminal import json_option

Command = Callable[..., None]
Decorator = Callable[[Command], Command]

# Spelled out, since importing the wire types would slow `--help` and completion. A test compares them.
CATEGORIES = ("preference", "fact", "decision", "idea", "project", "person", "general")
KINDS = ("finding", "directive", "task", "gotcha", "reference", "decision", "operational")
STATUSES = ("active", "archived", "superseded", "revoked", "all")


def one_of(*choices: str) -> click.Choice[str]:
    return click.Choice(choices, case_sensitive=False)


def options(*decorators: Decorator) -> Decorator:
    def decorate(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def flag(*names: str, help: str) -> Decorator:
    """Left out of the request unless it is given."""
    return click.option(*names, is_flag=True, default=None, help=help)


def time_option(name: str, help: str = "A date, or an RFC 3339 time.") -> Decorator:
    return click.option(name, metavar="TIME", help=help)


def calling(*, in_space: bool = True) -> Decorator:
    """Adds --json and --space. The command gets a client, and only the options that were given."""

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(space: str | None = None, **fields: Any) -> None:
            given = {name: value for name, value in fields.items() if value not in (None, ())}
            with client_for(space, in_space=in_space) as client:
                command(client, **given)

        return options(*([_space_option] if in_space else []), json_option)(run)

    return decorate


def text_or_stdin(
    context: click.Context, _: click.Parameter, value: str | tuple[str, ...] | None
) -> str | None:
    """A callback that reads `-` from stdin, exactly as it comes."""
    text = (" ".join(value) or None) if isinstance(value, tuple) else value
    if text != "-" or context.resilient_parsing:
        return text
    try:
        return sys.stdin.buffer.read().decode()
    except UnicodeDecodeError as error:
        raise failure(f"The input is not UTF-8 text (byte {error.start}).", Exit.INVALID) from None


def comma_separated(_: click.Context, __: click.Parameter, groups: tuple[str, ...]) -> list[str] | None:
    if any(not group.replace(",", "").strip() for group in groups):
        # An unset shell variable must not widen what `forget` matches.
        raise click.BadParameter("It is blank.")
    return [item.strip() for group in groups for item in group.split(",") if item.strip()] or None


def _json_object(_: click.Context, __: click.Parameter, text: str | None) -> object:
    if text is None:
        return None
    try:
        if isinstance(value := json.loads(text), dict):
            return value
    except (ValueError, RecursionError):
        pass
    raise click.BadParameter("""Give a JSON object, such as '{"source": "wiki"}'.""")


_space_option = click.option(
    "--space", envvar="LORELOG_SPACE", help="Default: LORELOG_SPACE, what `connect` saved, or the key's own."
)
further_spaces = click.option(
    "--with-space", "spaces", multiple=True, metavar="NAME", help="Another space to read too. Repeatable."
)
yes_option = click.option("--yes", "-y", is_flag=True, help="Don't ask first.")
limit_option = click.option("--limit", type=click.IntRange(1), metavar="N", help="The most to show.")
kind_option = click.option("--kind", type=one_of(*KINDS))
tags_option = click.option(
    "--tag", "--tags", "tags", multiple=True, callback=comma_separated, help="Repeat it, or use commas."
)
labels = options(
    click.option("--category", type=one_of(*CATEGORIES)),
    kind_option,
    tags_option,
    click.option("--metadata", metavar="JSON", callback=_json_object, help="A JSON object of your own."),
)
filters = options(
    labels, click.option("--status", type=one_of(*STATUSES)), time_option("--since"), time_option("--until")
)
paging = options(limit_option, click.option("--cursor", help="Where the previous page ended."))
