"""Runs that wait for the past or for other pipelines, and data that arrives late."""

import pytest

from run_ledger import ExternalRun, errors
from run_ledger.v1.terms_pb2 import CATCHUP_ALL
from tests.support.ledger import days, november, utc


def names(jobs):
    return [f"{job.grant.pipeline} {job.logical_date.day}" for job in jobs]


async def stale_days(ledger, pipeline="orders"):
    return days(partition for partition in await ledger.partitions(1, 30, pipeline) if partition.stale)


@pytest.fixture
async def chain(ledger):
    """A worker for raw, which feeds orders, which feeds report. All three hold 1 to 3 November."""
    await ledger.apply("raw", idempotent=True)
    await ledger.apply("orders", idempotent=True, upstream=["raw"])
    await ledger.apply("report", idempotent=True, upstream=["orders"])
    await ledger.backfill(1, 3, "raw", downstream=True)
    worker = await ledger.worker("raw", "orders", "report", slots=9)
    assert len(await worker.drain()) == 9
    return worker


async def test_depends_on_past_runs_one_at_a_time_and_a_failure_pauses_the_backfill(ledger):
    await ledger.apply(depends_on_past=True, idempotent=True)
    worker = await ledger.worker(slots=5)
    created = await ledger.backfill(1, 4)
    assert days(await worker.finish_all()) == [1]
    assert days(await worker.drain(failing={2})) == [2]
    paused = await ledger.client.get_backfill(created.id)
    assert (paused.state, paused.pause_reason) == (
        "paused",
        "it waits for orders 2026-11-02, which has failed",
    )

    await ledger.restart()
    await worker.connect()
    assert (await ledger.client.resume_backfill(created.id)).state == "paused"
    await ledger.client.resume_backfill(created.id, retry_failed=True)
    assert days(await worker.drain(failing={4})) == [2, 3, 4]
    assert (await ledger.backfill(5)).state == "paused"


async def test_a_scheduled_run_waits_for_a_day_that_an_outage_passed_over(ledger):
    await ledger.apply(depends_on_past=True)
    await ledger.set_time("2026-12-02T00:00Z")
    worker = await ledger.worker()
    assert days(await worker.drain()) == [1]
    await ledger.restart(at="2026-12-04T00:00Z")
    await worker.connect()
    assert (await ledger.why(2)).message == "waits for orders 2026-12-02, which has never run"
    await ledger.client.create_backfill("orders", from_date="2026-12-02", to_date="2026-12-03")
    assert days(await worker.drain()) == [2, 3]


@pytest.mark.parametrize(("day", "hours"), [("2026-03-08", 23), ("2026-11-01", 25)])
async def test_a_local_day_waits_for_exactly_the_hours_that_it_overlaps(ledger, day, hours):
    await ledger.apply("raw", schedule="@hourly")
    await ledger.apply(timezone="America/New_York", upstream=["raw"])
    created = await ledger.client.create_backfill("orders", from_date=day, to_date=day)
    daily, hourly = await ledger.worker(), await ledger.worker("raw")
    await ledger.client.create_backfill("raw", from_date=created.range_start, to_date=created.range_end)
    for _ in range(hours):
        await ledger.settle()
        assert not daily.held
        await hourly.finish()
    await ledger.settle()
    assert len(daily.held) == 1


async def test_hours_wait_for_their_day_in_every_upstream(ledger):
    await ledger.apply("raw", timezone="Asia/Jakarta")
    await ledger.apply("rates")
    await ledger.apply(schedule="@hourly", upstream=["raw", "rates"])
    worker = await ledger.worker("raw", "rates", "orders", slots=10)
    await ledger.backfill(1)
    await ledger.backfill(1, pipeline="raw")
    assert names(await worker.drain()) == ["raw 1"]
    await ledger.backfill(1, pipeline="rates")
    assert [job.logical_date.hour for job in (await worker.drain())[1:]] == list(range(17))


async def test_a_run_that_was_ready_waits_again_once_its_upstream_has_a_rerun_pending(ledger, chain):
    await chain.disconnect()
    await ledger.backfill(1, 2, reprocess_behavior="completed")
    await ledger.backfill(1, pipeline="raw", reprocess_behavior="completed")
    rerun = await ledger.backfill(2, pipeline="raw", reprocess_behavior="completed")
    worker = await ledger.worker()
    assert await worker.drain() == []
    await ledger.client.cancel_backfill(rerun.id)
    assert days(await worker.drain()) == [2]


