"""What only a browser can get wrong. A browser is costly, so these scenes share one, and one ledger."""

import re

import pytest
from playwright.async_api import expect

from run_ledger_web import page_request
from tests.web.browser import CHROMIUM, open_page

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="chromium is not on the PATH, so no browser is tested")
expect.set_options(timeout=60_000)

LONG_NAME = "orders_" + "of_every_region_" * 8
# The console's pages ask again after seconds.
HURRY = "{ const wait = setTimeout; setTimeout = (act, ms) => wait(act, Math.min(ms, 400)); }"


async def test_the_reader_keeps_their_place(ledger, visitor, monkeypatch):
    monkeypatch.setattr(page_request, "_BLANK_TAB_S", 0)  # Every plan comes after its page.
    url = str(visitor.base_url)
    async with open_page(base_url=url) as page:
        complaints = []
        page.on("pageerror", lambda error: complaints.append(error))
        await page.add_init_script(HURRY)
        await ledger.apply(idempotent=True, end_date="2026-11-30")
        worker = await ledger.worker()
        await ledger.backfill(1, 6, stages="1", approve=True)

        await a_log_stays_where_it_was_scrolled(page, worker)
        await the_whole_output_follows_and_scrolls_back(page, worker)
        await a_backfill_moves_on_around_its_reader(page, ledger, worker)
        await the_calendar_stays_under_the_pointer(page, ledger)
        await back_shows_the_form_of_the_plan(page)
        await a_pick_redraws_the_repair_and_keeps_the_reason(page)
        phone = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
        await a_phone_reaches_everything(await page.context.browser.new_page(base_url=url, **phone), ledger)
        await an_ended_session_says_what_was_not_done(page, ledger)
        assert complaints == []


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


async def a_log_stays_where_it_was_scrolled(page, worker):
    job, lines = worker.held[0], b"a line\n" * 300
    await worker.send_logs(job, (0, lines))
    await page.goto("/runs/1")
    log, from_top = page.locator("pre.log"), "log => log.scrollHeight + log.scrollTop"
    await log.evaluate("log => log.scrollTop = -2000")
    place = await log.evaluate(from_top)
    await worker.send_logs(job, (len(lines), b"more\n" * 50))
    await expect(log).to_contain_text("more")
    assert await log.evaluate(from_top) == pytest.approx(place, abs=1)

    await worker.send_logs(job, (len(lines) + 250, b"x\n" * 32_700 + b"the end"))
    await expect(page.locator("#held")).to_be_visible()
    await log.evaluate("log => log.scrollTop = 0")
    await expect(log).to_contain_text("the end")


async def the_whole_output_follows_and_scrolls_back(page, worker):
    await page.goto("/runs/1/output")
    await worker.send_logs(worker.held[0], (67_757, b"\rstill going\n"))
    await expect(page.get_by_text("still going")).to_be_in_viewport()
    await page.locator("#terminal").evaluate("terminal => terminal.scrollTop = 0")
    await expect(page.locator("#lines li")).to_have_count(1_000)
    await expect(page.locator("#lines li").nth(500)).to_be_in_viewport()
    await expect(page.locator("#following")).to_contain_text("Paused")


async def a_pick_redraws_the_repair_and_keeps_the_reason(page):
    await page.goto("/pipelines/orders/repair?tainted=yes")
    await page.get_by_label("Reason").fill("bad sums")
    await page.get_by_label("Bad: v1").check()
    await expect(button(page, "Revoke and repair")).to_be_enabled()
    await expect(page.locator(".band .tainted").first).to_be_visible()
    await expect(page.get_by_label("Reason")).to_have_value("bad sums")


