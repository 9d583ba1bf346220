"""What import and export cost the server: `python -m benchmarks.transfer FILE...`. Linux only.

docs/internals/speed.md has the method.
"""

import json
import re
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import click
import httpx

from benchmarks.instance import running
from benchmarks.texts import Texts


class Cost(NamedTuple):
    seconds: float
    # The API process's resident memory, in MiB.
    before: float
    peak: float


def resident(process: Path, line: str) -> float:
    found = re.search(rf"{line}:\s*(\d+) kB", (process / "status").read_text())
    assert found
    return int(found[1]) / 1024


@contextmanager
def measured(home: Path, costs: list[Cost]) -> Iterator[None]:
    process = Path("/proc") / (home / "pids" / "api").read_text().strip()
    # Has the kernel forget the peak so far.
    (process / "clear_refs").write_text("5")
    before, start = resident(process, "VmRSS"), time.perf_counter()
    yield
    costs.append(Cost(time.perf_counter() - start, before, resident(process, "VmHWM")))


def move(contents: list[str]) -> list[Cost]:
    """Imports them into a new instance, then exports them."""
    rows = [
        {"id": f"m{n}", "content": text, "tags": [f"tag{n % 50}"], "access_count": n % 3}
        for n, text in enumerate(contents)
    ]
    file = json.dumps({"memories": rows}).encode()
    costs: list[Cost] = []
    with (
        tempfile.TemporaryDirectory() as home,
        running(Path(home)) as instance,
        httpx.Client(
            base_url=instance.url,
            headers={"Authorization": f"Bearer {instance.key}"},
            timeout=None,
            trust_env=False,
        ) as http,
    ):
        # Loads the embedding model, which would otherwise be counted.
        http.post("/v1/recall", json={"query": "anything"}).raise_for_status()
        with measured(Path(home), costs):
            report = http.post("/v1/import", content=file).raise_for_status().json()
        with measured(Path(home), costs):
            export = http.get("/v1/export").raise_for_status()
    if report["created"] != len(rows) or [row["content"] for row in export.json()["memories"]] != contents:
        raise SystemExit(f"The export is not what was imported: {report}")
    return costs


@click.command()
@click.argument(
    "files", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@click.option("--memories", "sizes", multiple=True, default=[10_000, 100_000], show_default=True)
def main(files: tuple[Path, ...], sizes: tuple[int, ...]) -> None:
    """Imports and exports memories made from the files' text, in a new local instance for each size."""
    texts = Texts(files)
    print(
        "| Memories | Direction | Seconds | Memories a second | MiB before | Peak MiB |\n|---|---|---|---|---|---|"
    )
    for size in sizes:
        for direction, cost in zip(("import", "export"), move(texts.memories(size)), strict=True):
            figures = f"{cost.seconds:.1f} | {size / cost.seconds:,.0f} | {cost.before:.0f} | {cost.peak:.0f}"
            print(f"| {size:,} | {direction} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
