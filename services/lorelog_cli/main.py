"""The `lorelog` command. Each command imports what it needs when it runs, so the light ones start fast."""

from typing import Any

import click

from lorelog.domain.errors import Refusal, SetupError
from lorelog_cli import memories, operations, repairs
from lorelog_cli.connect import commands as connect
from lorelog_cli.terminal import safe
from lorelog_cli.workspace import commands as workspace
from lorelog_cli.workspace.target import NoTarget
from lorelog_client.errors import LorelogError


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (SetupError, Refusal, LorelogError, NoTarget) as error:
            raise click.ClickException(safe(str(error))) from None
        except UnicodeEncodeError as error:
            raise click.ClickException(f"{error.object!a} is not valid {error.encoding} text.") from None
        except OSError as error:
            if error.filename is None:
                raise
            raise click.ClickException(f"Can't use {error.filename}: {error.strerror}.") from None


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="lorelog", message="lorelog %(version)s")
def main() -> None:
    """Long-term memory for AI agents. Start with `lorelog up`."""


for command in (
    *operations.COMMANDS,
    *repairs.COMMANDS,
    *memories.COMMANDS,
    *workspace.COMMANDS,
    *connect.COMMANDS,
):
    main.add_command(command)
