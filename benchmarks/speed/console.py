"""How long the console's pages take to serve."""

from datetime import UTC, datetime

import aiohttp

from benchmarks.speed.bench import report
from benchmarks.speed.caller import Caller, timed

CALLS = 10
PLAIN = (
    "memories",
    "profile",
    "threads",
    "changes",
    "context",
    "graph",
    "faded",
    "near-duplicates",
    "activity",
)


async def time_pages(caller: Caller) -> None:
    newest = (await caller.rest("GET", "/v1/memories"))["results"][0]["id"]
    lists = (
        "kind=gotcha",
        "tags=topic7",
        "sort_by=weight",
        f"as_of={datetime.now(UTC).date()}",
        "query=build&match=words",
    )
    paths = [
        "",
        *(f"/{each}" for each in PLAIN),
        *(f"/memories?{each}" for each in lists),
        f"/memories/{newest}",
    ]
    async with aiohttp.ClientSession(
        cookie_jar=aiohttp.CookieJar(unsafe=True), raise_for_status=True
    ) as browser:

        async def fetch(path: str) -> None:
            async with browser.get(f"{caller.url}/console{path}") as page:
                # Being sent to sign in would be quick.
                if page.history:
                    raise SystemExit(f"/console{path} led to {page.url.path}.")
                await page.read()

        key = caller.headers["Authorization"].removeprefix("Bearer ")
        await browser.post(f"{caller.url}/console/sign-in", data={"key": key})
        for path in paths:
            report(f"/console{path}", (await timed(fetch, [path] * (1 + CALLS)))[1][1:])
