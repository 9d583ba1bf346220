import os
import shutil

import pytest
from playwright.async_api import async_playwright, expect

# Only a failure waits this long.
PATIENCE_MS = 90_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
async def browser():
    chromium = os.environ.get("LORELOG_TEST_CHROMIUM") or shutil.which("chromium")
    assert chromium, "Install Chromium, or give its path in LORELOG_TEST_CHROMIUM."
    async with async_playwright() as playwright:
        launched = await playwright.chromium.launch(executable_path=chromium, args=["--no-proxy-server"])
        yield launched
        await launched.close()


@pytest.fixture
async def page(browser):
    context = await browser.new_context()
    context.set_default_timeout(PATIENCE_MS)
    yield await context.new_page()
    await context.close()


@pytest.fixture
async def console(page, rest):
    """Opens a page of the console, signed in. A script error, a refused resource or another host fails the test."""
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
    page.on("request", lambda request: request.url.startswith(rest.url) or faults.append(request.url))
    await page.request.post(f"{rest.url}/console/sign-in", form={"key": rest.key}, max_redirects=0)
    yield lambda path="": page.goto(f"{rest.url}/console{path}")
    assert faults == []
