"""Creating a tenant, in the operator's database or the local one."""

import asyncio

from msgspec.structs import replace

from lorelog.accounts.tenants import NewTenant, create_tenant
from lorelog.database import Database
from lorelog.database.migrate import migrate
from lorelog.settings import Settings
from lorelog_local.database import local_database
from lorelog_local.home import home_folder


def create_anywhere(settings: Settings, name: str) -> NewTenant:
    if settings.database_url:
        return asyncio.run(_create(settings, name))
    with local_database(home_folder()) as url:
        local = replace(settings, database_url=url)
        asyncio.run(migrate(local))
        return asyncio.run(_create(local, name))


async def _create(settings: Settings, name: str) -> NewTenant:
    async with Database.open(settings) as db:
        return await create_tenant(db, name)
