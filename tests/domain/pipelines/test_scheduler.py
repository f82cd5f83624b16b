"""When scheduled runs fall due, whatever the clock does."""

from itertools import pairwise

import pytest

from run_ledger import errors
from run_ledger.models import PipelineDefinition
from tests.support.ledger import days, utc


def intervals(runs):
    return [(utc(run.interval_start), utc(run.interval_end)) for run in runs]


async def test_a_run_falls_due_at_the_end_of_its_interval_plus_the_delay(ledger):
    await ledger.apply(timezone="Asia/Ho_Chi_Minh", delay="2h", params_json='{"region": "south"}')
    upcoming = (await ledger.client.get_pipeline("orders")).next_runs
    assert [utc(run.run_after) for run in upcoming[:2]] == ["12-01 19:00", "12-02 19:00"]

    await ledger.set_time("2026-12-02T01:59:59+07:00")
    assert not await ledger.runs()
    assert (
        await ledger.client.create_backfill("orders", from_date="20261201", to_date="20261201")
    ).id is None
    await ledger.set_time("2026-12-02T02:00+07:00")
    [run] = await ledger.runs()
    assert (run.name, run.params) == ("scheduled__2026-11-30T17:00:00+00:00", {"region": "south"})
    assert (utc(run.interval_end), utc(run.run_after)) == ("12-01 17:00", "12-01 19:00")


async def test_start_and_end_dates_bound_the_logical_dates_and_anchor_a_duration(ledger):
    await ledger.apply(start_date="2026-12-03", end_date="2026-12-04")
    await ledger.apply("slow", schedule="PT30H", start_date="2026-12-01T03:00")
    for day in range(2, 8):
        await ledger.set_time(f"2026-12-{day:02}T00:00Z")
    assert days(await ledger.runs()) == [3, 4]
    assert (await ledger.client.get_pipeline("orders")).next_runs == []

    await ledger.backfill(29, 30, "slow")
    starts = sorted(utc(run.interval_start) for run in await ledger.runs("slow"))
    assert starts == ["11-29 21:00", "12-01 03:00", "12-02 09:00", "12-03 15:00", "12-04 21:00"]


async def test_a_skipped_wall_time_moves_forward_and_a_repeated_one_ticks_on_its_second_pass(ledger):
    new_york = {"timezone": "America/New_York"}
    await ledger.set_time("2024-03-09T12:00Z")
    await ledger.apply("spring", schedule="0 2 * * *", end_date="2024-03-10", **new_york)
    for now, runs in [("10T06:59", 0), ("10T07:00", 1), ("11T05:59", 1), ("11T06:00", 2)]:
        await ledger.set_time(f"2024-03-{now}Z")
        assert len(await ledger.runs("spring")) == runs
    assert intervals(await ledger.runs("spring")) == [
        ("03-09 07:00", "03-10 07:00"),
        ("03-10 07:00", "03-11 06:00"),
    ]

    await ledger.set_time("2024-11-03T05:00Z")
    await ledger.apply("autumn", schedule="30 1 * * *", **new_york)
    await ledger.apply("hourly", schedule="30 * * * *", **new_york)
    for hour in (5, 6, 7):
        await ledger.set_time(f"2024-11-03T0{hour}:30Z")
    assert [utc(run.created_at) for run in await ledger.runs("autumn")] == ["11-03 06:30"]
    assert len(await ledger.runs("hourly")) == 3


async def test_a_clock_that_steps_back_repeats_no_run_and_the_logs_time_never_falls(ledger):
    await ledger.apply(schedule="@hourly")
    worker = await ledger.worker()
    for time in ("13:00", "14:00", "12:30", "13:00", "14:00", "15:00"):
        await ledger.set_time(f"2026-12-01T{time}Z")
        await worker.drain()
        if time == "12:30":
            await ledger.restart()
            await worker.connect()
    assert [run.logical_date.hour for run in await ledger.runs()] == [12, 13, 14]
    times = [event.time for event in await ledger.events()]
    assert times == sorted(times)


async def test_a_clock_that_was_wrongly_far_ahead_costs_no_lease_and_does_not_silence_the_schedule(ledger):
    await ledger.apply()
    await ledger.backfill(1, 3, rate="1/minute")
    worker = await ledger.worker()
    await ledger.set_time("2027-06-20T12:00Z")
    await ledger.set_time("2026-12-01T12:01Z")
    assert days(await worker.drain()) == [1, 19, 2]

    await ledger.set_time("2026-12-02T00:00Z")
    assert sorted(days(await worker.drain())) == [1, 3]


async def test_once_runs_once_and_no_schedule_runs_only_when_triggered(ledger):
    await ledger.apply("once", schedule="@once", start_date="2026-12-02")
    await ledger.apply("manual", schedule="")
    worker = await ledger.worker("once", "manual")
    assert await worker.drain() == []
    await ledger.set_time("2026-12-02T00:00Z")
    assert len(await worker.drain(failing={2})) == 1

    await ledger.apply("once", schedule="@once", start_date="2026-12-02", retries=1)
    await ledger.restart(at="2027-01-01T00:00Z")
    assert [run.pipeline for run in await ledger.runs(None)] == ["once"]

    await ledger.apply("continuous", schedule="@continuous")
    for name in ("once", "manual", "continuous"):
        with pytest.raises(errors.InvalidState, match=f"runs trigger {name}"):
            await ledger.backfill(1, pipeline=name)


