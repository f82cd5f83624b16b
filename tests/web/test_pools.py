from tests.web.pages import Page


async def test_the_waiting_page_shows_each_pools_use_and_who_changed_it(ledger, visitor):
    await ledger.client.apply_pipelines([], pools={"warehouse": 4})
    await ledger.apply(pools=["warehouse"])
    await ledger.client.set_pool_limit("warehouse", 2, reason="<b>slow</b>")
    await ledger.backfill(1, 5)
    await ledger.worker(slots=4)
    text = Page(await visitor.get("/waiting")).text
    assert "2 of 2 in use" in text
    assert "from the file's 4: <b>slow</b>" in text


async def test_a_stopped_pool_needs_a_person(ledger, visitor):
    await ledger.client.apply_pipelines([], pools={"warehouse": 4})
    await ledger.apply(pools=["warehouse"])
    await ledger.client.set_pool_limit("warehouse", 0, reason="failover")
    await ledger.worker()
    await ledger.backfill(1, 5)

    assert (
        "Pool warehouse · its limit is 0, which holds 5 runs: failover" in Page(await visitor.get("/")).text
    )
    plan = Page(await visitor.get("/pipelines/orders/backfill?from_date=2026-10-01&to_date=2026-10-02"))
    assert "unknown while pool warehouse is stopped" in plan.text
    for address in ("/backfills/1", "/runs/1"):
        assert "`" not in Page(await visitor.get(address)).text
