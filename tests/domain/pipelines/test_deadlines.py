"""Deadlines, late partitions and recoveries. The clock starts at noon on 1 December 2026."""

from dataclasses import replace

import pytest

from run_ledger import errors
from run_ledger_server.domain import limits
from run_ledger_server.domain.pipelines import deadlines
from tests.support.ledger import Ledger
from tests.support.steps import imported, leave, listed, work

FIRST = {"from_date": "2026-12-01", "to_date": "2026-12-01"}


async def late(ledger):
    """Each late partition's day of the month, with its key if it has one."""
    found = await listed(ledger.client.list_partitions("orders", late=True))
    assert (await ledger.client.get_pipeline("orders")).late == len(found)
    return [(item.key, item.logical_date.day) if item.key else item.logical_date.day for item in found]


async def announced(ledger):
    return [event.details["partitions"] for event in await ledger.events("partitions_late")]


async def recoveries(ledger):
    ends = await ledger.events("attempt_ended", "external_run_reported")
    return [event.run_id for event in ends if event.details["recovered"]]


def first_day(state="succeeded", **fields):
    return replace(imported(1, state=state), interval_start="2026-12-01", **fields)


async def test_a_partition_is_late_from_its_deadline_until_it_succeeds(ledger):
    await ledger.apply(deadline="6h", delay="1h")
    await ledger.set_time("2026-12-02T06:59:59Z")
    assert await late(ledger) == []
    await ledger.set_time("2026-12-02T07:00Z")
    assert await late(ledger) == [1]
    [partition] = await listed(ledger.client.list_partitions("orders"))
    assert (partition.status, partition.late) == ("queued", True)
    await work(ledger, "v1")
    assert (await late(ledger), await announced(ledger), await recoveries(ledger)) == ([], [1], [1])


async def test_a_success_in_time_is_never_late_even_if_a_rerun_fails_after_a_restart(ledger):
    await ledger.apply(deadline="6h", idempotent=True)
    await ledger.set_time("2026-12-02T00:00Z")
    await work(ledger, "v1")
    await ledger.set_time("2026-12-02T07:00Z")
    await ledger.client.create_backfill("orders", **FIRST, reprocess_behavior="completed")
    await (await ledger.worker()).drain(failing=[1])
    await ledger.restart()
    assert await announced(ledger) == []


async def test_a_partial_run_does_not_meet_the_deadline(ledger):
    await ledger.apply(deadline="6h", idempotent=True)
    await ledger.client.trigger_run("orders")
    await work(ledger, "v1")
    await ledger.set_time("2026-12-02T06:00Z")
    assert await late(ledger) == [1]


async def test_each_is_announced_once_across_a_crash_and_an_outage(database_url):
    async with Ledger(database_url) as ledger:
        await ledger.apply(deadline="6h")
        await ledger.set_time("2026-12-02T06:00Z")
        ledger.crash()
        await ledger.restart()
        await ledger.restart(at="2026-12-05T07:00Z")
        await ledger.restart()
        assert (await announced(ledger), await late(ledger)) == ([1, 3], [1, 2, 3, 4])


async def test_a_new_deadline_says_nothing_of_years_of_missing_history(ledger):
    await ledger.apply(start_date="2020-01-01")
    await ledger.set_time("2026-12-04T03:00Z")
    await ledger.apply(start_date="2020-01-01", deadline="6h")
    assert await announced(ledger) == []
    await ledger.set_time("2026-12-04T06:00Z")
    assert await late(ledger) == [3]


async def test_a_new_pipeline_owes_nothing_that_fell_due_before_it_and_has_no_run(ledger):
    await ledger.apply(start_date="2020-01-01", deadline="18h")
    await ledger.set_time("2026-12-02T18:00Z")
    assert await late(ledger) == [1]


