"""A space at a glance, and what is happening in it."""

import asyncio

from lorelog.domain.errors import NotFound
from lorelog_api.console.page_request import PageRequest, Reply
from lorelog_api.downloads import download_response


async def overview(page: PageRequest) -> Reply:
    # Together, since behind a backlog each of them waits for the projections.
    stats, growth, latest = await asyncio.gather(
        page.run("my_memory_stats"), page.run("memory_growth"), page.run("recent_activity", limit=6)
    )
    if not (
        stats.total
        or stats.messages
        or stats.notes
        or stats.insights
        or stats.sessions.active
        or stats.degraded
    ):
        # Coding agents write to their repositories' spaces, so an empty default is no sign of an empty account.
        elsewhere = [space for space in (await page.run("list_spaces", limit=8)).results if space.memories]
        return page.show("welcome.html", server=_server(page), elsewhere=elsewhere)
    return page.show(
        "overview.html",
        stats=stats,
        growth=[(each.day.isoformat(), each.total) for each in growth.results],
        activity=latest,
        key_names=await page.key_names(),
        account=await page.run("my_account"),
        usage=await page.run("my_usage"),
    )


async def connect(page: PageRequest) -> Reply:
    return page.show("connect.html", server=_server(page))


async def activity(page: PageRequest) -> Reply:
    latest = await page.run("recent_activity", limit=50, **page.asked("cursor"))
    return page.show("activity.html", activity=latest, key_names=await page.key_names())


async def stream(page: PageRequest) -> Reply:
    """Tells the activity page when to look again."""
    return download_response(await page.run("stream_events", cursor="now"))


async def nowhere(_: PageRequest) -> Reply:
    raise NotFound("The console has no such page.")


def _server(page: PageRequest) -> str:
    return (page.call.settings.public_url or str(page.request.base_url)).rstrip("/")
