"""Applies the files in `migrations/`, in name order, each once."""

from pathlib import Path

import asyncpg

from lorelog.database.pool import CONNECT_SECONDS
from lorelog.database.sql import statements
from lorelog.domain.errors import SetupError
from lorelog.settings import Settings

SQL = statements(__file__)
MIGRATIONS = Path(__file__).parent / "migrations"


async def migrate(settings: Settings) -> list[str]:
    """Bring the database up to date, all or nothing. Safe to run twice, or twice at once."""
    settings.require("database_url")
    try:
        connection = await asyncpg.connect(settings.database_url, timeout=CONNECT_SECONDS)
    except (OSError, ValueError, asyncpg.PostgresError) as error:
        cause = str(error) or type(error).__name__
        raise SetupError(f"Can't connect to the Postgres in LORELOG_DATABASE_URL: {cause}") from error
    try:
        async with connection.transaction():
            await connection.execute(SQL["lock"].text)
            await connection.execute(SQL["create_record"].text)
            applied = {row["name"] for row in await connection.fetch(SQL["applied"].text)}
            due = [file for file in sorted(MIGRATIONS.glob("*.sql")) if file.stem not in applied]
            for file in due:
                await connection.execute(file.read_text(encoding="utf-8"))
                await connection.execute(SQL["record"].text, file.stem)
            await connection.execute(SQL["first_vector_generation"].text, settings.model)
    except asyncpg.InsufficientPrivilegeError as error:
        raise SetupError(
            f"Migrating needs a login that owns the database and has CREATEROLE: {error}"
        ) from error
    finally:
        await connection.close()
    return [file.stem for file in due]
