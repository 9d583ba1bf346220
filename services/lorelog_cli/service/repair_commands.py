"""Commands that inspect and repair the stores. They work in `repairs`, which is slow to import."""

import re
from pathlib import Path

import click

from lorelog_cli.terminal import json_option

# Spelled out, since importing the workers would slow `--help`. A test compares them.
PROJECTIONS = ("text", "vectors", "graph", "sessions")
PARTS = ("log", "guards", *PROJECTIONS, "ledger")
WHERE = "Works on the stores in LORELOG_DATABASE_URL and the others, or else on the local instance's."

tenant_option = click.option("--tenant", metavar="NAME|ID", help="Only this tenant.")
embed_option = click.option(
    "--embed", is_flag=True, help="Also embed every passage again, and compare its vector. This is slow."
)


@click.command(epilog=WHERE)
@tenant_option
@json_option
def status(tenant: str | None, as_json: bool) -> None:
    """Show each projection's lag, and which are paused and why.

    Exits with 9 if one is paused, or if Redis, Qdrant or the ledger can't be used.
    """
    from lorelog_cli.service import repairs

    repairs.status(tenant, as_json)


@click.command(epilog=WHERE)
@click.argument("projection", type=click.Choice(PROJECTIONS), required=False)
@tenant_option
@json_option
def resume(projection: str | None, tenant: str | None, as_json: bool) -> None:
    """Retry paused projections now. No event is skipped.

    Exits with 9 if one pauses again.
    """
    from lorelog_cli.service import repairs

    repairs.resume(projection, tenant, as_json)


@click.command(epilog=WHERE)
@click.argument("parts", type=click.Choice(PARTS), nargs=-1)
@tenant_option
@click.option("--head", metavar="POSITION:HASH", help="A head of --tenant's log that was kept earlier.")
@embed_option
@json_option
def verify(parts: tuple[str, ...], tenant: str | None, head: str | None, embed: bool, as_json: bool) -> None:
    """Check the log's hashes, and everything made from the log, or just the named parts.

    It changes nothing, and can run while Lorelog serves. Exits with 9 if it finds a fault.
    """
    kept = None
    if head is not None:
        if tenant is None:
            raise click.UsageError("--head needs --tenant: each tenant has a log of its own.")
        if not (kept := re.fullmatch(r"([0-9]{1,18}):([0-9a-f]{64})", head.strip().lower())):
            raise click.UsageError("--head is a position, a colon, and a hash of 64 hexadecimal digits.")
    from lorelog_cli.service import repairs

    wanted = [part for part in PARTS if part in parts or not parts]
    repairs.verify(wanted, tenant, (int(kept[1]), kept[2]) if kept else None, embed, as_json)


@click.command(epilog=WHERE)
@click.argument("projections", type=click.Choice([*PROJECTIONS, "all"]), nargs=-1, required=True)
@tenant_option
@embed_option
@json_option
def rebuild(projections: tuple[str, ...], tenant: str | None, embed: bool, as_json: bool) -> None:
    """Make projections again from the log, while Lorelog serves.

    Whatever is missing, wrong or left over is mended in place. `text` includes `vectors` and `graph`, which
    are made from it. Exits with 9 if some events can't be read.
    """
    from lorelog_cli.service import repairs

    repairs.rebuild(PROJECTIONS if "all" in projections else projections, tenant, embed, as_json)


@click.command(epilog=WHERE)
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@json_option
def backup(file: Path, as_json: bool) -> None:
    """Copy the database to a new FILE, while Lorelog serves. The file is not encrypted."""
    from lorelog_cli.service import repairs

    repairs.backup(file, as_json)


@click.command(epilog=WHERE)
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path), required=False)
@click.option("--replace", is_flag=True, help="Discard what the database holds now.")
@click.option("--finish", is_flag=True, help="In place of FILE: the database was restored by other means.")
@click.option("--without-ledger", is_flag=True, help="Let what was forgotten or revoked since come back.")
@json_option
def restore(file: Path | None, replace: bool, finish: bool, without_ledger: bool, as_json: bool) -> None:
    """Go back to a backup, and erase and revoke again whatever has been since.

    Stop Lorelog first. If this fails, the database is left as it was.
    """
    if finish == (file is not None) or (finish and replace):
        raise click.UsageError("Give either a backup's FILE, with --replace if need be, or --finish.")
    from lorelog_cli.service import repairs

    repairs.restore(file, replace, not without_ledger, as_json)


@click.command(epilog=WHERE)
@json_option
def compact(as_json: bool) -> None:
    """Rewrite the stores' files, so that nothing forgotten is left in them.

    Requests wait while a table that they need is rewritten. Exits with 9 if some file was beyond reach.
    """
    from lorelog_cli.service import repairs

    repairs.compact(as_json)


COMMANDS: tuple[click.Command, ...] = (status, resume, verify, rebuild, backup, restore, compact)
