"""Flushing and indexing, between requests.

Edge's optimize() holds the GIL for seconds to minutes, so it runs on a copy in another process. The copy
then replays the writes it missed and takes over. A crash at any point leaves the original in charge.
"""

import asyncio
import shutil
import subprocess
import time
import traceback
from pathlib import Path

import qdrant_edge as edge

from lorelog_local.edge.shard import Shard, new_files
from lorelog_local.edge.shards import Shards
from lorelog_local.priority import lower_priority
from lorelog_local.spawn import python_module, spawn

FLUSH_SECONDS = 5
QUIET_SECONDS = 1
POLL_SECONDS = 0.01
# Under a steady stream of writes, wait for this much backlog: fewer, larger rebuilds cost less.
URGENT_BACKLOG = 12


async def keep_flushed(shards: Shards) -> None:
    while True:
        await asyncio.sleep(FLUSH_SECONDS)
        await shards.writable.wait()
        for shard in shards.open.values():
            try:
                shard.flush()
            except Exception:
                traceback.print_exc()


async def keep_indexed(shards: Shards) -> None:
    while True:
        await asyncio.sleep(QUIET_SECONDS)
        for shard in list(shards.open.values()):
            quiet = time.monotonic() - shard.changed_at >= QUIET_SECONDS
            if not shard.closed and shard.backlog >= (1 if quiet else URGENT_BACKLOG):
                try:
                    await rebuild(shard, shards)
                except Exception:  # a full disk, say: searches stay right, only slower
                    traceback.print_exc()


async def rebuild(shard: Shard, shards: Shards) -> None:
    began = time.monotonic()
    # Not in the collection's folder, which may be deleted and made anew meanwhile.
    original, copy = shard.files, new_files(shards.scratch)
    missed: list[edge.UpdateOperation] = []
    shard.changed_points = 0
    try:
        shards.writable.clear()
        try:
            # cp keeps Edge's sparse files sparse, and clones them where the file system can.
            await _run(["cp", "-R", str(original), str(copy)], shard)
            shard.missed = missed
        finally:
            shards.writable.set()
        await _run(python_module("lorelog_local.edge.optimize", str(copy)), shard, yielding=True)
        if not shard.closed:
            copy = copy.rename(shard.folder / copy.name)
            await _take_over(shard, copy, missed)
            print(f"Indexed {shard.folder.name} in {time.monotonic() - began:.1f} s.", flush=True)
    finally:
        shard.missed = None
        await asyncio.to_thread(shutil.rmtree, original if shard.files == copy else copy, ignore_errors=True)


async def _take_over(shard: Shard, copy: Path, missed: list[edge.UpdateOperation]) -> None:
    engine = edge.EdgeShard.load(str(copy))
    try:
        while missed and not shard.closed:
            # Two for each turn given to requests, so the replay gains on any one writer.
            for operation in missed[:2]:
                engine.update(operation)
            del missed[:2]
            await asyncio.sleep(0)
        # No await between the last check and the switch: no write can fall between them.
        if not shard.closed:
            shard.switch(copy, engine)
    finally:
        if shard.engine is not engine:
            engine.close()


async def _run(command: list[str], shard: Shard, *, yielding: bool = False) -> None:
    """Gives up if the collection is deleted, so that no copy of its vectors outlasts it by minutes."""
    with spawn(command) as process:
        if yielding:
            lower_priority(process.pid)
        try:
            while process.poll() is None and not shard.closed:
                await asyncio.sleep(POLL_SECONDS)
            if process.returncode and not shard.closed:
                raise subprocess.CalledProcessError(process.returncode, command)
        finally:
            process.kill()