async def test_downstream_waits_for_the_new_data_and_does_not_run_on_a_failure(ledger, chain):
    created = await ledger.backfill(1, 2, "raw", reprocess_behavior="completed", downstream=True)
    assert names(await chain.drain(failing={1})) == ["raw 1", "raw 2", "orders 2", "report 2"]
    orders, report = [await ledger.client.get_backfill(each.id) for each in created.downstream]
    assert (orders.state, report.state) == ("paused", "paused")
    assert "raw 2026-11-01, which has failed" in orders.pause_reason
    assert "orders 2026-11-01" in report.pause_reason

    await ledger.backfill(1, pipeline="raw", reprocess_behavior="failed")
    for backfill in (orders, report):
        await ledger.client.resume_backfill(backfill.id)
    assert names(await chain.drain()) == ["raw 1", "orders 1", "report 1"]


async def test_a_dead_end_behind_a_scheduled_run_pauses_the_backfill_too(ledger):
    await ledger.apply("raw", start_date="2026-11-30", catchup=CATCHUP_ALL)
    await ledger.apply("orders", start_date="2026-11-30", catchup=CATCHUP_ALL, upstream=["raw"])
    await ledger.apply("report", upstream=["orders"])
    created = await ledger.backfill(30, pipeline="report")
    await (await ledger.worker("raw", "orders", "report")).drain(failing={30})
    assert (await ledger.client.get_backfill(created.id)).state == "paused"


async def test_each_dependent_keeps_its_own_guards_and_one_cancel_ends_them_all(ledger, chain):
    await chain.disconnect()
    await ledger.apply("report", upstream=["orders"], side_effects=["emails"])
    request = {"reprocess_behavior": "completed", "downstream": True}
    before = await ledger.client.get_checkpoint()
    with pytest.raises(errors.HasSideEffects, match="report"):
        await ledger.backfill(1, 3, "raw", **request)
    with pytest.raises(errors.NotIdempotent, match="report"):
        await ledger.backfill(1, 3, "raw", **request, allow_side_effects=True)
    assert await ledger.client.get_checkpoint() == before

    created = await ledger.backfill(1, 3, "raw", **request, allow_side_effects=True, force=True)
    await ledger.client.cancel_backfill(created.id)
    assert [(await ledger.client.get_backfill(each)).state for each in created.ids] == ["cancelled"] * 3


async def test_new_upstream_data_makes_a_partition_stale_and_new_code_does_not(ledger, chain):
    await chain.disconnect()
    worker = await ledger.worker("raw", "orders", "report", version="v2")
    await ledger.backfill(1, 2, "raw", reprocess_behavior="completed")
    await worker.drain(failing={1})
    assert [await stale_days(ledger, name) for name in ("raw", "orders", "report")] == [[], [2], []]

    await ledger.client.create_backfill("orders", stale=True, downstream=True)
    assert names(await worker.drain()) == ["orders 2", "report 2"]
    assert [await stale_days(ledger, name) for name in ("orders", "report")] == [[], []]
    assert (await ledger.client.create_backfill("orders", stale=True)).id is None


async def test_an_upstream_success_during_a_run_leaves_that_run_stale(ledger, chain):
    await ledger.backfill(1, reprocess_behavior="completed")
    await ledger.backfill(1, pipeline="raw", reprocess_behavior="completed")
    await chain.finish(chain.held[1])
    await chain.finish()
    assert await stale_days(ledger) == [1]


async def test_an_invalidation_during_a_run_is_not_lost(each_ledger):
    ledger = each_ledger
    await ledger.apply(idempotent=True)
    await ledger.backfill(1, 3)
    worker = await ledger.worker()
    await worker.finish()
    assert await ledger.client.invalidate_partitions("orders", **november(1, 4), reason="corrected") == 4
    await worker.drain()
    await ledger.restart()
    await worker.connect()
    assert await stale_days(ledger) == [1, 2]

    await ledger.client.create_backfill("orders", stale=True)
    assert days(await worker.drain(failing={2})) == [1, 2]
    assert await stale_days(ledger) == [2]


