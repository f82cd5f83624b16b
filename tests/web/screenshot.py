"""`make screenshot`: photographs the plan of a repair, on a real ledger with a scripted worker."""

import asyncio
import sys
import tempfile

from playwright.async_api import expect

from run_ledger.transport.endpoint import Endpoint
from run_ledger_web.server import serve_console
from tests.support.ledger import Ledger
from tests.web import story
from tests.web.browser import CHROMIUM, open_page


async def photograph(folder, target):
    async with (
        Ledger(f"sqlite:///{folder}/run-ledger.db") as ledger,
        serve_console(Endpoint((ledger.address,), None), "127.0.0.1:0") as url,
        open_page(viewport={"width": 1280, "height": 1020}, device_scale_factor=1.5) as page,
    ):
        await story.load_orders(ledger)
        await page.goto(f"{url}/pipelines/orders/repair?introduced={story.BUG}&fixed={story.FIX}")
        await expect(page.get_by_label("Bug: Simplify")).to_be_checked(timeout=60_000)
        await page.get_by_label("Reason").fill("refunds were counted")
        await page.get_by_label("Reason").blur()
        await page.evaluate("scrollTo(0, 0)")
        await page.screenshot(path=target)


def main(target):
    if not CHROMIUM:
        sys.exit("There is no chromium on the PATH. Install it, and try again.")
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(photograph(folder, target))


if __name__ == "__main__":
    main(sys.argv[1])
