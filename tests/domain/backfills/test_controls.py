"""A backfill under way: its limits and counts, the breaker, and pause, resume, cancel and update."""

import asyncio
from dataclasses import astuple

import grpc
import pytest

from run_ledger import errors
from run_ledger.v1.ledger_pb2 import UpdateBackfillRequest
from run_ledger.v1.ledger_pb2_grpc import LedgerServiceStub
from run_ledger.v1.terms_pb2 import OUTCOME_STOPPED
from tests.support.ledger import days

THOUSAND_DAYS = {"from_date": "2024-01-01", "to_date": "2026-09-26"}


async def test_counts_add_up_throughout_and_it_ends_with_its_last_run(ledger):
    await ledger.apply()
    worker = await ledger.worker(slots=4)
    created = await ledger.client.create_backfill("orders", **THOUSAND_DAYS, max_active_runs=1)
    draining, seen = asyncio.create_task(worker.drain()), set()
    while not draining.done():
        backfill = await ledger.client.get_backfill(created.id)
        assert sum(astuple(backfill.counts)) == backfill.total == 1000
        assert backfill.counts.running <= 1
        assert (backfill.state == "succeeded") == (backfill.counts.succeeded == 1000)
        seen.add(backfill.counts.succeeded)
    assert len(seen) > 10
    assert len(await draining) == 1000
    assert (await ledger.client.get_backfill(created.id)).state == "succeeded"


async def test_a_limit_of_one_holds_across_twenty_workers(ledger):
    await ledger.apply()
    await ledger.backfill(1, 10, max_active_runs=1)
    workers = await asyncio.gather(*(ledger.worker(version=f"v{number % 3}") for number in range(20)))
    for day in range(1, 11):
        await ledger.settle()
        [(worker, job)] = [(worker, job) for worker in workers for job in worker.held]
        assert job.logical_date.day == day
        await worker.finish()


async def test_a_backfills_limit_sits_inside_the_pipelines_which_counts_every_run(ledger):
    await ledger.apply()
    worker = await ledger.worker(slots=50)
    await ledger.backfill(1, 15)
    assert len(worker.held) == 10
    await ledger.client.trigger_run("orders", no_partition=True)
    await ledger.backfill(16, 30, max_active_runs=100)
    assert len(worker.held) == 16
    await ledger.set_time("2026-12-02T00:00Z")
    assert len(worker.held) == 16

    await ledger.apply(max_active_runs=18)
    assert len(worker.held) == 18
    assert len(await worker.drain()) == 32


async def test_runs_wait_for_a_worker_or_a_slot_and_then_run_once(ledger):
    await ledger.apply()
    await ledger.backfill(20, 21)
    assert [run.state for run in await ledger.runs()] == ["queued", "queued"]
    worker = await ledger.worker(slots=2)
    await ledger.backfill(1, 5)
    assert days(await worker.drain()) == [20, 21, 1, 2, 3, 4, 5]


async def test_a_pause_stops_starts_and_after_a_cancel_its_partitions_can_be_asked_for_again(ledger):
    await ledger.apply()
    worker = await ledger.worker()
    created = await ledger.backfill(1, 5)
    paused = await ledger.client.pause_backfill(created.id, reason="the warehouse is slow")
    assert (paused.state, paused.pause_reason) == ("paused", "the warehouse is slow")
    assert days(await worker.drain()) == [1]

    await ledger.client.resume_backfill(created.id)
    await ledger.client.pause_backfill(created.id)
    assert days(await worker.drain()) == [2]
    cancelled = await ledger.client.cancel_backfill(created.id)
    assert (cancelled.state, cancelled.counts.succeeded, cancelled.counts.cancelled) == ("cancelled", 2, 3)
    assert await ledger.statuses(2, 4) == ["succeeded", "missing", "missing"]

    await ledger.backfill(3)
    assert days(await worker.drain()) == [3]
    for steer in (ledger.client.pause_backfill, ledger.client.resume_backfill, ledger.client.cancel_backfill):
        with pytest.raises(errors.InvalidState, match="has ended"):
            await steer(created.id)
        with pytest.raises(errors.UnknownBackfill):
            await steer(99)