async def test_a_paused_pipeline_is_late_and_says_which_event_is_the_first_of_its_pause(ledger):
    await ledger.apply(deadline="6h")
    for days in ((2, 3), (4,)):
        await ledger.client.pause_pipeline("orders")
        for day in days:
            await ledger.set_time(f"2026-12-0{day}T06:00Z")
        await ledger.client.resume_pipeline("orders")
    facts = [event.details for event in await ledger.events("partitions_late")]
    assert [(fact["paused"], fact["same_pause"]) for fact in facts] == [
        (True, False),
        (True, True),
        (True, False),
    ]
    assert await late(ledger) == [1, 2, 3]


async def test_an_external_pipeline_is_late_until_a_success_is_reported(ledger):
    await ledger.apply(deadline="6h", external=True)
    await ledger.set_time("2026-12-02T06:00Z")
    assert [item.late for item in await listed(ledger.client.list_partitions("orders"))] == [True]
    await ledger.client.report_runs([first_day("failed")])
    assert await late(ledger) == [1]
    await ledger.client.report_runs([first_day(attempt=2)])
    await ledger.client.report_runs([first_day(attempt=2, worker="told again")])
    assert (await late(ledger), await recoveries(ledger)) == ([], [2])


async def test_a_reported_success_that_wrote_nothing_leaves_it_late(ledger):
    await ledger.apply(deadline="6h", external=True)
    await ledger.set_time("2026-12-02T06:00Z")
    await ledger.client.report_runs([first_day(wrote="nothing")])
    assert (await late(ledger), await recoveries(ledger)) == ([1], [])
    assert (await ledger.client.get_pipeline("orders")).last_success_at is None


@pytest.mark.parametrize("external", [False, True])
async def test_a_retired_pipeline_is_never_late_and_owes_nothing_when_it_comes_back(ledger, external):
    await ledger.apply(deadline="6h", external=external)
    await ledger.set_time("2026-12-02T06:00Z")
    await ledger.client.retire_pipeline("orders")
    await ledger.set_time("2026-12-09T07:00Z")
    assert (await late(ledger), await announced(ledger)) == ([], [1])
    await ledger.apply(deadline="6h", external=external)
    await ledger.set_time("2026-12-10T06:00Z")
    assert (await late(ledger), await announced(ledger)) == ([9], [1, 1])


async def test_lateness_follows_a_rename(ledger):
    await ledger.apply("sales", deadline="6h")
    await ledger.set_time("2026-12-02T06:00Z")
    await ledger.apply(deadline="6h", renamed_from="sales")
    await ledger.restart(at="2026-12-03T06:00Z")
    assert (await late(ledger), await announced(ledger)) == ([1, 2], [1, 1])


async def test_a_pipeline_that_was_only_backfilled_is_never_late(ledger):
    await ledger.apply(deadline="6h", backfill_only=True)
    await ledger.set_time("2026-12-09T06:00Z")
    assert await ledger.events("partitions_late", "deadlines_checked") == []


async def test_nothing_is_late_outside_the_pipelines_dates_or_on_an_excluded_day(ledger):
    await ledger.apply(deadline="6h", start_date="2026-12-03", end_date="2026-12-06", exclude=["2026-12-05"])
    await ledger.set_time("2026-12-20T00:00Z")
    assert await late(ledger) == [3, 4, 6]


@pytest.mark.parametrize(("status", "recovered"), [("succeeded", [1]), ("failed", [])])
async def test_a_mark_ends_lateness(ledger, status, recovered):
    await ledger.apply(deadline="6h", external=True)
    await ledger.set_time("2026-12-02T06:00Z")
    await ledger.client.mark_partitions("orders", **FIRST, status=status, reason="the source was down")
    assert (await late(ledger), await recoveries(ledger)) == ([], recovered)


async def test_removing_the_deadline_forgets_what_was_late(ledger):
    await ledger.apply(deadline="6h")
    await ledger.set_time("2026-12-02T06:00Z")
    await ledger.apply()
    await ledger.set_time("2026-12-05T07:00Z")
    await ledger.apply(deadline="6h")
    assert (await late(ledger), await announced(ledger)) == ([], [1])


