"""`python -m lorelog_local.download PREFIX SCRATCH SPEC...`: installs conda packages, with no conda.

Progress goes to stderr. On failure the cause goes to stdout, as one line.
"""

import asyncio
import os
import re
import sys
from pathlib import Path

from rattler import Gateway, RepoDataRecord, VirtualPackage, install, solve
from rattler.install import InstallerReporter
from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn


class Reporter(InstallerReporter):
    """A bar on a terminal; elsewhere a line for each quarter."""

    def __init__(self, progress: Progress, records: list[RepoDataRecord]) -> None:
        self._progress = progress
        self._sizes = {record.name.normalized: record.size or 0 for record in records}
        self._total = max(1, sum(self._sizes.values()))
        self._task = progress.add_task("", total=self._total)
        self._names: dict[int, str] = {}
        self._received: dict[int, int] = {}
        self._quarters = 0

    def on_populate_cache_start(self, operation: int, package_name: str) -> int:
        self._names[operation] = package_name
        return operation

    def on_download_start(self, cache_entry: int) -> int:
        return cache_entry

    def on_download_progress(self, download_idx: int, progress: int, total: int | None) -> None:
        self._received[download_idx] = progress
        received = sum(self._received.values())
        self._progress.update(self._task, completed=received)
        quarters = 4 * received // self._total
        if quarters > self._quarters and not self._progress.console.is_terminal:
            self._quarters = quarters
            print(f"  {received / 1e6:.0f} of {self._total / 1e6:.0f} MB", file=sys.stderr)

    def on_populate_cache_complete(self, cache_entry: int) -> None:
        self.on_download_progress(cache_entry, self._sizes[self._names[cache_entry]], None)


async def download(prefix: Path, scratch: Path, specs: list[str]) -> None:
    channel = os.environ.get("LORELOG_CONDA_CHANNEL") or "conda-forge"
    console = Console(stderr=True)
    columns = BarColumn(), DownloadColumn(), TimeRemainingColumn()
    with Progress(*columns, console=console, disable=not console.is_terminal) as progress:
        console.show_cursor()  # Ctrl-C kills this process, which could then never bring the cursor back
        solving = progress.add_task("", total=None)
        gateway = Gateway(cache_dir=scratch / "index")
        records = await solve([channel], specs, gateway, virtual_packages=VirtualPackage.detect())
        progress.remove_task(solving)
        reporter = Reporter(progress, records)  # type: ignore[abstract]  # the other callbacks default to no-ops
        await install(records, prefix, cache_dir=scratch / "packages", reporter=reporter)


def main() -> int:
    try:
        asyncio.run(download(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:]))
    except Exception as error:  # rattler's errors share no base class
        print(re.sub(r"\s+", " ", str(error)).strip(" .")[:300])
        return 1
    return 0


if __name__ == "__main__":
    status = main()
    sys.stdout.flush()
    os._exit(status)  # rattler's threads may still call into Python while it shuts down
