"""Progress bars, on stderr when that is a terminal."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import BinaryIO

from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, ProgressColumn, TaskProgressColumn

from lorelog_client.wire.transfer import Imported


@contextmanager
def import_progress(file: BinaryIO) -> Iterator[tuple[BinaryIO, Callable[[Imported], None]]]:
    """The bar follows the file as it is sent, then its rows as they are stored."""
    with _bar(TaskProgressColumn()) as bar:
        task = bar.add_task("Sending", total=None)

        def on_report(report: Imported) -> None:
            done = report.created + report.updated + report.skipped + report.failed
            bar.reset(task, description=f"Row {done:,} of {report.rows:,}", completed=done, total=report.rows)

        if not bar.disable and file.seekable():
            file = bar.wrap_file(file, os.fstat(file.fileno()).st_size, task_id=task)
        yield file, on_report


@contextmanager
def export_progress() -> Iterator[Callable[[int], None]]:
    with _bar(DownloadColumn()) as bar:
        task = bar.add_task("Exporting", total=None)
        yield lambda size: bar.update(task, completed=size)


def _bar(amount: ProgressColumn) -> Progress:
    console = Console(stderr=True)
    shown = sys.stderr.isatty()
    return Progress(
        "{task.description}", BarColumn(), amount, console=console, transient=True, disable=not shown
    )