async def test_checks_go_on_after_a_clock_that_was_far_ahead_is_put_right(ledger):
    await ledger.apply(deadline="6h", external=True)
    await ledger.set_time("2027-12-01T12:00Z")
    await ledger.set_time("2026-12-01T13:00Z")
    assert await late(ledger) == []
    await ledger.set_time("2026-12-02T06:00Z")
    assert await late(ledger) == [1]


async def test_each_key_is_late_by_itself_and_only_while_it_is_live(ledger):
    await ledger.apply(deadline="6h", keys=["acme", "globex", "leaves"])
    await ledger.set_time("2026-12-02T00:00Z")
    worker = await ledger.worker(keyed=True)
    await worker.finish()
    await leave(worker)
    await ledger.apply(deadline="6h", keys=["acme", "globex", "leaves", "new"])
    await ledger.set_time("2026-12-02T06:00Z")
    assert await late(ledger) == [("globex", 1), ("leaves", 1)]
    await ledger.apply(deadline="6h", keys=["acme", "globex", "new"])
    await ledger.set_time("2026-12-03T06:00Z")
    assert await late(ledger) == [("acme", 2), ("globex", 1), ("globex", 2), ("new", 2)]


async def test_ten_thousand_late_keys_are_one_event_and_other_commits_look_at_none(ledger, monkeypatch):
    await ledger.apply(deadline="6h", external=True, keys=[f"tenant-{n}" for n in range(10_000)])
    looks, lacking = [], deadlines._lacking
    monkeypatch.setattr(deadlines, "_lacking", lambda *given: looks.append(1) or lacking(*given))
    await ledger.set_time("2026-12-02T01:00Z")
    await ledger.client.report_runs([first_day(key="tenant-7")])
    assert not looks
    await ledger.set_time("2026-12-02T06:00Z")
    await ledger.client.report_runs([first_day(key="tenant-8", external_id="other")])
    assert (await announced(ledger), len(looks)) == ([9_999], 10_000)
    assert (await ledger.client.get_pipeline("orders")).late == 9_998


async def test_keys_that_would_not_fit_in_a_message_are_spread_over_events(ledger, monkeypatch):
    await ledger.apply(deadline="6h", external=True, keys=[letter * 600 for letter in "abcde"])
    monkeypatch.setattr(limits, "PAGE_BYTES", 1000)
    await ledger.set_time("2026-12-02T06:00Z")
    assert await announced(ledger) == [2, 2, 1]


async def test_a_success_is_a_recovery_only_where_a_run_failed_for_good(ledger):
    await ledger.apply(retries=1, idempotent=True)
    worker = await ledger.worker()
    for day, outcomes in ((1, "FS"), (2, "FF"), (3, "S"), (2, "FS"), (2, "S")):
        await ledger.backfill(day, reprocess_behavior="completed")
        for outcome in outcomes:
            await (worker.fail() if outcome == "F" else worker.finish())
            await ledger.settle()
    assert await recoveries(ledger) == [4]


async def test_without_partitions_the_next_success_is_the_recovery(ledger):
    await ledger.apply(schedule="")
    worker = await ledger.worker()
    for end in (worker.finish, worker.fail, worker.finish, worker.finish):
        await ledger.client.trigger_run("orders")
        await ledger.settle()
        await end()
    assert await recoveries(ledger) == [3]


@pytest.mark.parametrize(
    ("definition", "cause"),
    [
        ({"deadline": "0s"}, "deadline must be longer than 0"),
        ({"deadline": "soon"}, "orders, deadline: "),
        ({"deadline": "6h", "schedule": ""}, "deadline needs partitions"),
        ({"deadline": "6h", "schedule": "", "keys": ["a"]}, "deadline needs a schedule"),
    ],
)
async def test_a_deadline_that_cannot_hold_is_refused(ledger, definition, cause):
    with pytest.raises(errors.InvalidRequest, match=cause):
        await ledger.apply(**definition)


async def test_lateness_is_not_listed_for_the_past(ledger):
    await ledger.apply(deadline="6h")
    with pytest.raises(errors.InvalidRequest, match="late now"):
        await listed(ledger.client.list_partitions("orders", late=True, as_of_position=1))
