"""`make screenshot`: runs the demo, and photographs its ledger in the middle of the repair."""

import asyncio
import sys
import tempfile
from pathlib import Path

from run_ledger import Client
from tests.support.processes import Site
from tests.web.browser import CHROMIUM, console_url, open_page


def early_in_the_repair(address):
    with Client(address, token="") as ledger:
        [repair] = [backfill for backfill in ledger.list_backfills("daily_orders") if backfill.repair_id]
        runs = {run.id for run in ledger.list_runs(backfill_id=repair.id)}
        endings = [event for event in ledger.subscribe(types="attempt_ended") if event.run_id in runs]
    return endings[1].position


async def photograph(url, target):
    async with open_page(viewport={"width": 1280, "height": 736}, device_scale_factor=1.5) as page:
        await page.goto(url)
        await page.get_by_label("2026-03-08 ·").drag_to(page.get_by_label("2026-03-11 ·"))
        await page.mouse.move(0, 0)
        await page.evaluate("document.activeElement.blur()")
        await page.screenshot(path=target)


def main(target):
    if not CHROMIUM:
        sys.exit("There is no chromium on the PATH. Install it, and try again.")
    with tempfile.TemporaryDirectory() as folder:
        database = f"sqlite:///{folder}/run-ledger-demo/run-ledger.db"
        with Site(Path(folder), database) as site:
            site.run("demo")
            site.serve()
            url = console_url(site.start("web", "--listen", "127.0.0.1:0"))
            position = early_in_the_repair(site.address)
            asyncio.run(
                photograph(
                    f"{url}/pipelines/daily_orders?by=version&to_date=2026-03-15&as_of_position={position}",
                    target,
                )
            )


if __name__ == "__main__":
    main(sys.argv[1])
