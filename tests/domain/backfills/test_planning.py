"""Which partitions a request runs, and which requests are refused."""

import asyncio
from datetime import timedelta

import pytest

from run_ledger import errors
from run_ledger_server.domain.backfills import requests
from tests.support.ledger import days, november, utc


async def decisions(ledger, **arguments):
    dry_run = await ledger.client.plan_backfill("orders", list_partitions=True, **arguments)
    return {partition.logical_date.day: partition.decision for partition in dry_run.partitions}


@pytest.mark.parametrize(
    ("behavior", "failed", "succeeded"),
    [
        (None, "already_exists", "already_exists"),
        ("none", "already_exists", "already_exists"),
        ("failed", "run", "already_exists"),
        ("completed", "run", "run"),
    ],
)
async def test_the_dry_run_and_the_real_one_follow_the_reprocess_table(ledger, behavior, failed, succeeded):
    await ledger.apply(idempotent=True)
    worker = await ledger.worker()
    await ledger.backfill(27, 28)
    await worker.drain(failing={27})
    for day in (29, 30):
        await ledger.client.trigger_run("orders", logical_date=f"2026-11-{day}")
    assert await ledger.statuses(26, 30) == ["missing", "failed", "succeeded", "running", "queued"]
    request = {"from_date": "2026-11-26", "to_date": "2026-12-01", "reprocess_behavior": behavior}
    table = {26: "run", 27: failed, 28: succeeded, 29: "in_flight", 30: "in_flight", 1: "not_due"}

    before = await ledger.client.get_checkpoint()
    assert await decisions(ledger, **request) == table
    assert await ledger.client.get_checkpoint() == before

    created = await ledger.client.create_backfill("orders", **request)
    runs = await ledger.runs(backfill_id=created.id)
    assert days(runs) == [day for day, decision in table.items() if decision == "run"]
    assert created.total + created.skipped == 6
    assert [run.supersedes for run in runs] == [[], [1], [2]][: len(runs)]


async def test_a_plan_with_nothing_to_run_creates_nothing_and_names_the_flag_that_would(ledger):
    await ledger.apply()
    await ledger.backfill(1, 3)
    await (await ledger.worker()).drain(failing={2})

    for day, flag in [(1, "--reprocess-behavior completed"), (2, "--reprocess-behavior failed")]:
        created = await ledger.backfill(day)
        assert (created.id, created.state, created.total, created.skipped) == (None, "succeeded", 0, 1)
        assert flag in created.plans[0].groups[0].advice
    assert len(await ledger.events("backfill_created")) == 1


async def test_dates_are_read_in_the_pipelines_zone_and_include_both_ends(ledger, monkeypatch):
    monkeypatch.setenv("TZ", "America/Los_Angeles")
    await ledger.apply()
    assert list(await decisions(ledger, **november(1, 4))) == [1, 2, 3, 4]
    await ledger.backfill(1, 4)
    assert [run.name for run in await ledger.runs()] == [
        f"backfill__2026-11-0{day}T00:00:00+00:00" for day in (1, 2, 3, 4)
    ]

    await ledger.apply("saigon", schedule="0 2 * * *", timezone="Asia/Ho_Chi_Minh", start_date="2026-06-01")
    await ledger.client.create_backfill("saigon", from_date="2026-03-01", to_date="2026-03-07")
    jobs = await (await ledger.worker("saigon")).drain()
    assert days(jobs) == [1, 2, 3, 4, 5, 6, 7]
    assert utc(jobs[0].logical_date) == "02-28 19:00"

    await ledger.apply("hourly", schedule="@hourly")
    assert (await ledger.backfill(1, 2, "hourly")).total == 48


