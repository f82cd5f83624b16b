"""Runs of a partition that is not due yet. The clock starts at noon on 1 December."""

import pytest

from run_ledger import errors
from run_ledger.models import ExternalRun
from tests.store.direct import select, verify

TODAY = {"from_date": "2026-12-01", "to_date": "2026-12-01"}
DUE = "2026-12-02T00:00:01Z"


async def today(ledger, pipeline="orders"):
    [partition] = [item async for item in ledger.client.list_partitions(pipeline, **TODAY)]
    return partition


async def fill_today(ledger, **definition):
    """Gives the worker that ran the partial run."""
    await ledger.apply(idempotent=True, **definition)
    await ledger.client.trigger_run("orders")
    await (worker := await ledger.worker()).drain()
    return worker


async def runs_of_today(ledger):
    return [(run.type, run.partial) for run in await ledger.runs() if run.logical_date.day == 1]


async def test_a_trigger_with_no_date_is_a_partial_run_of_the_open_partition(each_ledger):
    ledger = each_ledger
    worker = await fill_today(ledger)
    [run], partition = await ledger.runs(), await today(ledger)
    assert (run.logical_date.day, run.interval_end.day, run.partial) == (1, 2, True)
    assert (partition.status, partition.needs_run, partition.last_success) == ("partial", False, None)
    assert (await ledger.client.count_partitions("orders")).partial == 1
    assert await select(ledger.database_url, "SELECT status FROM ledger_partitions") == [
        {"status": "partial"}
    ]

    await ledger.restart(at=DUE)
    await worker.connect()
    await worker.drain()
    assert [(run.type, run.supersedes) for run in await ledger.runs()] == [("manual", []), ("scheduled", [1])]
    assert (await today(ledger)).status == "succeeded"
    await verify(ledger.database_url)


@pytest.mark.parametrize("logical_date", [None, "2026-12-01"])
async def test_it_is_under_the_guards_since_the_partition_will_run_again(ledger, logical_date):
    await ledger.apply(side_effects=["mail"])
    with pytest.raises(errors.HasSideEffects):
        await ledger.client.trigger_run("orders", logical_date=logical_date, force=True)
    asked = {"logical_date": logical_date, "allow_side_effects": True}
    with pytest.raises(errors.NotIdempotent, match="would run again once it is"):
        await ledger.client.trigger_run("orders", **asked)
    assert (await ledger.client.trigger_run("orders", force=True, **asked)).partial


async def test_a_partition_that_waits_out_its_delay_is_partial_too_and_a_future_one_is_refused(ledger):
    await ledger.apply(idempotent=True, delay="13h")
    assert (await ledger.client.trigger_run("orders", logical_date="2026-11-30")).partial
    with pytest.raises(errors.InvalidRange, match="has not begun"):
        await ledger.client.trigger_run("orders", logical_date="2026-12-02")


async def test_no_partition_asks_for_a_run_that_belongs_to_none(ledger):
    await ledger.apply()
    run = await ledger.client.trigger_run("orders", no_partition=True)
    assert (run.partitions, run.partial, (await today(ledger)).status) == (0, False, "not_due")
    with pytest.raises(errors.InvalidRequest, match="Choose one"):
        await ledger.client.trigger_run("orders", no_partition=True, logical_date="2026-11-01")


async def test_a_revocation_sees_what_it_wrote(ledger):
    await fill_today(ledger)
    assert (await ledger.client.revoke_code_version("v1", reason="a bug")).tainted == {"orders": 1}
    assert (await today(ledger)).tainted


async def test_it_satisfies_no_dependency(ledger):
    worker = await fill_today(ledger)
    await ledger.apply("report", idempotent=True, upstream=["orders"])
    waiting = await ledger.client.trigger_run("report")
    reporter = await ledger.worker("report")
    assert "orders 2026-12-01, which is partial" in (await ledger.why(waiting.id)).message

    await ledger.set_time(DUE)
    assert not reporter.held
    await worker.drain()
    assert reporter.held


async def test_it_gets_its_full_run_after_an_outage_that_catchup_passes_over(ledger):
    await fill_today(ledger)
    await ledger.restart(at="2026-12-05T01:00Z")
    assert sorted(run.logical_date.day for run in await ledger.runs() if run.type == "scheduled") == [1, 4]


async def test_it_gets_its_full_run_when_a_pause_ends(ledger):
    await fill_today(ledger)
    await ledger.client.pause_pipeline("orders")
    await ledger.set_time("2026-12-05T01:00Z")
    assert (await today(ledger)).needs_run
    await ledger.client.resume_pipeline("orders")
    await ledger.settle()
    assert [(run.type, run.logical_date.day) for run in await ledger.runs()] == [
        ("manual", 1),
        ("scheduled", 1),
    ]


@pytest.mark.parametrize("ending", ["finish", "fail", "cancel"])
async def test_the_full_run_follows_a_partial_one_that_was_unfinished_when_it_fell_due(ledger, ending):
    await ledger.apply(idempotent=True)
    run = await ledger.client.trigger_run("orders")
    await ledger.set_time(DUE)
    assert await runs_of_today(ledger) == [("manual", True)]
    if ending == "cancel":
        await ledger.client.cancel_run(run.id)
    else:
        await getattr(await ledger.worker(), ending)()
    await ledger.settle()
    assert await runs_of_today(ledger) == [("manual", True), ("scheduled", False)]


async def test_a_full_run_that_is_cancelled_is_not_made_again_and_a_backfill_selects_the_partition(ledger):
    await (await fill_today(ledger)).disconnect()
    await ledger.set_time(DUE)
    await ledger.client.cancel_run(2)
    await ledger.settle()
    assert (await today(ledger)).status == "partial"
    assert (await ledger.client.create_backfill("orders", **TODAY)).total == 1


@pytest.mark.parametrize(("started_at", "status"), [("11:00", "partial"), ("12:30", "succeeded")])
async def test_a_run_elsewhere_completes_it_only_by_writing_later(ledger, started_at, status):
    await fill_today(ledger)
    await ledger.set_time("2026-12-01T13:00Z")
    run = ExternalRun(
        source="cron",
        external_id="a",
        pipeline="orders",
        state="succeeded",
        interval_start="2026-12-01",
        started_at=f"2026-12-01T{started_at}",
    )
    await ledger.client.report_runs([run])
    assert (await today(ledger)).status == status
    await ledger.set_time(DUE)
    assert (("scheduled", False) in await runs_of_today(ledger)) == (status == "partial")


async def test_after_a_change_of_schedule_the_full_run_repeats_no_finished_partition(ledger):
    await ledger.apply(schedule="1h")
    await ledger.client.create_backfill("orders", from_date="2026-12-01T00:00", to_date="2026-12-01T11:00")
    await ledger.client.trigger_run("orders", force=True)
    await (await ledger.worker(slots=16)).drain()
    [warning] = (await ledger.apply(schedule="@daily", force=True)).warnings
    assert "from 2026-12-01T12:00 to 2026-12-01T13:00 is partial" in warning
    await ledger.set_time(DUE)
    assert not [run for run in await ledger.runs() if run.type == "scheduled"]
