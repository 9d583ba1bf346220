"""Timed jobs that keep the stores whole."""

from collections.abc import Awaitable, Callable

from lorelog.core import Core

# How many seconds apart each runs, its name, and the job.
JOBS: list[tuple[float, str, Callable[[Core], Awaitable[None]]]] = []
