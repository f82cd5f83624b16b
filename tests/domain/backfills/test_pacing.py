"""Windows, rates, batches, a pipeline's defaults, and options that cannot work."""

from datetime import UTC, datetime, timedelta

import pytest

from run_ledger import errors
from run_ledger.v1.terms_pb2 import RUN_TYPE_SCHEDULED
from tests.support.ledger import days, november, utc


async def next_change(ledger, backfill):
    [hold] = (await ledger.client.get_backfill(backfill.id)).holds
    return hold.kind, utc(hold.until)


async def test_a_window_gates_starts_in_the_pipelines_zone_across_midnight_and_restarts(ledger):
    await ledger.apply(timezone="Asia/Jakarta", backfill_only=True)
    worker = await ledger.worker()
    created = await ledger.backfill(1, 9, window="22:00-06:00")
    assert await next_change(ledger, created) == ("window", "12-01 15:00")
    await ledger.set_time("2026-12-01T21:59:59+07:00")
    assert not worker.held
    await ledger.set_time("2026-12-01T22:00+07:00")
    for time in ("00:00", "05:59:59", "06:00"):
        await ledger.set_time(f"2026-12-02T{time}+07:00")
        await worker.finish()
    assert (worker.held, worker.told_to_stop) == ([], set())

    await ledger.restart(at="2026-12-02T12:00+07:00")
    await worker.connect()
    assert await next_change(ledger, created) == ("window", "12-02 15:00")
    await ledger.restart(at="2026-12-03T03:00+07:00")
    await worker.connect()
    assert days(await worker.drain()) == [4, 5, 6, 7, 8, 9]


@pytest.mark.parametrize(
    ("opens", "closes", "reopens"),
    [("03-08T03:00", "03-08T10:00", "03-09 02:00"), ("11-01T02:00", "11-01T11:00", "11-02 03:00")],
)
async def test_a_window_keeps_to_the_wall_clock_on_the_nights_that_it_changes(ledger, opens, closes, reopens):
    async def set_time(moment, seconds=0):
        await ledger.set_time(str(datetime.fromisoformat(f"2026-{moment}Z") + timedelta(seconds=seconds)))

    await set_time(opens, -1)
    await ledger.apply(timezone="America/New_York", backfill_only=True)
    worker = await ledger.worker()
    created = await ledger.client.create_backfill(
        "orders", from_date="2026-01-01", to_date="2026-01-09", window="22:00-06:00"
    )
    assert await worker.drain() == []
    await set_time(opens)
    await set_time(closes, -1)
    await worker.finish()
    await set_time(closes)
    assert days(await worker.drain()) == [2]
    assert await next_change(ledger, created) == ("window", reopens)


async def test_a_rate_spaces_starts_in_elapsed_time_and_saves_none_up(each_ledger):
    ledger = each_ledger
    await ledger.restart(at="2027-11-07T01:30-04:00")
    await ledger.apply(timezone="America/New_York", backfill_only=True)
    worker = await ledger.worker(slots=9)
    created = await ledger.backfill(1, 9, rate="2/hour")
    assert days(await worker.drain()) == [1]

    await ledger.restart(at="2027-11-07T01:59:59-04:00")
    await worker.connect()
    assert await next_change(ledger, created) == ("rate", "11-07 06:00")
    await ledger.set_time("2027-11-07T01:00-05:00")
    assert days(await worker.drain()) == [2]
    await ledger.set_time("2027-11-08T00:00-05:00")
    assert days(await worker.drain()) == [3]
    assert await next_change(ledger, created) == ("rate", "11-08 05:30")


async def test_a_batch_never_crosses_a_skipped_partition_and_succeeds_or_fails_whole(each_ledger):
    ledger = each_ledger
    await ledger.apply(batchable=True, idempotent=True)
    worker = await ledger.worker()
    await ledger.backfill(6, 7)
    await worker.drain()

    created = await ledger.backfill(1, 8, batch_size=3)
    assert (created.total, created.partitions, created.skipped) == (3, 6, 2)
    assert await ledger.statuses(1, 5) == ["running"] * 3 + ["queued"] * 2
    jobs = await worker.drain(failing={4})
    assert [(job.logical_date.day, job.interval_end.day) for job in jobs] == [(1, 4), (4, 6), (8, 9)]
    assert await ledger.statuses(3, 6) == ["succeeded", "failed", "failed", "succeeded"]

    await ledger.backfill(5, reprocess_behavior="failed")
    await worker.drain()
    assert await ledger.statuses(4, 5) == ["failed", "succeeded"]
    audit = [row async for row in ledger.client.list_audit("orders", **november(2, 5))]
    assert [(row.logical_date.day, row.run_id, row.current) for row in audit] == [
        (2, 3, True),
        (3, 3, True),
        (4, 4, False),
        (5, 4, False),
        (5, 6, True),
    ]


