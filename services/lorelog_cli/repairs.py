"""Commands that inspect and repair the stores."""

import click

COMMANDS: tuple[click.Command, ...] = ()
