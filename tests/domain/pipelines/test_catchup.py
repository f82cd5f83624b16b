"""Which overdue intervals run: after a first apply, a pause, an outage and a change of schedule."""

from datetime import date, timedelta

import pytest

from run_ledger import errors
from run_ledger.v1.terms_pb2 import CATCHUP_ALL, CATCHUP_LATEST, CATCHUP_NONE
from tests.support.ledger import days, utc


async def skipped(ledger):
    events = await ledger.events("intervals_skipped")
    return [
        (event.details["start"].day, event.details["end"].day, event.details["reason"]) for event in events
    ]


@pytest.mark.parametrize(
    ("catchup", "on_apply", "on_resume", "after_outage", "passed_over"),
    [
        (CATCHUP_NONE, [], [], [19], [(5, 15, "pause"), (15, 19, "outage")]),
        (CATCHUP_LATEST, [3], [14], [19], [(5, 14, "pause"), (15, 19, "outage")]),
        (CATCHUP_ALL, [1, 2, 3], list(range(5, 15)), list(range(15, 20)), []),
    ],
)
async def test_catchup_follows_its_table(ledger, catchup, on_apply, on_resume, after_outage, passed_over):
    await ledger.restart(at="2027-11-04T12:00Z")
    change = await ledger.apply(start_date="2027-11-01", catchup=catchup)
    worker = await ledger.worker()
    assert (days(await worker.drain()), change.catchup_runs) == (on_apply, len(on_apply))
    await ledger.set_time("2027-11-05T00:00Z")
    assert days(await worker.drain()) == [4]

    await ledger.client.pause_pipeline("orders")
    await ledger.restart(at="2027-11-15T12:00Z")
    await worker.connect()
    assert await worker.drain() == []
    await ledger.client.resume_pipeline("orders")
    assert days(await worker.drain()) == on_resume

    ledger.crash()
    await ledger.restart(at="2027-11-20T12:00Z")
    await worker.connect()
    assert days(await worker.drain()) == after_outage
    assert await skipped(ledger) == passed_over
    partitions = ledger.client.list_partitions("orders", from_date="2027-11-05")
    assert [item.logical_date.day async for item in partitions if item.status == "missing"] == [
        day for day in range(5, 20) if day not in on_resume + after_outage
    ]


async def test_catchup_passes_over_what_was_backfilled_first(ledger):
    await ledger.set_time("2026-06-05T12:00Z")
    await ledger.apply(start_date="2026-01-01")
    await ledger.client.create_backfill("orders", from_date="2026-06-01", to_date="2026-06-02")
    worker = await ledger.worker(slots=16)
    await worker.finish()

    change = await ledger.apply(start_date="2026-01-01", catchup=CATCHUP_ALL)
    await worker.drain()
    caught_up = [run.logical_date.date() for run in await ledger.runs() if run.type == "scheduled"]
    january_to_may = [date(2026, 1, 1) + timedelta(days=number) for number in range(151)]
    assert caught_up == [*january_to_may, date(2026, 6, 3), date(2026, 6, 4)]
    assert change.catchup_runs == 153


async def test_two_years_of_catchup_keep_to_the_limit_and_their_order(ledger):
    await ledger.apply(start_date="2024-12-01", catchup=CATCHUP_ALL, max_active_runs=12)
    worker, started = await ledger.worker(slots=50), []
    while worker.held:
        assert len(worker.held) == min(12, 730 - len(started))
        started += [job.logical_date.date() for job in await worker.finish_all()]
    assert started == [date(2024, 12, 1) + timedelta(days=number) for number in range(730)]


async def test_a_crash_in_mid_catchup_neither_drops_nor_repeats_a_run(each_ledger):
    ledger = each_ledger
    await ledger.apply(schedule="@hourly", start_date="2026-12-01T12:00", catchup=CATCHUP_ALL)
    crashed = ledger.crash_when(lambda state: state.runs)
    ledger.clock.wall_us += 4_500 * 3_600_000_000
    assert await crashed < 4_500
    await ledger.restart()
    await ledger.restart()
    starts = [run.logical_date for run in await ledger.runs()]
    assert starts == [starts[0] + timedelta(hours=number) for number in range(4_500)]