async def a_backfill_moves_on_around_its_reader(page, ledger, worker):
    await page.goto("/backfills/1")
    pause = await button(page, "Pause").bounding_box()
    await page.get_by_label("Window").fill("22:00-")
    await button(page, "Cancel…").click()
    await page.locator("#cancel h2").select_text()
    await worker.drain()
    await ledger.client.update_backfill(1, max_active_runs=3)

    await expect(page.get_by_label("Runs at once")).to_have_value("3")
    await expect(page.get_by_role("heading", level=1)).to_contain_text("awaiting approval")
    await expect(page.get_by_label("Window")).to_have_value("22:00-")
    assert await page.evaluate("getSelection().toString()") == "Cancel backfill 1?"
    await button(page, "Not now").click()
    assert await button(page, "Pause").bounding_box() == pause

    await button(page, "Apply").click()
    await expect(page.get_by_role("alert")).to_contain_text("“Window”")
    await ledger.client.approve_backfill(1)
    await expect(page.locator("#progress")).to_contain_text("approved stage 2")
    await expect(page.get_by_role("alert")).to_be_visible()
    await expect(page.get_by_label("Window")).to_have_value("22:00-")
    await worker.drain()


async def the_calendar_stays_under_the_pointer(page, ledger):
    await page.goto("/pipelines/orders?from_date=2025-10-01&to_date=2026-11-30")
    bar = await page.locator("#selection").bounding_box()
    await page.get_by_label("2025-10-02 ·").click()
    await ledger.client.pause_pipeline("orders")
    await expect(page.get_by_role("heading", level=1)).to_contain_text("paused")
    await expect(button(page, "Resume schedule…")).to_be_visible()
    await expect(page.locator(".calendar .selected")).to_be_focused()
    assert await page.locator("#selection").bounding_box() == bar


async def back_shows_the_form_of_the_plan(page):
    await page.goto("/pipelines/orders/backfill?from_date=2026-11-01&to_date=2026-11-09&force=yes")
    # Set with no event, so that the plan does not follow it.
    await page.get_by_label("Force").evaluate("box => box.checked = false")
    await page.goto("/workers")
    await page.go_back()
    await expect(page.locator("#command")).to_contain_text("--force")
    assert await page.get_by_label("Force").is_checked()


async def a_phone_reaches_everything(page, ledger):
    await ledger.client.apply_pipelines([], pools={"warehouse": 4})
    await ledger.apply(LONG_NAME, idempotent=True, end_date="2026-11-30", pools=["warehouse"])
    worker = await ledger.worker(LONG_NAME, version="build_" * 20)
    await ledger.backfill(1, 3, pipeline=LONG_NAME, stages="2", approve=True)
    await worker.drain(failing={2})

    await page.goto(f"/pipelines/{LONG_NAME}?from_date=2026-01-01&to_date=2026-11-30")
    await expect(page.get_by_role("link", name="Rerun failed")).to_be_in_viewport()
    for day in (3, 9):
        await page.get_by_label(f"2026-01-0{day} ·").tap()
    await expect(page.locator("#selection output")).to_have_text("7 partitions")

    off_screen = """[...document.querySelectorAll("main button, main .button, .plain a")]
        .filter(control => control.getBoundingClientRect().right > 375).map(control => control.textContent)"""
    plan = f"/pipelines/{LONG_NAME}/backfill?produced_by=build_"
    for address in (page.url, plan, "/", "/backfills/2", "/code", "/waiting"):
        assert (await page.goto(address)).ok
        assert await page.evaluate(off_screen) == [], address
        assert await page.evaluate("document.documentElement.scrollWidth") == 375, address
    await page.close()


async def an_ended_session_says_what_was_not_done(page, ledger):
    await page.goto("/pipelines/orders/backfill?from_date=2026-11-09&to_date=2026-11-09")
    token = await ledger.client.create_token("maya", role="admin")
    await button(page, "Start backfill").click()
    await expect(page.get_by_role("alert")).to_contain_text("was not done")
    await page.get_by_label("Ledger token").fill(token.secret)
    await button(page, "Sign in").click()
    await expect(page).to_have_url(re.compile("backfill.*from_date=2026-11-09"))
    await expect(page.locator("#plan")).to_contain_text("1 run for orders")
