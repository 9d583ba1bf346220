"""`python -m benchmarks.speed FILE...`"""

import shutil
import tempfile
from pathlib import Path

import click
import uvloop

from benchmarks.speed.backlog import backlog
from benchmarks.speed.floor import floor
from benchmarks.speed.neighbours import neighbours
from benchmarks.speed.peer import peer
from benchmarks.speed.scenarios import everyday, large, tenants, writes
from benchmarks.texts import Texts

SCENARIOS = {
    each.__name__: each for each in (floor, everyday, peer, writes, tenants, neighbours, backlog, large)
}


@click.command()
@click.argument(
    "files", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@click.option("--only", multiple=True, type=click.Choice(list(SCENARIOS)), help="Default: all of them.")
@click.option("--keep", is_flag=True, help="Leave each scenario's data folder, to profile on it.")
def main(files: tuple[Path, ...], only: tuple[str, ...], keep: bool) -> None:
    """Times new local instances, and a peer, on memories and queries made from the files' text."""
    texts = Texts(files)
    print("| Measure | p50 / p95, or the value |\n|---|---|")
    for name in only or SCENARIOS:
        folder = Path(tempfile.mkdtemp(prefix=f"lorelog-{name}-"))
        try:
            uvloop.run(SCENARIOS[name](folder, texts))
        finally:
            if keep:
                click.echo(f"Kept {folder}", err=True)
            else:
                shutil.rmtree(folder)


if __name__ == "__main__":
    main()
