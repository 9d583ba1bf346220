"""`python -m benchmarks.speed FILE...`"""

import shutil
import tempfile
from functools import partial
from pathlib import Path

import click
import uvloop

from benchmarks.speed.backlog import backlog
from benchmarks.speed.floor import floor
from benchmarks.speed.large import large
from benchmarks.speed.neighbours import neighbours
from benchmarks.speed.peer import peer
from benchmarks.speed.scenarios import everyday, tenants, writes
from benchmarks.texts import Texts

SCENARIOS = {each.__name__: each for each in (floor, everyday, peer, writes, tenants, neighbours, backlog)}


@click.command()
@click.argument(
    "files", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@click.option("--only", multiple=True, type=click.Choice([*SCENARIOS, "large"]), help="Default: all of them.")
@click.option("--memories", default=100_000, show_default=True, help="In the large space.")
@click.option("--keep", is_flag=True, help="Leave each scenario's data folder, to profile on it.")
def main(files: tuple[Path, ...], only: tuple[str, ...], memories: int, keep: bool) -> None:
    """Times new local instances, and a peer, on memories and queries made from the files' text."""
    texts, scenarios = Texts(files), SCENARIOS | {"large": partial(large, memories=memories)}
    print("| Measure | p50 / p95, or the value |\n|---|---|")
    for name in only or scenarios:
        folder = Path(tempfile.mkdtemp(prefix=f"lorelog-{name}-"))
        try:
            uvloop.run(scenarios[name](folder, texts))
        finally:
            if keep:
                click.echo(f"Kept {folder}", err=True)
            else:
                shutil.rmtree(folder)


if __name__ == "__main__":
    main()
