"""How long `/v1/context` takes: `python -m benchmarks.delivery FILE...`. docs/internals/speed.md has the method."""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from typing import Any

import click

from benchmarks.instance import Instance, drain, running, store
from benchmarks.texts import Texts
from benchmarks.timing import percentiles, timed

CALLS, HOOK_CALLS = 200, 50
# After a bulk load, Qdrant indexes and Postgres vacuums, on the cores that are about to be timed.
SETTLE_SECONDS = 60
FILES = [f"src/package{number % 40}/module{number}.py" for number in range(500)]
VERBS = [f"tool{number}" for number in range(50)]


def fields(number: int, pick: random.Random) -> dict[str, Any]:
    """Of each hundred memories: a checkpoint, 20 gotchas, 6 with trigger objects, and 10 operational."""
    if number < 15:
        return {"kind": "directive"}
    match number % 100:
        case 0:
            return {"kind": "task", "importance": "high", "branch": f"branch{pick.randrange(20)}"}
        case share if share <= 20:
            return {"kind": "gotcha", "anchors": [pick.choice(FILES)]}
        case 21 | 22:
            return {"triggers": [{"event": "pre-run", "command": pick.choice(VERBS)}]}
        case 23 | 24:
            return {"triggers": [{"path": f"src/package{pick.randrange(40)}/*.py"}]}
        case 25 | 26:
            return {"triggers": [{"symbol": f"name{pick.randrange(5000)}"}]}
        case share:
            return {"kind": "operational" if share <= 36 else "finding"}


def run_hook(instance: Instance, folder: str, prompt: str) -> None:
    event = {"hook_event_name": "UserPromptSubmit", "session_id": prompt, "cwd": folder, "prompt": prompt}
    environment = os.environ | {"LORELOG_URL": instance.url, "LORELOG_API_KEY": instance.key}
    command = [str(Path(sys.executable).with_name("lorelog")), "hook"]
    done = subprocess.run(command, input=json.dumps(event), env=environment, capture_output=True, text=True)
    # It exits with 0 whatever happens, and a failure would be quick.
    if done.stderr:
        raise SystemExit(done.stderr)


@click.command()
@click.argument(
    "files", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@click.option("--memories", default=10_000, show_default=True)
def main(files: tuple[Path, ...], memories: int) -> None:
    """Stores memories made from the files' text in a new local instance, and times each kind of event."""
    texts, pick = Texts(files), random.Random(0)
    happenings: dict[str, list[dict[str, Any]]] = {
        "session-start": [{"branch": f"branch{pick.randrange(20)}"} for _ in range(CALLS)],
        "prompt-submit": [{"prompt": prompt} for prompt in texts.queries(CALLS)],
        "pre-edit": [
            {"path": pick.choice(FILES), "symbols": [f"name{n}" for n in pick.sample(range(5000), 300)]}
            for _ in range(CALLS)
        ],
        "pre-run": [{"command": f"cd src && timeout 60 {pick.choice(VERBS)} --all"} for _ in range(CALLS)],
    }
    with (
        tempfile.TemporaryDirectory() as home,
        running(Path(home)) as instance,
        instance.client("default") as client,
    ):
        store(
            client, [{"content": text, **fields(n, pick)} for n, text in enumerate(texts.memories(memories))]
        )
        drain(client)
        time.sleep(SETTLE_SECONDS)
        print("| Event | p50 ms | p95 ms | Memories delivered |\n|---|---|---|---|")
        for event, bodies in happenings.items():
            # A new conversation each time, so that nothing is skipped as already delivered.
            requests = [
                {"event": event, "conversation": f"{event} {n}", **body} for n, body in enumerate(bodies)
            ]
            replies, times = timed(lambda request: client.call("POST", "/v1/context", request), requests)
            timing = percentiles(times)
            mean = sum(len(reply["memories"]) for reply in replies) / CALLS
            print(f"| {event} | {timing.p50:.1f} | {timing.p95:.1f} | {mean:.1f} |")
        timing = percentiles(
            timed(partial(run_hook, instance, home), texts.queries(2 * CALLS)[-HOOK_CALLS:])[1]
        )
        print(f"| `lorelog hook` on a prompt, as a whole process | {timing.p50:.1f} | {timing.p95:.1f} | |")


if __name__ == "__main__":
    main()