async def test_batches_of_a_day_follow_local_days_in_both_directions(ledger):
    await ledger.apply(schedule="@hourly", timezone="America/New_York", batchable=True)
    for first, last, backwards, sizes in [
        ("2026-03-07T18:00", "2026-03-09T02:00", False, [6, 23, 3]),
        ("2026-10-31T18:00", "2026-11-02T02:00", True, [3, 25, 6]),
    ]:
        created = await ledger.client.create_backfill(
            "orders", from_date=first, to_date=last, batch_size="1d", run_backwards=backwards
        )
        assert [run.partitions for run in await ledger.runs(backfill_id=created.id)] == sizes


async def test_a_pipelines_defaults_apply_unless_the_request_replaces_them(ledger):
    async def options(**asked):
        [plan] = (await ledger.client.plan_backfill("orders", **november(1, 10), **asked)).plans
        return plan.stage_sizes, bool(plan.options.approve), plan.options.window or None

    defaults = {"stages": "1,3", "approve": True, "window": "22:00-06:00", "max_active_runs": 2}
    await ledger.apply(backfill=defaults)
    assert await options() == ([1, 3, 6], True, "22:00-06:00")
    assert await options(chunk=5, approve=False) == ([5, 5], False, "22:00-06:00")
    assert await options(stages="", window="") == ([10], False, None)

    worker = await ledger.worker(slots=9)
    await ledger.backfill(1, 10, stages="", window="")
    assert len(worker.held) == 2
    with pytest.raises(errors.InvalidOptions, match=r"pipeline orders, backfill.*batchable"):
        await ledger.apply(backfill={"batch_size": "1d"})


async def test_options_that_cannot_work_are_refused_by_name_and_record_nothing(ledger):
    await ledger.apply(depends_on_past=True)
    before = await ledger.client.get_checkpoint()
    for options, cause in [
        ({"stages": "1,3", "chunk": 2}, "--stages and --chunk"),
        ({"approve": True}, "--stages or --chunk"),
        ({"pause_between": "1h"}, "--stages or --chunk"),
        ({"chunk": 2, "pause_between": "a while"}, "--pause-between"),
        ({"run_backwards": True}, "depends_on_past"),
        ({"batch_size": 3}, "batchable = true"),
        ({"batch_size": "0"}, "--batch-size"),
        ({"verify_idempotent": True}, "digest"),
        ({"stale": True, "reprocess_behavior": "none"}, "--stale"),
        ({"stages": "1,0"}, "--stages"),
        ({"chunk": -1}, "--chunk"),
        ({"max_active_runs": 0}, "--max-active-runs"),
        ({"window": "22:00"}, "22:00-06:00"),
        ({"window": "22:00-22:00"}, "two different times"),
        ({"window": "25:00-06:00"}, "--window"),
        ({"rate": "60"}, "60/hour"),
        ({"rate": "0/hour"}, "--rate"),
        ({"rate": "5/fortnight"}, "--rate"),
    ]:
        with pytest.raises(errors.InvalidOptions, match=cause):
            await ledger.backfill(1, 9, **options)
    assert await ledger.client.get_checkpoint() == before


async def test_two_years_of_hours_run_by_night_in_stages_while_the_schedule_stays_on_time(ledger):
    """Each batch takes half an hour."""
    await ledger.apply(schedule="@hourly", batchable=True, max_active_runs=20)
    worker = await ledger.worker(slots=20)
    created = await ledger.client.create_backfill(
        "orders",
        from_date="2024-01-01",
        to_date="2025-12-31",
        run_backwards=True,
        batch_size="1d",
        window="22:00-06:00",
        stages="1,3,7",
        max_active_runs=16,
    )
    assert (created.partitions, created.total) == (17_544, 731)

    now, waves, batches, limit = datetime(2026, 12, 1, 12, tzinfo=UTC), [], [], 16
    while len(batches) < 731:
        now += timedelta(minutes=30 if worker.held else 60)
        await ledger.set_time(str(now))
        scheduled = [job for job in worker.held if job.grant.run_type == RUN_TYPE_SCHEDULED]
        assert [job.interval_end for job in scheduled] == ([] if now.minute else [now])
        for job in scheduled:
            await worker.finish(job)
        if limit == 16 and len(batches) > 365:
            await ledger.client.update_backfill(created.id, max_active_runs=(limit := 4))
        if ended := await worker.finish_all():
            waves.append(len(ended))
            batches += ended

    assert waves == [1, 3, 7, *[16] * 24, *[4] * 84]
    assert [job.logical_date for job in batches] == [
        datetime(2025, 12, 31, tzinfo=UTC) - timedelta(days=number) for number in range(731)
    ]
    runs = await ledger.runs()
    assert {run.started_at.hour for run in runs if run.backfill_id} == {22, 23, 0, 1, 2, 3, 4, 5}
    assert all(run.started_at == run.run_after for run in runs if not run.backfill_id)
    assert (await ledger.client.get_backfill(created.id)).state == "succeeded"
    assert (await ledger.client.count_partitions("orders")).succeeded == 17_544 + len(runs) - 731
