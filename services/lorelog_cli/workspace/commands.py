"""`lorelog hook` and `lorelog mcp`."""

import os
from pathlib import Path

import click


@click.command()
@click.option(
    "--workspace", metavar="DIR", help="A folder of the project. Default: CLAUDE_PROJECT_DIR, or the event's."
)
@click.option(
    "--client", metavar="NAME", help="Whose events they are, as `connect` names it. Default: claude-code."
)
@click.option("--capture", is_flag=True, help="Also save each turn, in a thread named after the client.")
def hook(workspace: str | None, client: str | None, capture: bool) -> None:
    """Answer a coding agent's hook event with the memory that is due.

    Reads the event on stdin. Whatever goes wrong, it exits 0 within two seconds.
    """
    from lorelog_cli.workspace.hook import run_hook

    run_hook(workspace, client, capture)


@click.command()
@click.option(
    "--workspace",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="A folder of the project. Default: CLAUDE_PROJECT_DIR, or the current one.",
)
@click.option("--tools", type=click.Choice(["all", "core"]), default="all", help="Which tools to list.")
def mcp(workspace: Path | None, tools: str) -> None:
    """Serve MCP on stdin and stdout, for one workspace.

    Passes calls to the server, adding the branch, the hashes of anchors and the text of content_file.
    """
    from lorelog_cli.workspace.bridge import Bridge
    from lorelog_cli.workspace.repository import work_tree_at, workspace_root
    from lorelog_cli.workspace.stdio import serve

    here = Path(os.environ.get("CLAUDE_PROJECT_DIR") or ".")
    # A client that works in another work tree of the repository starts the bridge there.
    root = work_tree_at(workspace_root(workspace or here), here)
    serve(Bridge(root, core_only=tools == "core"))


COMMANDS = (hook, mcp)
