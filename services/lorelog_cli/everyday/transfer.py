"""`lorelog import` and `lorelog export`."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

import click

from lorelog_cli.everyday.options import KINDS, calling, flag, one_of, tags_option
from lorelog_cli.everyday.output import counted, pour, show
from lorelog_cli.failures import Exit, failure
from lorelog_cli.terminal import one_line
from lorelog_client.errors import ApiError

if TYPE_CHECKING:
    from lorelog_client import Client
    from lorelog_client.wire.transfer import Imported

FORMATS = ("json", "markdown", "csv")
# Not `kind` or `tags`, which a message may also mean as a column of the file.
_FIELD = re.compile(r"`(overwrite|one_space|many_spaces|format|encoding|date_order|timezone|content_column)`")
_FORMAT_OF_SUFFIX = {".md": "markdown", ".markdown": "markdown", ".csv": "csv"}


@click.command("import")
@click.argument("file", type=click.File("rb"))
@flag("--dry-run", help="Report what would happen, and store nothing.")
@flag("--overwrite", help="Update what is already there, and bring back what was forgotten.")
@flag("--one-space", help="Put everything in one space, whatever spaces the file names.")
@flag("--many-spaces", help="Let a spreadsheet's rows go to the spaces that they name.")
@click.option("--kind", type=one_of(*KINDS), help="For the memories that name no kind.")
@tags_option
@click.option("--format", type=one_of(*FORMATS), help="Default: told from the content.")
@click.option("--encoding", help="Such as cp1250. Default: UTF-8, or what a byte-order mark says.")
@click.option("--date-order", type=one_of("day-first", "month-first"), help="How to read 03/04/2026.")
@click.option("--timezone", help="Of times with no offset, such as Europe/Paris. Default: UTC.")
@click.option("--content-column", help="The CSV column that holds each memory's text.")
@calling()
def import_file(client: "Client", as_json: bool, file: BinaryIO, **fields: Any) -> None:
    """Import an export, a chat history, another product's memories, a spreadsheet or a rule file.

    Give - as FILE to read stdin. If it is interrupted, run it again: that adds no copies.
    """
    from lorelog_cli.everyday.progress import import_progress

    with import_progress(file) as (watched, on_report):
        try:
            report = client.import_data(watched, progress=on_report, **fields)
        except ApiError as error:
            raise type(error)(error.status, _naming_options(error.detail)) from None
    if not as_json:
        report.notices = [_naming_options(notice) for notice in report.notices]
    show(report, as_json, map(_naming_options, _summary(report)))
    if report.stopped:
        raise failure(one_line(f"The import stopped early. {report.stopped}"), Exit.ROWS_FAILED)
    if report.failed:
        verb = "would fail" if report.dry_run else "failed"
        raise failure(f"{report.failed:,} of {counted(report.rows, 'row')} {verb}.", Exit.ROWS_FAILED)


@click.command()
@click.argument("file", required=False, type=click.Path(dir_okay=False, readable=False, allow_dash=True))
@click.option("--output", "-o", metavar="FILE", help="The same as FILE.")
@click.option(
    "--format",
    type=one_of(*FORMATS),
    help="Only json is complete. Default: markdown for a FILE that ends in .md, csv for .csv, else json.",
)
@flag("--all-spaces", help="The whole tenant, rather than one space.")
@calling()
def export(
    client: "Client", as_json: bool, file: str | None = None, output: str | None = None, **fields: Any
) -> None:
    """Export a space, or the whole tenant, to FILE or stdout.

    FILE appears only once all of it has arrived.
    """
    from lorelog_cli.everyday.progress import export_progress

    if file and output:
        raise click.UsageError("Give FILE or --output, not both.")
    path = file or output or "-"
    fields.setdefault("format", _FORMAT_OF_SUFFIX.get(Path(path).suffix.lower(), "json"))
    if path == "-":
        if as_json and fields["format"] != "json":
            raise click.UsageError(f"--json and --format {fields['format']} can't both go to stdout.")
        pour(client.export_data(**fields))
        return
    try:
        with export_progress() as on_bytes:
            size = client.export_data(**fields).save(path, progress=on_bytes)
    except OSError as error:
        raise failure(f"Can't write {path}: {error.strerror}.") from None
    saved = {"file": path, "format": fields["format"], "bytes": size}
    show(saved, as_json, f"Exported {counted(size, 'byte')} to {path}")


def _summary(report: "Imported") -> list[str]:
    counts = f"{report.created:,} created, {report.updated:,} updated, {report.skipped:,} skipped"
    lines = [f"Read {counted(report.rows, 'row')} as {report.format}: {counts}, {report.failed:,} failed."]
    lines += [f"  {counted(rows, 'row')} for the space {name}" for name, rows in report.spaces.items()]
    lines += [f"  {row.place}{f' ({row.id})' if row.id else ''}: {row.cause}" for row in report.errors]
    return [*lines, "That was a dry run: nothing was stored."] if report.dry_run else lines


def _naming_options(message: str) -> str:
    """The server names a field, where the reader needs an option."""
    return _FIELD.sub(lambda match: "--" + match[1].replace("_", "-"), message)


COMMANDS = (import_file, export)