async def test_continuous_starts_when_the_last_run_ends_and_its_intervals_tile(ledger):
    await ledger.apply(schedule="@continuous", start_date="2026-12-01")
    worker = await ledger.worker(slots=3)
    await ledger.set_time("2026-12-01T12:10Z")
    assert len(worker.held) == 1
    await worker.fail()
    await ledger.settle()
    await ledger.restart(at="2026-12-01T12:25Z")
    await worker.connect()
    await worker.drain()

    await ledger.client.pause_pipeline("orders")
    await ledger.set_time("2026-12-01T15:00Z")
    await ledger.client.resume_pipeline("orders")
    await ledger.settle()
    edges = ["12-01 00:00", "12-01 12:00", "12-01 12:10", "12-01 12:25", "12-01 15:00"]
    assert intervals(await ledger.runs()) == list(pairwise(edges))


async def test_a_trigger_of_no_partition_leaves_them_alone_and_adds_to_the_default_parameters(ledger):
    await ledger.apply(params_json='{"region": "south", "rows": 1}')
    await ledger.client.pause_pipeline("orders")
    run = await ledger.client.trigger_run("orders", no_partition=True, params={"rows": 5}, reason="a look")
    await ledger.client.trigger_run("orders", no_partition=True)
    assert (run.name, run.reason) == ("manual__2026-12-01T12:00:00+00:00", "a look")

    first, _ = await (await ledger.worker()).drain()
    assert first.grant.params_json == '{"region": "south", "rows": 5}'
    assert (await ledger.client.count_partitions("orders")).succeeded == 0
    await ledger.client.resume_pipeline("orders")
    await ledger.set_time("2026-12-02T00:00Z")
    assert days(await ledger.runs(states="running")) == [1]


async def test_a_trigger_with_a_logical_date_meets_a_backfills_guards(ledger):
    async def trigger(date, **flags):
        return await ledger.client.trigger_run("orders", logical_date=date, **flags)

    await ledger.apply(side_effects=["emails"])
    await ledger.backfill(2, allow_side_effects=True)
    with pytest.raises(errors.HasSideEffects):
        await trigger("2026-11-01")
    first = await trigger("2026-11-01", allow_side_effects=True)
    for date, error in [
        ("2026-11-01", errors.InvalidState),
        ("2026-11-02", errors.AlreadyRunningBackfill),
        ("2026-11-03T10:00", errors.InvalidRange),
        ("2026-12-02", errors.InvalidRange),
    ]:
        with pytest.raises(error):
            await trigger(date, allow_side_effects=True, force=True)

    await (await ledger.worker()).drain()
    assert await ledger.statuses(1) == ["succeeded"]
    with pytest.raises(errors.NotIdempotent):
        await trigger("2026-11-01", allow_side_effects=True)
    assert (await trigger("2026-11-01", allow_side_effects=True, force=True)).supersedes == [first.id]


async def test_a_bad_pipeline_is_refused_by_name_and_the_recorded_ones_go_on(ledger):
    await ledger.apply()
    for bad in [
        {"schedule": "61 * * * *"},
        {"schedule": "@daily", "timezone": "Asia/Djakarta"},
        {"schedule": "@daily", "catchup": "all"},
        {"schedule": "@daily", "lookback": "2d"},
        {"schedule": "@daily", "start_date": "2026-02-01", "end_date": "2026-01-01"},
        {"schedule": "@daily", "upstream": ["order"]},
        {"schedule": "@daily", "upstream": ["broken"]},
        {"schedule": "@once", "depends_on_past": True},
    ]:
        with pytest.raises(errors.InvalidRequest, match="broken"):
            await ledger.client.apply_pipelines(
                [PipelineDefinition("orders", "@hourly"), PipelineDefinition("broken", **bad)]
            )
    await ledger.set_time("2026-12-02T00:00Z")
    assert intervals(await ledger.runs(None)) == [("12-01 00:00", "12-02 00:00")]


async def test_apply_says_what_changed_and_warns_of_uneven_intervals_that_ds_would_lose(ledger):
    assert (
        await ledger.apply(schedule="0 2 * * *", timezone="Europe/Rome", reads_only_ds=True)
    ).warnings == []
    change = await ledger.apply(schedule="0 2 * * 1-5", timezone="Europe/Rome", reads_only_ds=True)
    assert (change.action, change.differences) == ("updated", ["schedule: 0 2 * * * -> 0 2 * * 1-5"])
    assert "uneven" in change.warnings[0]
    assert "repeats the day" in (await ledger.apply("hours", schedule="1h", reads_only_ds=True)).warnings[0]
    assert (await ledger.apply(schedule="0 2 * * 1-5", timezone="Europe/Rome")).warnings == []


async def test_waiting_for_many_schedules_reads_no_database_and_each_then_gets_one_run(ledger, monkeypatch):
    await ledger.client.apply_pipelines(PipelineDefinition(f"p{number}", "@daily") for number in range(2_000))
    await ledger.settle()
    with monkeypatch.context() as patch:
        patch.setattr(ledger.writer.database, "read", None)
        await ledger.set_time("2026-12-01T23:59:59Z")
        await ledger.set_time("2026-12-02T00:00Z")
    runs = await ledger.runs(None)
    assert len(runs) == len({run.pipeline for run in runs}) == 2_000


@pytest.mark.parametrize(
    ("typed", "hint"), [("PST", "IANA name"), ("GMT+7", "IANA name"), ("Asia/Tokio", "Asia/Tokyo")]
)
async def test_an_unknown_zone_is_never_corrected_to_another_time(ledger, typed, hint):
    with pytest.raises(errors.InvalidSchedule, match=hint):
        await ledger.apply(timezone=typed)
