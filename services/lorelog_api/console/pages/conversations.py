"""What people have said: the profile, and the threads."""

from lorelog.delivery.profile import HEADINGS
from lorelog_api.console.page_request import PageRequest, Reply

# A person reading has room for more than a model is given.
PROFILE_BUDGET = 5000


async def profile(page: PageRequest) -> Reply:
    return page.show(
        "profile.html", profile=await page.run("get_profile", budget=PROFILE_BUDGET), headings=HEADINGS
    )


async def threads(page: PageRequest) -> Reply:
    return page.show("threads.html", threads=await page.run("list_threads", **page.asked("cursor")))


async def thread(page: PageRequest) -> Reply:
    return page.show(
        "thread.html", messages=await page.run("list_messages", **page.asked("thread", "cursor"))
    )
