"""What the console shows of a repair."""

from datetime import UTC, datetime

from run_ledger import Commit
from run_ledger_web import page_request
from tests.support.ledger import november
from tests.web.pages import Page, counted_page

BUG, FIX = "a" * 40, "b" * 40


async def test_it_shows_unplaced_cells_a_revoked_range_and_a_backfills_repair(ledger, visitor):
    await ledger.apply(idempotent=True)
    committed_at = datetime(2026, 11, 20, tzinfo=UTC)
    await ledger.client.record_commits([Commit(BUG, [], committed_at), Commit(FIX, [BUG], committed_at)])
    for day, version in {1: BUG, 2: "nightly"}.items():
        worker = await ledger.worker(version=version)
        await ledger.backfill(day)
        await worker.drain()
        await worker.disconnect()
    repair = await ledger.client.create_repair("orders", introduced=BUG, fixed=FIX, reason="refunds")
    await ledger.settle()

    calendar = Page(await visitor.get("/pipelines/orders?from_date=2026-11-01&to_date=2026-11-02"))
    assert (calendar.cells[1].kind, calendar.cells[1].mark) == ("unplaced", "2?")
    assert "1 unplaced" in Page(await visitor.get("/")).text
    [backfill] = (await ledger.client.get_repair(repair.id)).pipelines[0].backfill_ids
    assert f"Part ofrepair {repair.id}" in Page(await visitor.get(f"/backfills/{backfill}")).text

    versions = Page(await visitor.get("/code"))
    assert f"every version that contains {BUG[:12]} and not the fix {FIX[:12]}: refunds" in versions.text
    await ledger.client.revoke_code_version(BUG, pipeline="orders", reason="by name")
    assert (
        f"This also restores every version that contains {BUG[:12]}" in Page(await visitor.get("/code")).text
    )
    await visitor.post("/code", data=versions.form("restore"))
    assert (await ledger.client.count_partitions("orders")).tainted == 0


async def test_a_repair_that_falls_short_draws_what_is_left_and_leads_on(ledger, visitor):
    await ledger.apply(idempotent=True, backfill_only=True)
    await ledger.apply("sales", keys=list("abcdef"), upstream=["orders"], idempotent=True, backfill_only=True)
    await ledger.apply("invoices", upstream=["orders"], backfill_only=True)
    bad = await ledger.worker("orders", "invoices", version="v1")
    by_key = await ledger.worker("sales", keyed=True)
    await ledger.client.create_backfill("orders", **november(1), downstream=True)
    await bad.drain()
    await by_key.drain()
    await bad.disconnect()
    repair = await ledger.client.create_repair("orders", produced_by="v1", reason="sums", max_active_runs=3)
    address = f"/repairs/{repair.id}"

    running = await counted_page(visitor, address)
    assert "left out" in running.text
    assert "“Force”" in (await counted_page(visitor, running.links["Plan a repair of invoices"])).text

    await (await ledger.worker(version="v2")).drain()
    while by_key.held:
        await (by_key.fail() if by_key.held[0].assignment.key == "f" else by_key.finish())
        await ledger.settle()
    ended = await counted_page(visitor, address)
    assert "2026-11-01 · failed, tainted" in ended.text
    assert "See all of sales" in ended.text

    again = await counted_page(visitor, ended.links["Plan it again"])
    assert "2 tainted partitions in 2 pipelines" in again.text
    assert "repair orders --produced-by v1 --max-active-runs 3" in again.text
    assert again.form("start")["reason"] == "sums"


async def test_a_browser_gets_the_page_before_a_slow_plan(ledger, visitor, monkeypatch):
    monkeypatch.setattr(page_request, "_BLANK_TAB_S", 0)
    await ledger.apply(idempotent=True)
    worker = await ledger.worker(version="v1")
    await ledger.backfill(1, 2)
    await worker.drain()
    address = "/pipelines/orders/repair?produced_by=v1"

    early = Page(await visitor.get(address, headers={"accept": "text/html"}))
    assert "Working out the plan" in early.text
    assert "Nothing is tainted" not in early.text
    assert "Revoke and repair" not in early.text
    without_script = await visitor.get(early.links["Wait for it"], headers={"accept": "text/html"})
    assert "2 tainted partitions" in Page(without_script).text
