"""What the console shows of a repair."""

from datetime import UTC, datetime

from run_ledger import Commit
from tests.web.pages import Page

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
    await visitor.post("/code", data=versions.form("restore"))
    assert (await ledger.client.count_partitions("orders")).tainted == 0