async def test_a_pause_holds_scheduled_runs_but_not_backfills_which_never_move_the_cursor(ledger):
    await ledger.apply()
    await ledger.set_time("2026-12-02T00:00Z")
    await ledger.client.pause_pipeline("orders")
    await ledger.backfill(5, 6)
    worker = await ledger.worker()
    assert days(await worker.drain()) == [5, 6]
    await ledger.client.resume_pipeline("orders")
    assert days(await worker.drain()) == [1]
    await ledger.set_time("2026-12-03T00:00Z")
    assert days(await worker.drain()) == [2]


async def test_moving_partitions_that_have_history_needs_force_and_overlaps_count_as_reruns(each_ledger):
    ledger = each_ledger
    await ledger.apply(start_date="2026-11-29", catchup=CATCHUP_ALL)
    worker = await ledger.worker()
    await worker.drain()
    same = {"start_date": "2026-11-29", "catchup": CATCHUP_ALL}
    assert (await ledger.apply(schedule="0 0 * * *", **same)).warnings == []
    with pytest.raises(errors.ScheduleChanged):
        await ledger.apply(timezone="Asia/Jakarta", **same)
    with pytest.raises(errors.ScheduleChanged, match=r"(?s)2026-12-01 .*2026-12-01T06:00.*gap.*--force"):
        await ledger.apply(schedule="0 6 * * *", **same)

    change = await ledger.apply(schedule="0 6 * * *", force=True, **same)
    assert (change.catchup_runs, "gap" in change.warnings[0]) == (0, True)
    await ledger.restart(at="2026-12-02T06:00Z")
    await worker.connect()
    assert [utc(job.logical_date) for job in await worker.drain()] == ["12-01 06:00"]

    with pytest.raises(errors.NotIdempotent):
        await ledger.backfill(30)
    rerun = await ledger.backfill(30, force=True)
    assert [run.supersedes for run in await ledger.runs(backfill_id=rerun.id)] == [[2]]
    await worker.drain()
    assert [(utc(item.logical_date), item.status, item.retired) for item in await ledger.partitions(30)] == [
        ("11-30 00:00", "succeeded", True),
        ("11-30 06:00", "succeeded", False),
    ]


async def test_the_seam_tells_of_the_gap_that_catchup_leaves(ledger):
    await ledger.apply(catchup=CATCHUP_LATEST)
    worker = await ledger.worker()
    await worker.drain()
    change = await ledger.apply(schedule="@hourly", catchup=CATCHUP_LATEST, force=True)
    hours = [job.logical_date.hour for job in await worker.drain()]

    assert (hours, change.catchup_runs) == ([11], 1)
    assert "no gap" not in change.warnings[0]
    assert "2026-12-01T11:00" in change.warnings[0]


async def test_apply_says_which_intervals_a_shorter_delay_passes_over(ledger):
    await ledger.apply(delay="3d")
    change = await ledger.apply()
    assert days(await ledger.runs()) == [30]
    [warning] = change.warnings
    assert "--from-date 2026-11-28 --to-date 2026-11-29" in warning


async def test_a_backfill_keeps_its_partitions_when_the_schedule_changes_under_it(ledger):
    await ledger.apply(idempotent=True)
    created = await ledger.backfill(1, 3, max_failures=1)
    worker = await ledger.worker()
    await worker.fail()
    await ledger.apply(schedule="@hourly", idempotent=True, force=True)
    with pytest.raises(errors.AlreadyRunningBackfill):
        await ledger.backfill(2)

    await ledger.client.resume_backfill(created.id, retry_failed=True)
    jobs = [job for job in await worker.drain() if job.logical_date.month == 11]
    assert [(job.logical_date.day, job.interval_end.day) for job in jobs] == [(1, 2), (2, 3), (3, 4)]
