"""The `lorelog` command. Each command imports what it needs when it runs, so the light ones start fast."""

from typing import Any

import click

from lorelog_cli.completion import completion
from lorelog_cli.connect import commands as connect
from lorelog_cli.everyday import (
    account,
    events,
    finding,
    forgetting,
    insights,
    keys,
    memories,
    messages,
    notes,
    sessions,
    spaces,
    transfer,
    webhooks,
)
from lorelog_cli.failures import as_messages
from lorelog_cli.service import commands as service
from lorelog_cli.service import repair_commands
from lorelog_cli.workspace import commands as workspace

SECTIONS: dict[str, tuple[click.Command, ...]] = {
    "Memories": (*memories.COMMANDS, *finding.COMMANDS, forgetting.forget),
    "Conversations": messages.COMMANDS,
    "Notes, sessions and insights": (notes.note, sessions.session, insights.insight),
    "Data in and out": (*transfer.COMMANDS, events.events, webhooks.webhook),
    "Your account": (spaces.space, keys.key, *account.COMMANDS),
    "Setting up clients": (*connect.COMMANDS, *workspace.COMMANDS, completion),
    "Running the service": (*service.COMMANDS, *repair_commands.COMMANDS),
}


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        with as_messages():
            return super().invoke(ctx)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, self.commands))
        for title, commands in SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl([(f"{c.name:<{width}}", c.get_short_help_str(120)) for c in commands])


@click.group(
    cls=Commands,
    commands=[command for commands in SECTIONS.values() for command in commands],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
@click.version_option(package_name="lorelog", message="lorelog %(version)s")
def main() -> None:
    """Long-term memory for AI agents. Start with `lorelog up`."""
