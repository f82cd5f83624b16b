"""What the console shows of a pipeline with keys."""

from tests.web.pages import Page

ODD = " <b>R&D, Inc.</b> "
DAYS = {"from_date": "2026-11-01", "to_date": "2026-11-02"}


async def test_the_calendar_opens_on_a_key_with_failures_and_its_forms_keep_to_it(ledger, visitor):
    await ledger.apply(keys=[" 1", ODD], idempotent=True)
    await ledger.client.mark_partitions("orders", **DAYS, status="succeeded", reason="fine")
    await ledger.client.mark_partitions("orders", **DAYS, keys=ODD, status="failed", reason="bad")

    assert not Page(await visitor.get("/")).cells
    fine = Page(await visitor.get("/pipelines/orders", params={"key": " 1", **DAYS}))
    assert [cell.kind for cell in fine.cells] == ["succeeded"] * 2
    assert f"Keys with failures:{ODD}(2)" in fine.text

    response = await visitor.get("/pipelines/orders", params=DAYS, follow_redirects=True)
    calendar = Page(response)
    assert "<b>R&D" not in response.text
    assert [cell.kind for cell in calendar.cells] == ["failed"] * 2
    assert calendar.forms[-1]["key"] == ODD

    plan = Page(await visitor.get(calendar.links["Rerun failed"]))
    assert "--key ' <b>R&D, Inc.</b> '" in plan.text
    started = await visitor.post("/pipelines/orders/backfill", data=plan.form("start"), follow_redirects=True)
    assert ODD in Page(started).text
    assert [run.key async for run in ledger.client.list_runs(states="queued")] == [ODD] * 2


async def test_the_audit_pages_through_every_date_of_every_key(ledger, visitor):
    keys = [f"tenant{number:03}" for number in range(70)]
    await ledger.apply(keys=keys)
    await ledger.client.mark_partitions(
        "orders", from_date="2026-11-01", to_date="2026-11-03", status="succeeded", reason="fine"
    )
    seen, address = [], "/audit?pipeline=orders"
    while address:
        page = Page(await visitor.get(address))
        seen.append([word for word in page.text.split() if word.startswith("tenant")])
        address = page.links.get("Next page")
    rows = sorted(keys * 3)
    assert seen == [rows[:100], rows[100:200], rows[200:]]


async def test_no_page_gives_a_date_to_a_partition_that_is_only_a_key(ledger, visitor):
    await ledger.apply(schedule="", keys=["a.csv", "b.csv"])
    await ledger.client.mark_partitions("orders", keys="a.csv", status="succeeded", reason="fine")
    plan = Page(await visitor.get("/pipelines/orders/backfill"))
    await visitor.post("/pipelines/orders/backfill", data=plan.form("start"))
    for address in ("/pipelines/orders", "/pipelines/orders/backfill", "/runs", "/runs/1", "/audit"):
        assert "a.csv" in Page(await visitor.get(address)).text
    for address in (
        "/",
        "/pipelines/orders",
        "/runs",
        "/runs/1",
        "/runs/2",
        "/audit",
        "/backfills",
        "/backfills/1",
    ):
        assert "1970-" not in Page(await visitor.get(address)).text


async def test_a_key_with_failures_is_found_among_more_keys_than_are_offered(ledger, visitor):
    await ledger.apply(keys=[f"k{number:04}" for number in range(1_100)], idempotent=True)
    await ledger.client.mark_partitions("orders", **DAYS, keys="k1099", status="failed", reason="bad")

    calendar = Page(await visitor.get("/pipelines/orders", follow_redirects=True))
    assert "Showing only k1099" in calendar.text
    assert "Keys with failures: k1099 (2)" in calendar.text
