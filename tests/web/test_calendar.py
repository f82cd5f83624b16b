from tests.web.pages import Page, counted_page


async def test_each_schedule_is_drawn_at_its_own_scale_and_in_its_own_zone(ledger, visitor):
    # The schedule, the range, and the row and column of each partition.
    cases = [
        ("10s", "2026-03-01T00:00:40", "2026-03-01T00:01:00", [(0, 40), (0, 50), (1, 0)]),
        ("* * * * *", "2026-03-01T06:58", "2026-03-01T07:00", [(0, 58), (0, 59), (1, 0)]),
        ("*/30 * * * *", "2026-03-01T23:00", "2026-03-02T00:00", [(0, 23), (0, 23), (1, 0)]),
        ("@hourly", "2026-03-08T00:00", "2026-03-08T03:00", [(0, 0), (0, 1), (0, 3)]),
        ("0 * * * *", "2026-11-01T00:00", "2026-11-01T02:00", [(0, 0), (0, 1), (0, 1), (0, 2)]),
        ("0 22 * * 1-5", "2026-03-05", "2026-03-09", [(0, 3), (0, 4), (1, 0)]),
        ("@weekly", "2026-03-22", "2026-04-05", [(0, 21), (0, 28), (1, 4)]),
        ("@monthly", "2025-11-01", "2026-01-01", [(0, 10), (0, 11), (1, 0)]),
    ]
    for index, (schedule, first, last, places) in enumerate(cases):
        await ledger.apply(name := f"p{index}", schedule=schedule, timezone="America/New_York")
        cells = Page(await visitor.get(f"/pipelines/{name}?from_date={first}&to_date={last}")).cells
        assert [(cell.row - cells[0].row, cell.column) for cell in cells] == places, schedule
        for cell in cells:
            plan = Page(await visitor.get(cell.address))
            assert f"1 run for {name}" in plan.text, cell
        assert Page(await visitor.get(f"/pipelines/{name}")).cells


async def test_the_calendar_tells_states_and_versions_apart_without_colour_and_shows_the_past(
    ledger, visitor
):
    await ledger.apply(idempotent=True)
    worker = await ledger.worker(version="v1")
    await ledger.client.create_backfill("orders", from_date="2026-03-01", to_date="2026-03-04")
    await worker.drain()
    await worker.disconnect()
    before = (await ledger.client.get_checkpoint()).position

    await ledger.set_time("2026-12-01T15:00Z")
    worker = await ledger.worker(version="v2")
    rerun = {"from_date": "2026-03-02", "to_date": "2026-03-06", "reprocess_behavior": "completed"}
    await ledger.client.create_backfill("orders", **rerun)
    await ledger.settle()
    await worker.finish()
    await worker.finish()
    await worker.fail()
    await ledger.client.invalidate_partitions("orders", from_date="2026-03-03", to_date="2026-03-03")
    await ledger.client.revoke_code_version("v1", reason="wrong")

    week = "/pipelines/orders?from_date=2026-03-01&to_date=2026-03-07"
    page = Page(await visitor.get(week))
    assert [cell.kind.split()[0] for cell in page.cells] == [
        *("tainted", "succeeded", "stale", "failed", "running", "queued", "missing")
    ]
    assert all(cell.kind.split()[0] in cell.label for cell in page.cells)
    assert len({cell.mark[1:] for cell in page.cells[:6]}) == 6
    assert "1 run for orders" in Page(await visitor.get(page.links["Rerun stale"])).text

    first, second, third, *_ = (await counted_page(visitor, page.links["Code version"])).cells
    assert (first.mark, second.mark, third.mark) == ("1A!", "2B", "3B~")
    assert first.kind.split()[0] != second.kind == third.kind
    narrow = Page(await visitor.get("/pipelines/orders?from_date=2026-03-02&to_date=2026-03-02&by=version"))
    assert (narrow.cells[0].mark, narrow.cells[0].kind) == (second.mark, second.kind)

    for moment in (f"as_of_position={before}", "as_of=2026-12-01T14:00"):
        past = Page(await visitor.get(f"{week}&{moment}"))
        assert [cell.label[13:] for cell in past.cells] == ["succeeded · v1"] * 4 + ["missing"] * 3
        assert "As it stood" in past.text


async def test_a_long_range_is_drawn_whole_and_its_neighbours_leave_nothing_out(ledger, visitor):
    await ledger.apply(schedule="@hourly")
    page = Page(await visitor.get("/pipelines/orders?from_date=2024-01-01&to_date=2025-12-31"))
    assert len(page.cells) == len({cell.date for cell in page.cells}) == 17_544

    page = Page(await visitor.get("/pipelines/orders?from_date=2026-03-01&to_date=2026-03-04"))
    earlier, later = [Page(await visitor.get(page.links[name])).cells for name in ("‹ Earlier", "Later ›")]  # noqa: RUF001
    assert (earlier[-1].date, later[0].date) == ("2026-02-28 23:00Z", "2026-03-05 00:00Z")


async def test_time_before_the_first_run_is_not_shown_as_a_gap(ledger, visitor):
    await ledger.apply()
    await ledger.client.create_backfill("orders", from_date="2026-11-20", to_date="2026-11-21")
    for address in ("/", "/pipelines/orders", "/pipelines/orders?all=yes"):
        cells = Page(await visitor.get(address)).cells
        assert (cells[0].date, cells[-1].date) == ("2026-11-20", "2026-11-30")


async def test_the_date_form_keeps_the_rest_of_the_view(ledger, visitor):
    await ledger.apply(keys=["acme"])
    view = {"key": "acme", "by": "version", "all": "yes", "as_of_position": "2"}
    [form] = [
        form for form in Page(await visitor.get("/pipelines/orders", params=view)).forms if "as_of" in form
    ]
    assert view.items() <= form.items()
    assert (
        "at 2026-12-01"
        in Page(await visitor.get("/pipelines/orders", params=form | {"as_of": "2026-12-01"})).text
    )
