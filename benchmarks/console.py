"""How long each console page takes to serve: `python -m benchmarks.console`. docs/internals/speed.md has the method."""

import os
import random
import tempfile
import time
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from typing import Any, get_args

import click
import httpx

from benchmarks.instance import Instance, drain, running, store
from benchmarks.timing import percentiles, timed
from lorelog_client.wire.values import Category, Kind

CALLS = 20
# After a bulk load Postgres vacuums, on the cores that are about to be timed.
SETTLE_SECONDS = 60
# Made-up words, as common as their rank makes real ones.
_SYLLABLES = [a + b for a in "bdfgklmnprstvz" for b in "aiou"]
WORDS = [a + b + c for a in _SYLLABLES for b in _SYLLABLES for c in _SYLLABLES[:6]]
_COMMONNESS = list(accumulate(1 / rank for rank in range(20, len(WORDS) + 20)))


def sentence(pick: random.Random, length: int) -> str:
    return " ".join(pick.choices(WORDS, cum_weights=_COMMONNESS, k=length))


def made_up(count: int) -> Iterator[dict[str, Any]]:
    pick = random.Random(0)
    for number in range(count):
        yield {
            "content": f"{sentence(pick, 18)} in src/module{pick.randrange(2000)}.py, TASK-{number}.",
            "category": pick.choice(get_args(Category)),
            "kind": pick.choice([kind for kind in get_args(Kind) if kind != "directive"]),
            "importance": pick.choice(["low", "normal", "normal", "high"]),
            "tags": [f"team{pick.randrange(8)}", f"topic{pick.randrange(500)}"],
        }


def pages(newest: dict[str, Any]) -> dict[str, str]:
    memory, tag = newest["id"], next(iter(newest["tags"]), "none")
    filters = {"kind": "gotcha", "status": "archived", "tags": tag, "as_of": newest["created_at"][:10]}
    orders = ("updated_at", "last_accessed_at", "weight")
    plain = ["faded", "near-duplicates", "graph", "sessions", "notes", "insights", "arcs", "activity"]
    return {
        "overview": "",
        "memories": "/memories",
        **{f"memories, with {name}": f"/memories?{name}={value}" for name, value in filters.items()},
        **{f"memories, by {order}": f"/memories?sort_by={order}" for order in orders},
        "recall": f"/memories?query={sentence(random.Random(1), 6)}",
        "one memory": f"/memories/{memory}",
        "editing": f"/memories/{memory}/edit",
        "neighbours": f"/graph/neighbours?memory_id={memory}",
        **{name: f"/{name}" for name in [*plain, "spaces", "keys", "webhooks", "transfer"]},
    }


def measure(instance: Instance, space: str) -> None:
    with instance.client(space) as client:
        listed = client.call("GET", "/v1/memories")
    with httpx.Client(timeout=60) as browser:

        def fetch(path: str) -> None:
            url = httpx.URL(f"{instance.url}/console{path}").copy_set_param("space", space)
            # An error page, or being sent to sign in, would be quick.
            browser.get(url).raise_for_status()

        browser.post(f"{instance.url}/console/sign-in", data={"key": instance.key})
        print(f"{listed['total']:,} active memories\n\n| Page | p50 ms | p95 ms |\n|---|---|---|")
        for name, path in pages(listed["results"][0]).items():
            fetch(path)
            timing = percentiles(timed(fetch, [path] * CALLS)[1])
            print(f"| {name} | {timing.p50:.0f} | {timing.p95:.0f} |", flush=True)


@click.command()
@click.option("--memories", default=100_000, show_default=True, help="How many to store in a new instance.")
@click.option("--url", help="Time this instance as it is, with the admin key in LORELOG_API_KEY.")
@click.option("--space", default="default", show_default=True)
def main(memories: int, url: str | None, space: str) -> None:
    """Times each page, from the request until all of its HTML has come."""
    if url:
        measure(Instance(url.rstrip("/"), os.environ["LORELOG_API_KEY"]), space)
        return
    with tempfile.TemporaryDirectory() as home, running(Path(home)) as instance:
        with instance.client(space) as client:
            store(client, list(made_up(memories)))
            drain(client)
        time.sleep(SETTLE_SECONDS)
        measure(instance, space)


if __name__ == "__main__":
    main()
