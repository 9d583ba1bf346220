"""What a person does in a browser."""

import asyncio


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def link(within, name):
    return within.get_by_role("link", name=name, exact=True)


async def follow(page, control):
    """Clicks, and waits until the next page has its scripts."""
    async with page.expect_navigation():
        await control.click()


async def click_twice(page, control, between=None):
    """On a slow link: the server has acted on the first click, but its reply is still on the way at the second."""
    acted, held = asyncio.Event(), []

    async def slow(route):
        if route.request.method != "POST" or held:
            await route.continue_()
            return
        held.append(await route.fetch(max_redirects=0))
        acted.set()

    await control.scroll_into_view_if_needed()
    box = await control.bounding_box()
    middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    await page.route("**/console/**", slow)
    await page.mouse.click(*middle)
    await acted.wait()
    if between:
        await between()
    async with page.expect_event("load"):
        await page.mouse.click(*middle)
    await page.unroute_all()


async def tab_to(page, control):
    for _ in range(80):
        if await control.evaluate("control => control === document.activeElement"):
            return
        await page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {control}.")


async def press(page, control, *, leaves=True):
    """Without a mouse."""
    await tab_to(page, control)
    if not leaves:
        await page.keyboard.press("Enter")
        return
    async with page.expect_navigation():
        await page.keyboard.press("Enter")


async def type_in(page, control, text):
    await tab_to(page, control)
    await page.keyboard.press("ControlOrMeta+a")
    await page.keyboard.insert_text(text)