async def test_lookback_reruns_the_span_before_each_scheduled_run_on_short_days_too(ledger):
    await ledger.set_time("2026-03-06T12:00Z")
    await ledger.apply(timezone="America/New_York", lookback="2d", idempotent=True)
    worker, rounds = await ledger.worker(), []
    for day in range(7, 13):
        await ledger.set_time(f"2026-03-{day:02}T06:00Z")
        rounds.append(sorted(days(await worker.drain())))
    assert rounds == [[6], [6, 7], [6, 7, 8], [7, 8, 9], [8, 9, 10], [9, 10, 11]]
    first, second, third = [run for run in await ledger.runs() if utc(run.logical_date) == "03-06 05:00"]
    assert (second.supersedes, third.supersedes) == ([first.id], [second.id])

    for day in (13, 14):
        await ledger.set_time(f"2026-03-{day}T06:00Z")
    assert sorted(days(await worker.drain())) == [10, 11, 12, 13]


async def test_a_cycle_of_upstreams_is_refused(ledger, chain):
    with pytest.raises(errors.InvalidPipeline, match="cycle"):
        await ledger.apply("raw", upstream=["report"])


async def test_the_partition_at_an_earlier_start_date_has_no_past_to_wait_for(ledger):
    worker = await ledger.worker()
    await ledger.apply(depends_on_past=True, catchup=CATCHUP_ALL, start_date="2026-11-29")
    assert days(await worker.drain()) == [29, 30]
    await ledger.apply(depends_on_past=True, catchup=CATCHUP_ALL, start_date="2026-11-27")
    assert days(await worker.drain()) == [27, 28]


async def test_stale_selects_the_new_partitions_that_cover_an_earlier_schedules_stale_ones(ledger):
    await ledger.apply(idempotent=True)
    worker = await ledger.worker()
    await ledger.backfill(1, 3)
    await worker.drain()
    await ledger.client.invalidate_partitions("orders", **november(2))
    await ledger.apply(schedule="0 6 * * *", idempotent=True, force=True)

    await ledger.client.create_backfill("orders", stale=True)
    assert days(await worker.drain()) == [1, 2]
    assert (await ledger.client.create_backfill("orders", stale=True)).id is None
    assert (await ledger.client.count_partitions("orders")).stale == 0


async def test_applying_warns_of_upstream_partitions_that_no_schedule_will_run(ledger):
    await ledger.apply("raw", schedule="@hourly")
    [warning] = (await ledger.apply(upstream=["raw"])).warnings
    assert "backfill create raw --from-date 2026-12-01 --to-date 2026-12-01T11:00" in warning
    await ledger.client.create_backfill("raw", from_date="2026-12-01", to_date="2026-12-01T11:00")
    assert (await ledger.apply("report", upstream=["raw", "orders"])).warnings == []


async def test_an_old_imported_success_does_not_clear_a_newer_failure_of_an_earlier_schedule(ledger):
    await ledger.apply(schedule="@hourly")
    await ledger.client.create_backfill("orders", from_date="2026-11-01T03:00", to_date="2026-11-01T03:00")
    await (await ledger.worker()).fail()
    await ledger.apply(force=True)
    await ledger.apply("report", upstream=["orders"])
    day = {"interval_start": "2026-11-01", "started_at": "2026-11-02"}
    await ledger.client.report_runs(
        [ExternalRun(source="cron", external_id="1", pipeline="orders", state="succeeded", **day)]
    )
    backfill = await ledger.client.create_backfill("report", from_date="2026-11-01", to_date="2026-11-01")
    assert (await ledger.client.get_backfill(backfill.id)).state == "paused"


async def test_a_backfills_pause_names_no_pipeline_beyond_its_own_upstreams(ledger, chain):
    await ledger.backfill(5, pipeline="raw")
    await chain.drain(failing={5})
    await ledger.client.trigger_run("orders", logical_date="2026-11-05")
    created = await ledger.backfill(5, pipeline="report")
    paused = await ledger.client.get_backfill(created.id)
    assert (
        paused.pause_reason == "it waits for orders 2026-11-05, which waits for a partition that has failed"
    )