async def test_a_bad_range_is_refused_and_records_nothing(ledger):
    await ledger.apply()
    await ledger.apply("minutely", schedule="* * * * *")
    await ledger.apply("weekly", schedule="@weekly")
    before = await ledger.client.get_checkpoint()
    for pipeline, first, last, error, cause in [
        ("orders", "2026-11-03", "2026-11-01", errors.InvalidRange, "is after"),
        ("orders", "2026-12-02", "2026-12-09", errors.InvalidRange, "future"),
        ("orders", "2026-11-01", None, errors.InvalidRange, "--to-date"),
        ("orders", "01/02/2026", "2026-11-01", errors.InvalidDate, "01/02/2026"),
        ("weekly", "2026-11-02", "2026-11-03", errors.InvalidRange, "2026-11-01 and 2026-11-08"),
        ("minutely", "2024-01-01", "2026-01-01", errors.LimitExceeded, "1,000,000"),
        ("order", "2026-11-01", "2026-11-01", errors.UnknownPipeline, "Did you mean orders"),
    ]:
        for ask in (ledger.client.plan_backfill, ledger.client.create_backfill):
            with pytest.raises(error, match=cause):
                await ask(pipeline, from_date=first, to_date=last)
    assert await ledger.client.get_checkpoint() == before


async def test_a_rerun_needs_an_idempotent_pipeline_or_force_which_is_recorded(ledger):
    await ledger.apply()
    worker = await ledger.worker()
    await ledger.backfill(1, 2)
    await worker.drain(failing={2})

    for behavior in ("failed", "completed"):
        dry_run = await ledger.client.plan_backfill("orders", **november(1, 3), reprocess_behavior=behavior)
        with pytest.raises(errors.NotIdempotent, match="--force") as refusal:
            await ledger.backfill(1, 3, reprocess_behavior=behavior)
        assert dry_run.refusal == refusal.value.describe()
    assert not (await ledger.backfill(3, reprocess_behavior="completed")).forced

    assert (await ledger.backfill(1, reprocess_behavior="completed", force=True, reason="cleared")).forced
    await worker.drain()
    audit = [row async for row in ledger.client.list_audit("orders", **november(1))]
    assert [(row.forced, row.reason) for row in audit] == [(False, None), (True, "cleared")]


async def test_side_effects_need_their_own_flag_which_force_does_not_replace(ledger):
    await ledger.apply(side_effects=["emails customers"], idempotent=True)
    dry_run = await ledger.client.plan_backfill("orders", **november(1, 3))
    assert dry_run.refusal.startswith("HasSideEffects")
    assert dry_run.plans[0].side_effects == ["emails customers"]
    with pytest.raises(errors.HasSideEffects, match=r"(?s)emails customers.*--allow-side-effects"):
        await ledger.backfill(1, 3, force=True)
    assert (await ledger.backfill(1, 3, allow_side_effects=True)).total == 3


async def test_only_partitions_that_another_backfill_has_yet_to_finish_are_refused(ledger):
    def span(first, last):
        return {"from_date": f"2026-{first}", "to_date": f"2026-{last}", "reprocess_behavior": "completed"}

    await ledger.apply(idempotent=True)
    create = ledger.client.create_backfill
    hundred = await create("orders", **span("01-01", "04-10"))
    await (await ledger.worker()).finish()

    assert (await create("orders", **span("07-19", "07-21"))).total == 3
    with pytest.raises(errors.AlreadyRunningBackfill) as refusal:
        await create("orders", **span("04-09", "04-11"))
    assert f"backfill {hundred.id} of orders covers 2026-01-01 to 2026-04-10 (1 of 100 done)" in str(
        refusal.value
    )
    dry_run = await ledger.client.plan_backfill("orders", **span("04-09", "04-11"))
    assert dry_run.refusal == refusal.value.describe()
    assert (await create("orders", **span("01-01", "01-01"))).total == 1


async def test_backwards_starts_with_the_newest(ledger):
    await ledger.apply()
    await ledger.backfill(3)
    worker = await ledger.worker()
    await worker.drain()
    assert list(await decisions(ledger, **november(1, 5), run_backwards=True)) == [5, 4, 3, 2, 1]
    await ledger.backfill(1, 5, run_backwards=True)
    assert days(await worker.drain()) == [5, 4, 2, 1]


