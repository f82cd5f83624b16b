"""The machine's own Chromium, driven by Playwright."""

import re
import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

from tests.support.processes import eventually

CHROMIUM = shutil.which("chromium")


@asynccontextmanager
async def open_page(**options):
    async with async_playwright() as playwright:
        # Playwright already turns off the browser's background traffic, updates and sync.
        arguments = ["--disable-gpu", "--disable-quic"]
        async with await playwright.chromium.launch(executable_path=CHROMIUM, args=arguments) as browser:
            yield await browser.new_page(**options)


def console_url(process):
    """The address that a `web` or `dev` process prints."""

    def printed():
        assert process.poll() is None, process.log.read_text()
        return re.search(r"Console +(\S+)\n", process.log.read_text())

    return eventually(printed)[1]
