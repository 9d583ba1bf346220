"""What people have said: the profile, and the threads."""

from lorelog.delivery.profile import HEADINGS, MAX_OF_A_KIND
from lorelog.domain.errors import Invalid, Refusal
from lorelog_api.console.page_request import PageRequest, Reply

# A person reading has room for more than a model is given.
PROFILE_BUDGET = 100_000
CORRECTIONS = "Corrections"


async def profile(page: PageRequest) -> Reply:
    return page.show(
        "profile.html",
        profile=await page.run("get_profile", budget=PROFILE_BUDGET),
        headings=HEADINGS,
        most=MAX_OF_A_KIND,
    )


async def threads(page: PageRequest) -> Reply:
    if page.asked("query"):
        return page.show(
            "threads.html", found=await page.run("search_messages", **page.asked("query", "cursor"))
        )
    return page.show("threads.html", threads=await page.run("list_threads", limit=50, **page.asked("cursor")))


async def thread(page: PageRequest) -> Reply:
    messages = await page.run("list_messages", **page.asked("thread", "around", "cursor"))
    name = next((each.thread for each in messages.results), page.query.get("thread", ""))
    first = (await page.run("list_messages", thread=name, limit=1)).results if name else []
    return page.show("thread.html", messages=messages, name=name, from_start=messages.results[:1] == first)


async def forget_thread(page: PageRequest) -> Reply:
    await page.run("forget_thread", thread=page.query.get("thread", ""))
    return page.done(page.url("threads"), "The conversation is forgotten for good.")


async def correcting(page: PageRequest) -> Reply:
    [turn] = (await page.run("list_messages", around=page.id, limit=1)).results
    form = {"content": turn.content, "role": turn.role, "occurred_at": turn.occurred_at.isoformat()}
    return page.show("correct.html", form=form, thread=CORRECTIONS)


async def correct(page: PageRequest) -> Reply:
    """A turn can't be edited, and adding to its thread would upset the resending of that history."""
    form = {name: page.form.get(name, "") for name in ("content", "role", "occurred_at")}
    try:
        added = await page.run("add_messages", thread=CORRECTIONS, messages=[form | {"id": page.id}])
        if not added.created:
            raise Invalid("Nothing was changed: the text is blank, or the turn has been corrected already.")
    except Refusal as refusal:
        return page.show("correct.html", refusal, form=form, thread=CORRECTIONS)
    await page.run("forget", memory_id=page.id)
    return page.done(page.url("profile"), "Corrected.", *added.notices)
