"""The console does what it shows, and no more."""

from tests.support.ledger import november
from tests.web.pages import Page

FORM = "/pipelines/orders/backfill"


async def test_start_shows_the_new_plan_in_place_of_running_one_that_has_changed(ledger, visitor):
    await ledger.apply(idempotent=True)
    await ledger.client.mark_partitions("orders", **november(1, 9), status="succeeded", reason="fine")
    await ledger.client.invalidate_partitions("orders", **november(1, 2))
    shown = Page(await visitor.get(FORM, params={"stale": "yes"}))
    assert "2 runs for orders" in shown.text

    await ledger.client.invalidate_partitions("orders", **november(3, 9))
    changed = Page(await visitor.post(FORM, data=shown.form("start")), 409)
    assert "nothing was started" in changed.text
    assert "9 runs for orders" in changed.text
    assert not await ledger.runs(states="queued")

    await visitor.post(FORM, data=changed.form("start"))
    assert len(await ledger.runs(states="queued")) == 9


async def test_rerun_what_failed_plans_only_the_failures_on_the_same_terms(ledger, visitor):
    await ledger.apply(idempotent=True)
    worker = await ledger.worker()
    await ledger.backfill(1, 9, max_active_runs=3, reason="new column")
    await worker.drain(failing={2, 7})

    plan = Page(await visitor.get(Page(await visitor.get("/backfills/1")).links["Rerun what failed"]))
    assert "2 runs for orders" in plan.text
    assert "run-ledger backfill rerun 1" in plan.text
    await visitor.post(FORM, data=plan.form("start"))
    rerun = await ledger.client.get_backfill(2)
    assert (rerun.total, rerun.options.max_active_runs, rerun.reason) == (2, 3, "new column")


async def test_restore_lifts_only_the_revocation_beside_it(ledger, visitor):
    for name in ("orders", "refunds"):
        await ledger.apply(name)
    await ledger.worker("orders", "refunds")
    for name in ("orders", "refunds"):
        await ledger.client.revoke_code_version("v1", pipeline=name, reason="wrong")

    first, _ = [form for form in Page(await visitor.get("/code")).forms if form.get("action") == "restore"]
    await visitor.post("/code", data=first)
    [use] = [use async for use in ledger.client.list_code_versions()]
    assert [revocation.pipeline for revocation in use.revocations] == ["refunds"]
