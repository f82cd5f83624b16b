"""The console hides nothing that needs a person."""

import csv
import io
from datetime import datetime, timedelta
from types import SimpleNamespace

from run_ledger.v1.terms_pb2 import OUTCOME_STOPPED
from run_ledger_web import partition_counts
from tests.support.ledger import november
from tests.web.pages import Page, counted_page


async def counted_overview(visitor):
    while "counting" in (page := Page(await visitor.get("/"))).text:
        pass
    return page


async def test_a_repair_shows_that_it_has_no_worker_and_then_what_its_failure_left(ledger, visitor):
    await ledger.apply(idempotent=True, backfill_only=True)
    bad = await ledger.worker(version="v1")
    await ledger.backfill(1, 3)
    await bad.drain()

    plan = Page(await visitor.get("/pipelines/orders/backfill?produced_by=v1"))
    assert "unknown until a worker can take it" in plan.text
    await visitor.post("/pipelines/orders/backfill", data=plan.form("start"))
    assert "no connected worker has code that may run it" in (await counted_overview(visitor)).text
    await ledger.client.revoke_code_version("v1", reason="wrong")
    assert "only revoked workers" in (await counted_overview(visitor)).text
    for address in ("/runs/1", "/runs", "/workers", "/audit"):
        assert "v1 !revoked" in Page(await visitor.get(address)).text, address

    await (await ledger.worker(version="v2")).drain(failing={2})
    calendar = await counted_page(visitor, "/pipelines/orders?by=version")
    assert [cell.mark for cell in calendar.cells] == ["1B", "2A✕!", "3B"]
    assert calendar.cells[1].label.endswith("failed, tainted · v2, and may still hold v1")
    assert "v11 partition" in calendar.text
    assert "1 tainted" in calendar.text
    assert "v2 !revoked" not in Page(await visitor.get("/audit")).text


async def test_the_overviews_counts_are_those_of_the_calendar_even_after_a_change_of_schedule(
    ledger, visitor
):
    async def assert_both_say(*needs):
        overview = await counted_overview(visitor)
        calendar = Page(await visitor.get("/pipelines/orders?all=yes"))
        for need in needs:
            assert overview.links.get(need) == "/pipelines/orders?all=yes", overview.text
            assert need in calendar.text.partition("To repair in this view")[2]

    await ledger.apply(idempotent=True)
    worker = await ledger.worker()
    await ledger.backfill(1, 7)
    await worker.drain(failing={2, 3})
    await assert_both_say("23 missing", "2 failed")

    await ledger.apply(schedule="0 */12 * * *", idempotent=True, force=True)
    await ledger.backfill(2)
    await worker.drain()
    await assert_both_say("58 missing", "1 failed")


async def test_missing_partitions_are_counted_for_each_live_key_from_its_first_run(ledger):
    await ledger.apply(keys=["acme", "globex", "idle"])
    await ledger.client.mark_partitions(
        "orders", **november(21), keys="acme", status="succeeded", reason="fine"
    )
    await ledger.backfill(26, 27, keys="globex")
    await ledger.client.trigger_run("orders", logical_date="2026-11-29", keys="globex")
    assert (await ledger.client.count_partitions("orders")).missing == 9 + 2
    assert (await ledger.client.count_partitions("orders", **november(28, 29))).missing == 2 + 1


async def test_a_backfill_says_who_steered_it_and_what_stopping_it_left_failed(ledger, visitor):
    await ledger.apply(idempotent=True)
    worker = await ledger.worker(slots=2)
    await ledger.backfill(1, 6, stages="1", approve=True)
    await worker.drain()
    await ledger.client.update_backfill(1, max_active_runs=2)
    await visitor.post("/backfills/1", data=Page(await visitor.get("/backfills/1")).form("approve"))
    await ledger.settle()
    await ledger.client.cancel_backfill(1)

    await visitor.post("/backfills/1", data=Page(await visitor.get("/backfills/1")).form("cancel"))
    await ledger.settle()
    assert len(worker.told_to_stop) == 2
    while worker.held:
        await worker.finish(outcome=OUTCOME_STOPPED)
    await ledger.restart()

    page = Page(await visitor.get("/backfills/1"))
    assert "2 cancelled runs had started, and left their partitions failed" in page.text
    assert "0failed" not in page.text
    for action in (
        "set max active runs to 2",
        "console@127.0.0.1 (unverified) approved stage 2",
        "cancelled it",
    ):
        assert action in page.text
    assert "2 runs for orders" in Page(await visitor.get(page.links["Rerun what failed"])).text


async def test_the_audit_searches_every_pipeline_by_either_time(ledger, visitor):
    for name in ("a", "b"):
        await ledger.apply(name, schedule="@hourly", timezone="Asia/Tokyo")
        await ledger.client.mark_partitions(name, **november(1, 3), status="succeeded", reason="by-hand")

    by_date = Page(await visitor.get("/audit?from_date=2026-11-25&to_date=2026-12-01"))
    first = Page(await visitor.get(by_date.links["Search by when they started"]))
    second = Page(await visitor.get(first.links["Next page"]))
    assert (first.text.count("by-hand"), second.text.count("by-hand")) == (100, 44)
    rows = csv.DictReader(io.StringIO((await visitor.get(second.links["Download CSV"])).text))
    assert [row["pipeline"] for row in rows] == ["a"] * 72 + ["b"] * 72


async def test_hours_are_not_written_as_whole_days(ledger, visitor):
    await ledger.apply(schedule="@hourly")
    hours = {"from_date": "2026-11-01T00:00", "to_date": "2026-11-02T00:00"}
    plan = Page(await visitor.get("/pipelines/orders/backfill", params=hours))
    assert "2026-11-01 00:00Z to 2026-11-02 00:00Z" in plan.text


async def test_the_overview_shows_how_a_pipeline_with_an_end_date_ended(ledger, visitor):
    await ledger.apply(end_date="2026-03-02")
    days = {"from_date": "2026-03-01", "to_date": "2026-03-02"}
    await ledger.client.mark_partitions("orders", **days, status="failed", reason="bad")
    assert [cell.kind for cell in Page(await visitor.get("/")).cells] == ["failed"] * 2


async def test_counts_that_are_out_of_date_say_so(ledger, visitor, monkeypatch):
    await ledger.apply()
    five_minutes_ago = SimpleNamespace(now=lambda zone: datetime.now(zone) - timedelta(minutes=5))
    monkeypatch.setattr(partition_counts, "datetime", five_minutes_ago)
    for address in ("/", "/graph"):
        assert "as of 5 min" in (await counted_page(visitor, address)).text
