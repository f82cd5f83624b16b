"""Real processes, and a real browser."""

import re

import pytest
from playwright.async_api import expect

from run_ledger import Client
from tests.web.browser import CHROMIUM, console_url, open_page

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="chromium is not on the PATH, so no browser is tested")
expect.set_options(timeout=60_000)

PIPELINES = """
[pipelines.orders]
schedule = "@daily"
end_date = 2026-03-31
idempotent = true
code_version = "{version}"
command = "echo {version} > {{{{ ds }}}}.txt"
"""


async def test_a_bad_version_is_repaired_from_the_picture(site):
    site.write("pipelines.toml", PIPELINES.format(version="v1"))
    load = ["run", "pipelines.toml", "orders", "--db", site.database_url]
    site.run(*load, "--from-date", "2026-03-02", "--to-date", "2026-03-05")
    site.write("pipelines.toml", PIPELINES.format(version="v2"))
    arguments = ["--db", site.database_url, "--listen", site.address, "--web-listen", "127.0.0.1:0"]
    url = console_url(dev := site.start("dev", "pipelines.toml", *arguments))

    async with open_page() as page:
        complaints, requested = [], []
        page.on("console", lambda message: complaints.append(message.text))
        page.on("pageerror", lambda error: complaints.append(error))
        page.on("request", lambda request: requested.append(request.url))

        def cell(day):
            return page.get_by_label(f"2026-03-{day:02} ·")

        def button(name):
            return page.get_by_role("button", name=name, exact=True)

        await page.goto(url)
        await page.get_by_role("link", name="orders", exact=True).click()
        await page.get_by_label("Show to").fill("2026-03-14")
        await button("Show").click()
        await page.wait_for_url(re.compile("to_date"))
        await page.get_by_role("link", name="Code version").click()
        await page.wait_for_url(re.compile("by=version"))
        calendar = page.url

        # A version: see the plan, change it, start it with a double click, and approve its second stage.
        await page.get_by_label("Rerun what v1 wrote").click()
        await expect(page.locator("#plan")).to_contain_text("4 runs for orders")
        await page.get_by_text("Stages", exact=True).click()
        await page.get_by_label("Stage sizes").fill("1")
        await page.get_by_label("Wait for approval").check()
        await page.get_by_label("Reason").fill("bad sums")
        await expect(page.locator("#command")).to_have_text(
            "run-ledger backfill create orders --produced-by v1 --reason 'bad sums' --stages 1 --approve"
        )
        await button("Start backfill").dblclick()
        await button("Approve stage 2…").click()
        await button("Approve").click()
        await expect(page.get_by_role("heading", level=1)).to_contain_text("succeeded")

        # A range, by pointer and by keyboard.
        await page.goto(calendar)
        await cell(9).drag_to(cell(4))
        await expect(page.locator("#selection output")).to_have_text("6 partitions")
        for key in ("ArrowRight", "ArrowRight", "Shift+ArrowDown", *["Shift+ArrowLeft"] * 5):
            await page.keyboard.press(key)
        await button("Plan backfill").click()
        await expect(page.locator("#command")).to_contain_text("--from-date 2026-03-06 --to-date 2026-03-08")
        await button("Start backfill").click()
        await expect(page.get_by_role("heading", level=1)).to_contain_text("succeeded")

        await page.goto(calendar)
        await expect(page.get_by_label("succeeded · v2")).to_have_count(7)
        await cell(2).press("Enter")
        await expect(page.get_by_role("link", name="run 1", exact=True)).to_be_visible()

        await page.goto(calendar)
        await page.get_by_label("Rewind the log").press("Home")
        await expect(cell(2)).to_have_accessible_name("2026-03-02 · missing")
        assert complaints == []
        assert all(address.startswith(f"{url}/") for address in requested)

        # An open page says when it is cut off. The first token closes it, and signing in leads back to it.
        await page.goto(f"{url}/workers")
        with Client(site.address, token="") as ledger:
            assert [backfill.total for backfill in ledger.list_backfills()] == [4, 4, 3]
            dev.terminate()
            assert dev.wait() == 0
            site.serve()
            await expect(page.locator("#offline")).to_be_visible()
            web = site.start("web", "--listen", url.removeprefix("http://"))
            assert console_url(web) == url
            token = ledger.create_token("maya", role="admin")
        await page.get_by_label("Ledger token").fill(token.secret)
        await button("Sign in").click()
        await expect(page.locator(".who")).to_contain_text("maya")
        assert page.url == f"{url}/workers"
        assert await page.evaluate("[document.cookie, Object.keys(localStorage)]") == ["", ["proof"]]
        await page.goto(f"{url}/pipelines/orders/backfill?from_date=2026-03-09&to_date=2026-03-09")
        await button("Start backfill").click()
        await expect(page.locator("#request")).to_contain_text("maya")

    web.terminate()
    assert web.wait() == 0
    assert token.secret not in web.log.read_text()
    assert {path.name: path.read_text() for path in site.folder.glob("*.txt")} == {
        f"2026-03-0{day}.txt": "v2\n" for day in range(2, 9)
    }