async def test_failed_days_that_are_retried_later_keep_their_intervals(ledger):
    await ledger.set_time("2026-03-17T12:00Z")
    await ledger.apply(idempotent=True)
    worker = await ledger.worker()
    for day in range(18, 26):
        await ledger.set_time(f"2026-03-{day}T00:00Z")
        await worker.drain(failing={18, 19, 20, 21})

    await ledger.client.create_backfill(
        "orders", from_date="2026-03-17", to_date="2026-03-25", reprocess_behavior="failed"
    )
    assert [(utc(job.logical_date), utc(job.interval_end)) for job in await worker.drain()] == [
        (f"03-{day} 00:00", f"03-{day + 1} 00:00") for day in (18, 19, 20, 21)
    ]


async def test_a_large_dry_run_gives_ranges_stages_and_the_versions_that_it_overwrites(ledger):
    await ledger.apply(schedule="@hourly", idempotent=True)
    for day, version in [(1, "v1"), (3, "v2")]:
        worker = await ledger.worker(version=version, slots=10)
        await ledger.backfill(day)
        await worker.drain(failing={3})
        await worker.disconnect()
    await ledger.client.cancel_backfill(2)
    failed = len(await ledger.runs(states="failed"))

    dry_run = await ledger.client.plan_backfill(
        "orders", from_date="2025-01-01", to_date="2026-12-01", reprocess_behavior="failed", stages="1,3,7"
    )
    [plan] = dry_run.plans
    assert {
        group.decision: [(utc(span.first), utc(span.last)) for span in group.ranges] for group in plan.groups
    } == {
        "run": [("01-01 00:00", "10-31 23:00"), ("11-02 00:00", "12-01 11:00")],
        "already_exists": [("11-01 00:00", "11-01 23:00")],
        "not_due": [("12-01 12:00", "12-01 23:00")],
    }
    assert (plan.runs, plan.reruns) == (700 * 24 - 24 - 12, failed)
    assert plan.stage_sizes == [1, 3, 7, plan.runs - 11]
    assert [(share.code_version, share.partitions) for share in plan.overwrites] == [("v2", failed)]


async def test_the_estimate_follows_past_runs_limits_rates_rests_and_windows(ledger):
    async def hours(**options):
        dry_run = await ledger.client.plan_backfill("orders", **november(11, 30), **options)
        return dry_run.plans[0].duration and dry_run.plans[0].duration / timedelta(hours=1)

    await ledger.apply(backfill_only=True, batchable=True)
    assert await hours() is None
    worker = await ledger.worker(slots=5)
    await ledger.backfill(1)
    await ledger.set_time("2026-12-01T13:00Z")
    await worker.finish()

    assert await hours() == 4
    assert await hours(max_active_runs=2) == 10
    assert await hours(max_active_runs=2, batch_size=5) == 10
    assert await hours(rate="1/hour") == 20
    assert await hours(max_active_runs=1, chunk=10, pause_between="3h") == 23
    assert await hours(max_active_runs=2, window="22:00-06:00") == 9 + 8 + 16 + 2
    assert await hours(window="22:00-02:00") == 9 + 4
    assert await hours(window="12:00-15:00") == 2 + 21 + 2

    created = await ledger.backfill(11, 30, max_active_runs=1)
    assert created.remaining == timedelta(hours=20)
    await ledger.set_time("2026-12-01T14:00Z")
    await worker.finish()
    assert (await ledger.client.get_backfill(created.id)).remaining == timedelta(hours=19)


async def test_a_plan_starts_again_if_the_schedule_changes_while_it_reads(ledger, monkeypatch):
    await ledger.apply(schedule="@hourly", idempotent=True)
    pipeline, reading = ledger.writer.state.pipelines["orders"], asyncio.Event()
    hourly, with_fingerprints = pipeline.config, requests.with_fingerprints

    def read_slowly(*arguments):
        reading.set()
        while pipeline.config is hourly:
            yield None
        return (yield from with_fingerprints(*arguments))

    monkeypatch.setattr(requests, "with_fingerprints", read_slowly)
    await ledger.worker()
    hours = {"from_date": "2026-11-01T00:00", "to_date": "2026-11-02T05:00"}
    planning = asyncio.ensure_future(decisions(ledger, **hours, produced_by="v1"))
    await reading.wait()
    await ledger.apply(schedule="@daily", idempotent=True, force=True)
    async with asyncio.timeout(30):
        assert await planning == {1: "not_selected", 2: "not_selected"}
