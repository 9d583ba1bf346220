import asyncio

import pytest

from lorelog.accounts.tenants import create_tenant
from lorelog.database import Database
from lorelog.database.migrate import MIGRATIONS, migrate
from lorelog.domain.errors import SetupError, Unavailable
from lorelog.settings import Settings, load_settings
from tests.support.agents import Refused
from tests.support.stack import as_login


async def test_migrations_can_run_twice_and_at_once_and_say_when_they_are_needed(stack):
    await stack.sql("CREATE DATABASE fresh")
    settings = Settings(database_url=as_login(stack.stores.database_url, "postgres", "fresh"))
    async with Database.open(settings) as db:
        with pytest.raises(Unavailable, match="lorelog migrate"):
            await create_tenant(db, "early")

        applied = await asyncio.gather(migrate(settings), migrate(settings))

        assert sorted(applied) == [[], sorted(file.stem for file in MIGRATIONS.glob("*.sql"))]
        assert (await create_tenant(db, "on time")).name == "on time"


async def test_a_login_that_may_not_migrate_is_told_what_it_needs(stack):
    with pytest.raises(SetupError, match="owns the database"):
        await migrate(stack.settings("query"))


async def test_a_login_without_its_role_is_told_so(stack, rest):
    async with stack.replica(database_url=stack.settings("query").database_url) as (_, url):
        with pytest.raises(Refused, match=r"lorelog_write.*grant this login"):
            await rest.but(url=url).store("x")


@pytest.mark.parametrize("setting", ["LORELOG_PORT=http", "LORELOG_MAX_BATCH=0", "LORELOG_LOG_LEVEL=loud"])
def test_a_bad_setting_is_named(setting):
    name, value = setting.split("=")
    with pytest.raises(SetupError, match=name):
        load_settings({name: value})