async def test_no_attempt_starts_after_the_cancel_event(ledger):
    await ledger.apply(retries=1)
    created = await ledger.client.create_backfill("orders", from_date="2025-01-01", to_date="2026-05-15")
    workers = [await ledger.worker() for _ in range(8)]

    async def work(worker):
        while worker.held:
            await worker.finish()

    working = asyncio.gather(*map(work, workers))
    await ledger.client.cancel_backfill(created.id)
    await working
    ended = await ledger.client.get_backfill(created.id)
    assert (ended.state, ended.counts.succeeded + ended.counts.cancelled) == ("cancelled", 500)
    *starts, last = await ledger.events("attempt_started", "backfill_cancelled")
    assert (len(starts), last.type) == (ended.counts.succeeded, "backfill_cancelled")


async def test_cancel_lets_attempts_finish_without_retries_unless_told_to_stop_them(ledger):
    await ledger.apply(retries=3, idempotent=True)
    worker = await ledger.worker(slots=3)
    created = await ledger.backfill(1, 5)
    assert (await ledger.client.cancel_backfill(created.id)).cancelling
    await worker.finish()
    await worker.fail()
    assert (days(worker.held), worker.told_to_stop) == ([3], set())
    assert "--stop-running" in (await ledger.client.get_backfill(created.id)).next_step

    await ledger.client.cancel_backfill(created.id, stop_running=True)
    await ledger.settle()
    assert worker.told_to_stop == {worker.held[0].fence}
    await worker.finish(outcome=OUTCOME_STOPPED)
    assert (await ledger.client.get_backfill(created.id)).state == "cancelled"
    assert await ledger.statuses(1, 5) == ["succeeded", "failed", "failed", "missing", "missing"]


async def test_a_cancelled_rerun_keeps_the_success_and_a_failed_one_does_not(each_ledger):
    ledger = each_ledger
    await ledger.apply(idempotent=True)
    await ledger.backfill(1, 3)
    worker = await ledger.worker()
    await worker.drain()

    await ledger.backfill(3, reprocess_behavior="completed")
    queued = await ledger.backfill(1, reprocess_behavior="completed")
    assert await ledger.statuses(1, 3) == ["queued", "succeeded", "running"]
    await ledger.client.cancel_backfill(queued.id)
    await worker.fail()

    first, _, third = await ledger.partitions(1, 3)
    assert (first.status, first.run_id) == ("succeeded", 1)
    assert (third.status, third.run_id, third.last_success.run_id) == ("failed", 4, 3)
    await ledger.backfill(1, 3, reprocess_behavior="failed")
    assert days(await worker.drain()) == [3]


async def test_the_breaker_pauses_and_retry_failed_reruns_the_failure_first(each_ledger):
    ledger = each_ledger
    await ledger.apply()
    created = await ledger.backfill(1, 30, max_active_runs=1, max_failures=1)
    worker = await ledger.worker(slots=4)
    await worker.drain(failing={3}, error="exit code 4", log_tail=b"loading\nno such table\n")
    await ledger.restart()
    await worker.connect()

    paused = await ledger.client.wait_for_backfill(created.id)
    assert (paused.state, paused.counts.queued, paused.pause_reason) == ("paused", 27, "1 run failed")
    [failure] = paused.failures
    assert (failure.logical_date.day, failure.error) == (3, "exit code 4")
    assert failure.log_tail.endswith("no such table")
    assert "--retry-failed --force`. First clear" in paused.next_step

    with pytest.raises(errors.NotIdempotent):
        await ledger.client.resume_backfill(created.id, retry_failed=True)
    await ledger.client.resume_backfill(created.id, retry_failed=True, force=True)
    assert days(await worker.drain()) == list(range(3, 31))
    ended = await ledger.client.get_backfill(created.id)
    assert (ended.state, ended.total, ended.counts.succeeded, ended.failures) == ("succeeded", 30, 30, [])
    failed, retried = [run for run in await ledger.runs() if run.logical_date.day == 3]
    assert (failed.state, retried.supersedes, retried.forced) == ("failed", [failed.id], True)


