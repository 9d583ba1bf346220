"""Runs one of the operator's operations, in the operator's database or the local one."""

import asyncio
from typing import Any, get_type_hints

import msgspec
from msgspec.structs import replace

from lorelog.accounts import operating
from lorelog.arguments import parse
from lorelog.core import Core
from lorelog.operation import Download
from lorelog.settings import Settings, load_settings
from lorelog_cli.stores import stores


def operate(operation: str, arguments: dict[str, object]) -> Any:
    """The reply as JSON's values, with every page of a list; or a download's bytes."""
    with stores(
        load_settings(), postgres_only=True, may_be_new=operation == "create_tenant", migrates=True
    ) as found:
        return asyncio.run(_run(found.settings, operation, arguments))


async def _run(settings: Settings, operation: str, arguments: dict[str, object]) -> Any:
    function = getattr(operating, operation)
    _, request_type, _ = get_type_hints(function).values()
    # None of these operations uses Redis, so the address is never connected to.
    async with Core.open(replace(settings, redis_url=settings.redis_url or "unix:///dev/null")) as core:
        reply = await function(core, parse(request_type, arguments, settings.limits, sloppy=False))
        if isinstance(reply, Download):
            return b"".join([chunk async for chunk in reply.chunks])
        while cursor := getattr(reply, "next_cursor", None):
            page = await function(
                core, parse(request_type, {**arguments, "cursor": cursor}, settings.limits, sloppy=False)
            )
            reply = replace(page, results=reply.results + page.results)
    return msgspec.to_builtins(reply)
