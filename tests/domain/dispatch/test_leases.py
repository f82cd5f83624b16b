"""Attempts whose workers go silent, come back or fail."""

from run_ledger.v1.terms_pb2 import OUTCOME_TIMED_OUT
from tests.support.ledger import days
from tests.support.steps import outcomes


async def test_heartbeats_keep_a_lease_and_silence_frees_its_slot(ledger):
    await ledger.apply(lease_timeout="5s", max_active_runs=1)
    await ledger.backfill(1, 2)
    silent, other = await ledger.worker(), await ledger.worker()
    before = await ledger.client.get_checkpoint()
    for _ in range(3):
        await ledger.pass_time("4s")
        await silent.heartbeat()
    assert await ledger.client.get_checkpoint() == before

    await silent.disconnect()
    await ledger.pass_time("4s")
    assert not other.held
    await ledger.pass_time("1s")
    assert days(other.held) == [2]
    assert await outcomes(ledger) == ["lost"]
    assert await ledger.statuses(1) == ["failed"]


async def test_a_late_success_is_recorded_once_and_the_newer_attempt_stands(each_ledger):
    ledger = each_ledger
    await ledger.apply(idempotent=True)
    await ledger.backfill(1)
    cut_off, other = await ledger.worker(), await ledger.worker(version="v2")
    await cut_off.disconnect()
    await ledger.pass_time("5m")
    assert other.held[0].fence > cut_off.held[0].fence

    await cut_off.connect()
    assert cut_off.told_to_stop == {cut_off.held[0].fence}
    await cut_off.repeat(await cut_off.finish())
    assert await ledger.statuses(1) == ["running"]
    await other.fail()

    [partition] = await ledger.partitions(1)
    assert (partition.status, partition.code_version, partition.last_success) == ("failed", "v2", None)
    audit = [(row.outcome, row.late_outcome) async for row in ledger.client.list_audit("orders")]
    assert audit == [("lost", "succeeded"), ("failed", None)]
    assert len(await ledger.events("late_result_reported")) == 1


async def test_an_attempt_that_never_arrived_is_sent_again_at_no_cost(ledger):
    await ledger.apply()
    await ledger.backfill(1, 3)
    worker = await ledger.worker(slots=2)
    unheard = worker.held.pop()
    ledger.crash()
    await ledger.restart()
    await worker.connect()

    assert days(worker.held) == [1, 2]
    assert worker.held[1].assignment == unheard.assignment
    await worker.drain()
    assert [(run.state, run.attempt) for run in await ledger.runs()] == [("succeeded", 1)] * 3


async def test_a_restart_gives_each_lease_a_full_term(each_ledger):
    ledger = each_ledger
    await ledger.apply(idempotent=True)
    await ledger.backfill(1, 2)
    returning, gone = await ledger.worker(), await ledger.worker()
    await ledger.pass_time("4m")
    await ledger.restart(at="2026-12-01T13:00Z")
    spare = await ledger.worker()
    await ledger.pass_time("299s")
    assert not spare.held

    await returning.connect()
    await ledger.pass_time("1s")
    assert days(spare.held) == days(gone.held)
    await returning.repeat(await returning.finish())
    assert await outcomes(ledger) == ["succeeded"]
    assert not await ledger.events("late_result_reported")


async def test_an_idempotent_run_is_requeued_three_times_and_then_uses_its_retries(ledger):
    await ledger.apply(idempotent=True, retries=1)
    await ledger.apply("appends", retries=1)
    await ledger.backfill(1)
    await ledger.backfill(1, pipeline="appends")
    for losses in range(6):
        await (await ledger.worker("orders", "appends", slots=2)).disconnect()
        await ledger.pass_time("5m")
        if losses == 1:
            await ledger.restart()
    assert await outcomes(ledger, 1) == ["lost"] * 5
    assert await outcomes(ledger, 2) == ["lost"] * 2
    assert [run.state for run in await ledger.runs(None)] == ["failed", "failed"]


async def test_a_retry_waits_for_its_delay_across_a_restart_and_holds_no_slot(ledger):
    await ledger.apply(retries=2, retry_delay="10m")
    created = await ledger.backfill(1, 2, max_active_runs=1, max_failures=1)
    worker = await ledger.worker()
    await worker.fail()
    assert days(await worker.drain()) == [2]
    assert await ledger.statuses(1) == ["queued"]

    await ledger.restart(at="2026-12-01T12:09:59Z")
    await worker.connect()
    assert not worker.held
    await ledger.pass_time("1s")
    await worker.finish(outcome=OUTCOME_TIMED_OUT)
    await ledger.pass_time("10m")
    assert worker.held[0].assignment.attempt == 3
    await worker.fail()
    assert await outcomes(ledger) == ["failed", "timed_out", "failed"]
    assert (await ledger.client.get_backfill(created.id)).state == "failed"


async def test_a_worker_gets_no_work_until_it_has_ended_an_attempt_that_was_declared_lost(ledger):
    await ledger.apply(idempotent=True)
    await ledger.backfill(1)
    worker = await ledger.worker(slots=2)
    await worker.disconnect()
    await ledger.pass_time("5m")
    await worker.connect()
    await ledger.settle()
    assert [job.assignment.attempt for job in worker.held] == [1]
    await worker.fail()
    await ledger.settle()
    assert [job.assignment.attempt for job in worker.held] == [2]