async def test_the_breaker_counts_ten_failures_in_a_row_by_default(ledger):
    await ledger.apply()
    worker = await ledger.worker()
    created = await ledger.backfill(1, 30)
    assert len(await worker.drain(failing=set(range(1, 31)) - {10})) == 20
    assert (await ledger.client.get_backfill(created.id)).pause_reason == "10 runs failed in a row"

    await ledger.client.resume_backfill(created.id)
    assert days(await worker.drain(failing={21})) == list(range(21, 31))
    ended = await ledger.client.get_backfill(created.id)
    assert (ended.state, ended.counts.failed) == ("failed", 20)
    assert "backfill rerun 1" in ended.next_step


async def test_retry_failed_leaves_what_someone_else_has_repaired_or_is_repairing(ledger):
    await ledger.apply(idempotent=True)
    worker = await ledger.worker()
    created = await ledger.backfill(1, 4, max_failures=3)
    await worker.drain(failing={1, 2, 3})
    await ledger.backfill(1, reprocess_behavior="failed")
    await worker.drain()
    await ledger.backfill(2, reprocess_behavior="failed")

    await ledger.client.resume_backfill(created.id, retry_failed=True)
    assert days(await worker.drain()) == [2, 3, 4]
    assert await ledger.statuses(1, 4) == ["succeeded"] * 4


async def test_update_changes_the_pacing_at_once_and_for_good(ledger):
    await ledger.apply(backfill_only=True)
    worker = await ledger.worker(slots=8)
    created = await ledger.backfill(1, 30, max_active_runs=2)

    async def update(**pacing):
        updated = await ledger.client.update_backfill(created.id, **pacing)
        await ledger.settle()
        return updated

    await update(max_active_runs=4)
    assert len(worker.held) == 4
    await update(max_active_runs=1)
    await ledger.restart()
    await worker.connect()
    for _ in range(4):
        await worker.finish()
    assert (days(worker.held), worker.told_to_stop) == ([5], set())

    await update(window="22:00-06:00")
    assert days(await worker.drain()) == [5]
    await update(window="", rate="1/hour")
    await ledger.set_time("2026-12-01T13:00Z")
    assert days(await worker.drain()) == [6]
    await update(rate="", code_version="v2")
    assert not worker.held
    await update(max_failures=2)
    assert days(await (await ledger.worker(version="v2")).drain(failing={7, 8})) == [7, 8]
    assert (await ledger.client.get_backfill(created.id)).state == "paused"

    for bad in ({}, {"max_active_runs": 0}, {"window": "night"}):
        with pytest.raises(errors.InvalidOptions):
            await update(**bad)
    async with ledger.client.endpoint.async_channel(ledger.address) as channel:
        with pytest.raises(grpc.RpcError, match="fixed by the plan"):
            await LedgerServiceStub(channel).UpdateBackfill(
                UpdateBackfillRequest(backfill_id=created.id, options={"stages": "1,3"})
            )


async def test_retrying_failed_runs_needs_fresh_consent_to_side_effects(ledger):
    await ledger.apply(idempotent=True, side_effects=["sends invoices"])
    backfill = await ledger.backfill(1, 2, allow_side_effects=True, max_failures=1, max_active_runs=1)
    await (await ledger.worker()).fail()
    assert "--retry-failed --allow-side-effects" in (await ledger.client.get_backfill(backfill.id)).next_step
    with pytest.raises(errors.HasSideEffects, match="sends invoices"):
        await ledger.client.resume_backfill(backfill.id, retry_failed=True, force=True)
    await ledger.client.resume_backfill(backfill.id, retry_failed=True, allow_side_effects=True)
    assert days(await ledger.runs()) == [1, 2, 1]


@pytest.mark.parametrize(
    ("settings", "flags"),
    [
        ({"idempotent": True}, ""),
        ({}, " --force"),
        ({"side_effects": ["sends invoices"]}, " --allow-side-effects --force"),
    ],
)
async def test_the_suggested_rerun_has_the_flags_that_the_guards_ask_for(ledger, settings, flags):
    await ledger.apply(**settings)
    backfill = await ledger.backfill(1, force=True, allow_side_effects=True)
    await (await ledger.worker()).fail()
    await ledger.restart()

    step = (await ledger.client.get_backfill(backfill.id)).next_step
    assert f"`run-ledger backfill rerun 1{flags}`" in step
    assert ("First clear" in step) == ("--force" in flags)
    rerun = await ledger.client.create_backfill(
        "orders", rerun_of=1, force="--force" in flags, allow_side_effects="--allow-side-effects" in flags
    )
    assert rerun.total == 1
