"""Works through a text without holding up the others that this process serves.

A thread is enough for a little. But Python runs one at a time, and a pattern's search of megabytes is a single step.
"""

import asyncio
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar, TypeVarTuple

import msgspec

from lorelog.domain.errors import Invalid
from lorelog.domain.limits import KIB

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
# In bytes. Below each, starting it would take longer than the work.
THREAD_FROM, PROCESS_FROM = 4 * KIB, 384 * KIB
_processes = ThreadPoolExecutor(2, "aside")


def size_of(value: object) -> int:
    return len(msgspec.json.encode(value))


async def aside(size: int, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """`function` must be pure, and its module quick to import."""
    work: Callable[[], T] = partial(function, *arguments)
    if size < THREAD_FROM:
        return function(*arguments)
    if size < PROCESS_FROM:
        return await asyncio.to_thread(work)
    return await asyncio.get_running_loop().run_in_executor(_processes, _in_a_process, work)


def _in_a_process(work: Callable[[], T]) -> T:
    """A new one each time, which leaves neither its memory nor the text behind."""
    command = [sys.executable, "-P", "-m", __name__]
    try:
        pickled = pickle.dumps(work)
    except RecursionError:
        raise Invalid("The request is nested too deeply.") from None
    done = subprocess.run(command, input=pickled, capture_output=True, check=True)
    outcome: T | Exception = pickle.loads(done.stdout)
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


if __name__ == "__main__":
    try:
        result = pickle.load(sys.stdin.buffer)()
    except Exception as error:
        result = error
    pickle.dump(result, sys.stdout.buffer)
