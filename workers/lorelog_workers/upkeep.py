"""Timed jobs that keep the stores whole."""

from collections.abc import Awaitable, Callable

from lorelog.core import Core
from lorelog.ledger import publish_waiting
from lorelog_workers.repair.refill import refill_qdrant, refill_redis

# How many seconds apart each runs, its name, and the job.
JOBS: list[tuple[float, str, Callable[[Core], Awaitable[None]]]] = [
    (2, "ledger", publish_waiting),
    (5, "refill_qdrant", refill_qdrant),
    (5, "refill_redis", refill_redis),
]
