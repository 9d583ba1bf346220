"""Progress on stderr: a bar for each step on a terminal, and a line now and then anywhere else."""

import time
from typing import Self

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskID, TaskProgressColumn, TextColumn, TimeRemainingColumn

LINE_SECONDS = 5


class Bars:
    def __init__(self) -> None:
        self._console = Console(stderr=True, highlight=False, markup=False, soft_wrap=True)
        columns = (TextColumn("{task.description}"), BarColumn(), TaskProgressColumn(), TimeRemainingColumn())
        self._progress = Progress(*columns, console=self._console)
        self._steps: dict[str, TaskID] = {}
        self._line_at = time.monotonic()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._steps:
            self._progress.stop()

    def report(self, step: str, done: int, total: int) -> None:
        if self._console.is_terminal:
            if step not in self._steps:
                self._steps[step] = self._progress.add_task(step)
                # Only now, so that a model's download can show its own bar first.
                self._progress.start()
            self._progress.update(self._steps[step], completed=done if total else 1, total=total or 1)
        elif time.monotonic() - self._line_at >= LINE_SECONDS:
            self._line_at = time.monotonic()
            self.say(f"{step}: {done:,} of {total:,}")

    def say(self, line: str) -> None:
        self._console.print(line)
