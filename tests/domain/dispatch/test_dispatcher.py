"""Who starts next, and what each queued run says that it waits for."""

import pytest

from run_ledger.v1.terms_pb2 import CATCHUP_ALL, OUTCOME_STOPPED, RUN_TYPE_BACKFILL
from tests.support.ledger import days, utc


@pytest.mark.parametrize(("slots", "limit"), [(4, 16), (16, 4)])
async def test_scheduled_runs_go_first_and_a_backfill_gets_one_start_in_five(ledger, slots, limit):
    await ledger.apply(
        schedule="@hourly", start_date="2026-11-20", catchup=CATCHUP_ALL, max_active_runs=limit
    )
    await ledger.client.create_backfill("orders", from_date="2026-01-01", to_date="2026-02-11T15:00")
    worker = await ledger.worker(slots=slots)
    turns = [(await worker.finish()).grant.run_type == RUN_TYPE_BACKFILL for _ in range(40)]
    assert turns == [False, False, False, False, True] * 8


async def test_a_new_run_takes_the_next_slot_from_backfills_which_take_turns(ledger):
    await ledger.apply()
    await ledger.apply("other", schedule="@daily", backfill_only=True)
    await ledger.backfill(11, 13)
    await ledger.backfill(14, 16)
    await ledger.backfill(21, 23, "other")
    worker = await ledger.worker("orders", "other")
    await ledger.set_time("2026-12-02T00:00Z")
    await ledger.client.trigger_run("other", no_partition=True)
    first, *priority_lanes = started = days(await worker.drain())
    assert sorted(priority_lanes[:2]) == [1, 2]
    turns = [first, *started[3:]]
    assert [sorted(turns[at : at + 3]) for at in (0, 3, 6)] == [[11, 14, 21], [12, 15, 22], [13, 16, 23]]


async def test_workers_on_different_code_share_a_pipelines_limit_between_their_backfills(ledger):
    await ledger.apply(max_active_runs=1)
    old, new = await ledger.worker(version="v1"), await ledger.worker(version="v2")
    await ledger.backfill(1, 10, code_version="v1")
    await ledger.backfill(11, 20, code_version="v2")
    started = []
    for _ in range(6):
        await ledger.settle()
        started.append(await (old if old.held else new).finish())
    assert {11, 12} <= set(days(started))


async def test_each_hold_is_named_for_a_run_and_summed_up_for_its_backfill(ledger):
    async def held(kind, words, until=None):
        """Check the second run, and give the summary."""
        await ledger.settle()
        hold = await ledger.why(2)
        assert (hold.kind, hold.until and utc(hold.until)) == (kind, until)
        assert words in hold.message
        backfill = await client.get_backfill(1)
        assert sum(each.runs for each in backfill.holds) == backfill.counts.queued
        assert hold.message in [each.message for each in backfill.holds]
        return {each.kind: each.runs for each in backfill.holds}

    client = ledger.client
    await ledger.apply()
    await ledger.backfill(1, 9, stages="4")
    assert await held("no_worker", "none that runs orders") == {"no_worker": 4, "stage": 5}
    assert (await ledger.why(5)).message == "waits for stage 1 to succeed"

    await ledger.worker()
    assert await ledger.why(1) is None
    assert await held("workers_busy", "free worker slot") == {"workers_busy": 3, "stage": 5}
    await client.update_backfill(1, code_version="v9")
    await held("no_worker", "version v9")
    await client.update_backfill(1, code_version="", max_active_runs=1)
    await held("backfill_limit", "max_active_runs of 1")
    await client.update_backfill(1, max_active_runs=5, rate="2/hour")
    await held("rate", "2/hour", "12-01 12:30")
    await client.update_backfill(1, rate="", window="22:00-06:00")
    await held("window", "22:00-06:00", "12-01 22:00")
    await client.update_backfill(1, window="")
    await client.pause_backfill(1, reason="month end")
    assert await held("paused", "month end") == {"paused": 8}
    await client.resume_backfill(1)
    await ledger.apply(max_active_runs=1)
    await held("pipeline_limit", "max_active_runs of 1")


async def test_retry_delays_dependencies_and_paused_schedules_are_named_too(ledger):
    await ledger.apply(retries=1, retry_delay="1d", depends_on_past=True)
    created = await ledger.backfill(1, 3)
    await (await ledger.worker()).fail()
    assert (await ledger.why(1)).message == "waits to retry at 2026-12-02T12:00"
    assert (await ledger.why(2)).message == "waits for orders 2026-11-01, which has yet to finish"
    holds = (await ledger.client.get_backfill(created.id)).holds
    assert {hold.kind: hold.runs for hold in holds} == {"retry_delay": 1, "dependency": 2}

    await ledger.apply("other", schedule="@once")
    await ledger.client.pause_pipeline("other")
    assert (await ledger.why(4)).message == "waits for other to be resumed"


async def test_a_run_behind_one_that_no_worker_may_take_does_not_ask_for_more_workers(ledger):
    await ledger.apply(idempotent=True)
    await ledger.backfill(1, 1)
    worker = await ledger.worker()
    await worker.drain()
    await worker.disconnect()
    await ledger.backfill(1, 2, reprocess_behavior="completed")
    await ledger.worker(version="v2", not_idempotent=True)
    await ledger.settle()
    rerun, first_run = await ledger.why(2), await ledger.why(3)
    assert "is not idempotent" in rerun.message
    assert (first_run.kind, first_run.message) == ("no_worker", f"waits behind run 2, which {rerun.message}")


@pytest.mark.parametrize("pools", [[], ["warehouse"]])
@pytest.mark.parametrize("keys", [[], ["acme", "globex"]])
@pytest.mark.parametrize("scheduled", [True, False])
async def test_an_interrupted_run_that_new_code_may_not_repeat_stops_no_other(ledger, scheduled, keys, pools):
    await ledger.client.apply_pipelines([], pools={"warehouse": 2})
    catchup = {"start_date": "2026-11-28", "catchup": CATCHUP_ALL} if scheduled else {}
    await ledger.apply(keys=keys, pools=pools, idempotent=True, **catchup)
    if not scheduled:
        await ledger.backfill(1, 3)
    await ledger.settle()
    old = await ledger.worker(keyed=bool(keys))
    await old.send(draining=True)
    interrupted = (await old.finish(outcome=OUTCOME_STOPPED)).assignment.run_id
    await old.disconnect()

    new = await ledger.worker(version="v2", keyed=bool(keys), not_idempotent=True)
    assert (await ledger.why(interrupted + 2)).kind == "workers_busy"
    await new.drain()
    assert [run.id for run in await ledger.runs(states="queued")] == [interrupted]
    assert "is not idempotent" in (await ledger.why(interrupted)).message
    (repeated,) = await (await ledger.worker(keyed=bool(keys))).drain()
    assert repeated.assignment.run_id == interrupted
