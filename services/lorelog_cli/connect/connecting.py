"""`lorelog connect`, and its reverse."""

from pathlib import Path

import click

from lorelog_cli.connect.changes import Change, addition, removal
from lorelog_cli.connect.clients import CLIENTS, SettingsFile, capturing
from lorelog_cli.connect.destination import chosen_target
from lorelog_cli.connect.git import Exclusions, ask_git, could_be_committed
from lorelog_cli.connect.inspection import client_findings
from lorelog_cli.connect.space import short_hash
from lorelog_cli.terminal import one_line, safe
from lorelog_cli.workspace.repository import workspace_root
from lorelog_cli.workspace.target import drop_target, save_target, target_file


def connect_client(
    name: str, workspace: Path, url: str | None, space: str | None, *, capture: bool, dry_run: bool
) -> None:
    root = workspace_root(workspace)
    client = capturing(CLIENTS[name](root), name) if capture else CLIENTS[name](root)
    target = chosen_target(root, url, space)
    new = [file for file in client.files if not file.path.exists()]
    shared = [file for file in client.files if file not in new and could_be_committed(root, file.path)]
    changes = [*map(addition, client.files), *map(addition, _exclusions(root, new))]
    for change in changes:
        change.check()
    if not dry_run:
        save_target(root, target)
    _carry_out(changes, dry_run)
    server = target.url or "the local instance"
    _say(f"{'Would connect' if dry_run else 'Connected'} {name} to the space {target.space} on {server}.")
    if capture:
        _say(
            f"Each prompt and reply {'would' if dry_run else 'will'} be saved there, with credentials masked."
        )
    if target.key:
        _say(f"The key {'would be' if dry_run else 'is'} kept in {target_file(root)}.")
    for file in shared:
        _say(f"Git doesn't ignore {file.path}. Lorelog's entry has no key, but its paths are this machine's.")
    if not dry_run:
        _say(f"{client.next_step} `lorelog doctor` checks the set-up.")


def disconnect_client(name: str, workspace: Path, dry_run: bool) -> None:
    root = workspace_root(workspace)
    files = list(CLIENTS[name](root).files)
    # Last first, so that a folder is empty by the turn of the file it was made for.
    changes = [*map(removal, _exclusions(root, files)), *map(removal, reversed(files))]
    for change in changes:
        change.check()
    _carry_out(changes, dry_run)
    if all(change.before == change.after for change in changes):
        _say(f"{name} is not connected to {root}.")
    if target_file(root).exists() and not any(
        client_findings(other, root) for other in CLIENTS.keys() - {name}
    ):
        if not dry_run:
            drop_target(root)
        _say(
            f"{'Would forget' if dry_run else 'Forgot'} this repository's server, key and space. Memories stay."
        )


def _exclusions(root: Path, files: list[SettingsFile]) -> list[Exclusions]:
    patterns = tuple(str(file.path.relative_to(root)) for file in files if file.path.is_relative_to(root))
    listing = ask_git(root, "rev-parse", "--git-path", "info/exclude")
    return [Exclusions(root / listing, patterns, short_hash(str(root)))] if patterns and listing else []


def _carry_out(changes: list[Change], dry_run: bool) -> None:
    for change in changes:
        if not dry_run:
            change.make()
        if change.before == change.after:
            continue
        verb = "create" if change.before is None else "delete" if change.after is None else "update"
        _say(f"Would {verb} {change.path}:" if dry_run else f"{verb.title()}d {change.path}")
        for line in change.diff() if dry_run else []:
            click.echo(safe(f"  {line}"))


def _say(line: str) -> None:
    click.echo(one_line(line))
