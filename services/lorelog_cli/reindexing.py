"""`lorelog reindex`, with its progress bar."""

import asyncio
from pathlib import Path

import click
from msgspec.structs import replace
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from lorelog.core import Core
from lorelog.domain.errors import SetupError
from lorelog.embedder import EmbedderError
from lorelog.logs import configure_logging
from lorelog.settings import Settings
from lorelog_local.home import home_folder
from lorelog_local.instance import running_instance
from lorelog_workers.reindex import Standing, reindex


def reindex_with_progress(settings: Settings, model: str) -> None:
    # Other processes will load it, from their own working folders.
    model = str(Path(model).resolve()) if Path(model).is_dir() else model
    settings = _with_stores(settings)
    configure_logging(replace(settings, log_level="error"))
    try:
        switched = asyncio.run(_run(settings, model))
    except EmbedderError as error:
        raise SetupError(str(error)) from None
    except KeyboardInterrupt:
        raise SetupError(
            "Interrupted. Workers go on building; run this again to finish and switch."
        ) from None
    click.echo(f"Recall now uses {model}." if switched else f"Recall already uses {model}.")


def _with_stores(settings: Settings) -> Settings:
    if settings.database_url:
        settings.require("redis_url", "qdrant_url")
        return settings
    local = running_instance(home_folder())
    if local is None:
        raise SetupError(
            "No local instance is running. Start `lorelog up` first, or set LORELOG_DATABASE_URL."
        )
    return replace(
        settings, database_url=local.database_url, redis_url=local.redis_url, qdrant_url=local.qdrant_url
    )


async def _run(settings: Settings, model: str) -> bool:
    console = Console(stderr=True, highlight=False, markup=False)
    columns = (
        TextColumn("Embedding"),
        BarColumn(),
        MofNCompleteColumn(),
        TextColumn("events"),
        TimeRemainingColumn(),
    )
    progress = Progress(*columns, console=console, disable=not console.is_terminal)
    task = progress.add_task("", total=None)
    said: set[object] = set()

    def report(standing: Standing) -> None:
        # Only now, so that the model's download can show its own bar first.
        progress.start()
        progress.update(task, completed=standing.done, total=standing.total)
        tenth = 10 * standing.done // max(1, standing.total)
        if not console.is_terminal and tenth not in said:
            console.print(f"Embedding: {standing.done:,} of {standing.total:,} events")
        if standing.error and standing.error not in said:
            console.print(f"Held up, and retrying: {standing.error}")
        said.update((tenth, standing.error))

    try:
        async with Core.open(settings) as core:
            return await reindex(core, model, report)
    finally:
        progress.stop()
