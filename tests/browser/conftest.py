import os
import shutil

import pytest
from playwright.async_api import async_playwright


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
    yield await context.new_page()
    await context.close()
