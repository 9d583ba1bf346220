"""How long a chat's two calls take: `python -m benchmarks.chat FILE...`. docs/internals/speed.md has the method."""

import tempfile
import time
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from benchmarks.datasets import Item, read_corpora
from benchmarks.instance import drain, running
from benchmarks.loading import converse
from benchmarks.timing import percentiles, timed
from lorelog_client import Client

CALLS = 200
# After a bulk load, Qdrant indexes and Postgres vacuums, on the cores that are about to be timed.
SETTLE_SECONDS = 60
THREAD_TURNS = 20


def row(name: str, times: list[float]) -> None:
    timing = percentiles(times)
    print(f"| {name} | {timing.p50:.1f} | {timing.p95:.1f} |", flush=True)


def time_writes(client: Client, texts: list[str]) -> None:
    """In turns, so that both meet the same backlog of embedding."""
    times: dict[str, list[float]] = {"`remember`": [], "adding a turn": []}
    for number, text in enumerate(texts):
        turn = {"thread": "timed", "messages": [{"role": "user", "content": text}]}
        calls: list[tuple[str, dict[str, Any]]] = [
            ("/v1/memories", {"content": f"{number}: {text}"}),
            ("/v1/messages", turn),
        ]
        for taken, took in zip(
            times.values(), timed(lambda call: client.call("POST", *call), calls)[1], strict=True
        ):
            taken.append(took)
    for name, taken in times.items():
        row(name, taken)


def messages_of(items: list[Item], count: int) -> list[Item]:
    repeated = islice(cycle(items), count)
    return [replace(item, thread=f"chat {number // THREAD_TURNS}") for number, item in enumerate(repeated)]


@click.command()
@click.argument(
    "files", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@click.option("--messages", default=20_000, show_default=True)
def main(files: tuple[Path, ...], messages: int) -> None:
    """Stores the files' messages in one space of a new local instance, and times contexts and new turns."""
    corpora = [corpus for file in files for corpus in read_corpora(file)]
    items = [item for corpus in corpora for item in corpus.messages]
    prompts = list(
        islice(cycle(question.query for corpus in corpora for question in corpus.questions), CALLS)
    )
    said = [item.content for item in items if item.role == "user"]
    with (
        tempfile.TemporaryDirectory() as home,
        running(Path(home)) as instance,
        instance.client("default") as client,
    ):
        converse(client, messages_of(items, messages))
        drain(client)
        time.sleep(SETTLE_SECONDS)
        print("| Call | p50 ms | p95 ms |\n|---|---|---|")
        turns = [
            {"event": "chat-turn", "prompt": each, "thread": f"chat {n}"} for n, each in enumerate(prompts)
        ]
        row("`chat-turn` context", timed(lambda turn: client.call("POST", "/v1/context", turn), turns)[1])
        row("recall", timed(lambda query: client.call("POST", "/v1/recall", {"query": query}), prompts)[1])
        time_writes(client, said[:CALLS])


if __name__ == "__main__":
    main()
