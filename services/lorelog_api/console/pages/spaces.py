"""Choosing a space, and erasing one."""

from lorelog.domain.errors import Invalid
from lorelog_api.console.page_request import PageRequest, Reply
from lorelog_api.console.rendering import html
from lorelog_api.console.wording import counted

IN_MENU = 8


async def spaces(page: PageRequest) -> Reply:
    if page.wants_part:
        return page.show("parts/space_menu.html", spaces=await page.run("list_spaces", limit=IN_MENU))
    return page.show("spaces.html", spaces=await page.run("list_spaces", **page.asked("cursor")))


async def erase(page: PageRequest) -> Reply:
    if page.form.get("name") != page.call.space:
        raise Invalid("What you typed is not the name of the space, so nothing was erased.")
    erased = await page.run("erase_space", name=page.call.space)
    report = f"Erased, with {counted(erased.memories, 'memory or message', 'memories and messages')}."
    ended = {"key": erased.keys, "OAuth grant": erased.grants, "webhook": erased.webhooks}
    if said := [counted(len(ids), what, f"{what}s") for what, ids in ended.items() if ids]:
        report += f" Ended with it: {', '.join(said)}."
    if page.call.key.id in erased.keys:
        return html("sign_in.html", None, next=None, notice=f"{report} Your key was one of them.")
    return page.done("/console/spaces", report)
