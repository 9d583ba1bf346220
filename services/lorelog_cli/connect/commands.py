"""Commands that set up coding agents and assistants, and check the set-up."""

from pathlib import Path

import click

# Spelled out, since importing what sets them up would slow `--help`. A test compares them.
CLIENT_NAMES = ("claude-code", "cursor", "vscode", "codex", "gemini", "claude-desktop")

workspace_option = click.option(
    "--workspace",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default=".",
    metavar="DIR",
    help="The repository. Default: the one you are in.",
)


@click.command()
@click.argument("client", type=click.Choice(CLIENT_NAMES))
@workspace_option
@click.option("--space", help="Default: LORELOG_SPACE, what was saved before, or the repository's name.")
@click.option("--url", help="Default: LORELOG_URL, what was saved before, or the local instance.")
@click.option("--capture", is_flag=True, help="Also save each prompt and reply. Connect without it to stop.")
@click.option("--dry-run", is_flag=True, help="Show what would change, and change nothing.")
@click.option("--remove", is_flag=True, help="Take Lorelog out of the client's settings.")
def connect(
    client: str,
    workspace: Path,
    space: str | None,
    url: str | None,
    capture: bool,
    dry_run: bool,
    remove: bool,
) -> None:
    """Give a client this repository's memory: MCP tools, and hooks where it has them.

    The key comes from LORELOG_API_KEY, and is saved outside the repository.
    """
    from lorelog_cli.connect.connecting import connect_client, disconnect_client

    if remove:
        disconnect_client(client, workspace, dry_run)
    else:
        connect_client(client, workspace, url, space, capture=capture, dry_run=dry_run)


@click.command()
@workspace_option
def doctor(workspace: Path) -> None:
    """Check the server, the key and each connected client. Exits with 1 if anything is wrong."""
    from lorelog_cli.connect.doctor import report

    if not report(workspace):
        raise SystemExit(1)


COMMANDS = (connect, doctor)
