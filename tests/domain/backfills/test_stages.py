"""Stages, rests, approvals, and the proof of idempotency."""

import pytest

from run_ledger import errors
from run_ledger.v1.terms_pb2 import OUTCOME_STOPPED
from tests.support.ledger import days, november, utc


async def wave(worker, **details):
    """Succeed at what the worker holds now, and give those days."""
    await worker.ledger.settle()
    return days(await worker.finish_all(**details))


async def test_a_stage_opens_when_the_last_has_succeeded_and_keeps_to_the_first_ones_code(ledger):
    await ledger.apply()
    worker = await ledger.worker(slots=20)
    created = await ledger.backfill(1, 20, stages="1,3,7")
    assert (created.stage, created.stages) == (1, 4)
    newer = await ledger.worker(version="v2", slots=20)
    assert await wave(worker) == [1]
    await worker.finish()
    await worker.finish()
    assert days(worker.held) == [4]

    await ledger.restart()
    await newer.connect()
    await worker.connect()
    assert await wave(worker) == [4]
    assert (await ledger.client.get_backfill(created.id)).stage == 3
    assert await wave(worker) == list(range(5, 12))
    assert await wave(worker) == list(range(12, 21))
    assert not newer.held


async def test_a_failure_bars_the_next_stage_until_it_is_put_right(ledger):
    await ledger.apply(idempotent=True)
    worker = await ledger.worker()
    created = await ledger.backfill(1, 6, stages="1,3", max_failures=0)
    assert days(await worker.drain(failing={2})) == [1, 2]
    assert "stage 2" in (await ledger.client.get_backfill(created.id)).pause_reason

    await ledger.client.resume_backfill(created.id)
    assert days(await worker.drain()) == [3, 4]
    assert (await ledger.client.get_backfill(created.id)).state == "paused"
    with pytest.raises(errors.InvalidState, match="--retry-failed"):
        await ledger.client.resume_backfill(created.id)
    await ledger.client.resume_backfill(created.id, retry_failed=True)
    assert days(await worker.drain()) == [2, 5, 6]


async def test_cancelling_one_run_does_not_pass_a_stage(ledger):
    await ledger.apply()
    created = await ledger.backfill(1, 6, stages="1,3")
    for run_id in (1, 5):
        with pytest.raises(errors.InvalidState, match="backfill cancel"):
            await ledger.client.cancel_run(run_id)
    worker = await ledger.worker(slots=6)
    await ledger.client.cancel_run(1)
    await worker.finish(outcome=OUTCOME_STOPPED)
    paused = await ledger.client.get_backfill(created.id)
    assert (paused.state, paused.stage, worker.held) == ("paused", 1, [])


async def test_chunks_wait_for_both_the_rest_and_the_approval_across_restarts(each_ledger):
    ledger = each_ledger
    await ledger.apply()
    worker = await ledger.worker(slots=5)
    created = await ledger.backfill(1, 5, chunk=2, pause_between="1h", approve=True)
    with pytest.raises(errors.InvalidState, match="awaits no approval"):
        await ledger.client.approve_backfill(created.id)
    assert days(await worker.drain()) == [1, 2]
    waiting = await ledger.client.wait_for_backfill(created.id)
    assert (waiting.state, waiting.stages) == ("awaiting_approval", 3)
    assert f"backfill approve {created.id}" in waiting.next_step

    [hold] = (await ledger.client.approve_backfill(created.id)).holds
    assert utc(hold.until) == "12-01 13:00"
    await ledger.restart(at="2026-12-01T12:59Z")
    await worker.connect()
    assert not worker.held
    await ledger.pass_time("1m")
    assert days(await worker.drain()) == [3, 4]

    await ledger.restart(at="2026-12-01T18:00Z")
    await worker.connect()
    assert (await ledger.client.resume_backfill(created.id)).state == "awaiting_approval"
    await ledger.client.approve_backfill(created.id)
    assert days(await worker.drain()) == [5]
    assert (await ledger.client.get_backfill(created.id)).state == "succeeded"


async def test_each_decision_is_an_event_with_its_actor(ledger):
    await ledger.apply(idempotent=True)
    worker = await ledger.worker()
    client, created = ledger.client, await ledger.backfill(1, 4, stages="1", approve=True)
    await worker.drain()
    await client.approve_backfill(created.id)
    await worker.drain(failing={2})
    await client.update_backfill(created.id, max_active_runs=4)
    await client.resume_backfill(created.id, retry_failed=True)
    await client.pause_backfill(created.id)
    await client.cancel_backfill(created.id)
    await worker.drain()

    person = created.requested_by
    assert "@" in person
    decisions = [event for event in await ledger.events() if event.type.startswith(("backfill", "stage"))]
    assert [(event.type, event.actor) for event in decisions] == [
        ("backfill_created", person),
        ("stage_passed", "ledger"),
        ("backfill_updated", "ledger"),
        ("stage_approved", person),
        ("stage_opened", "ledger"),
        ("backfill_paused", "ledger"),
        ("backfill_updated", person),
        ("backfill_resumed", person),
        ("backfill_paused", person),
        ("backfill_cancelled", person),
        ("backfill_ended", "ledger"),
    ]


async def test_the_rest_waits_until_the_first_partition_has_given_one_digest_twice(ledger):
    await ledger.apply(has_digest=True)
    worker = await ledger.worker(slots=5)
    created = await ledger.backfill(1, 4, verify_idempotent=True, run_backwards=True)
    assert await wave(worker, digest="3 rows") == [4]
    await ledger.restart()
    await worker.connect()
    assert await wave(worker, digest="3 rows") == [4]
    assert await wave(worker) == [3, 2, 1]
    assert (await ledger.client.get_backfill(created.id)).state == "succeeded"


async def test_a_changed_digest_pauses_and_overrides_idempotent_for_that_version_only(ledger):
    await ledger.apply(has_digest=True, idempotent=True)
    appending = await ledger.worker(slots=5)
    await ledger.backfill(20)
    await appending.drain()
    created = await ledger.backfill(1, 4, verify_idempotent=True)
    await appending.finish(digest="3 rows")
    await appending.finish(digest="6 rows")
    await ledger.restart()
    await appending.connect()

    paused = await ledger.client.get_backfill(created.id)
    assert (paused.state, paused.counts.queued, appending.held) == ("paused", 3, [])
    assert "not idempotent" in paused.pause_reason
    assert await ledger.statuses(1) == ["failed"]
    with pytest.raises(errors.Refused):
        await ledger.client.resume_backfill(created.id)
    with pytest.raises(errors.NotIdempotent, match="v1"):
        await ledger.backfill(20, reprocess_behavior="completed")
    with pytest.raises(errors.NotIdempotent, match="v1"):
        await ledger.backfill(25, verify_idempotent=True)

    fixed = await ledger.worker(version="v2")
    await ledger.backfill(20, reprocess_behavior="completed")
    assert (days(await fixed.drain()), appending.held) == ([20], [])
    await ledger.client.resume_backfill(created.id, force=True)
    assert days(await appending.drain()) == [2, 3, 4]


async def test_fixed_code_can_take_over_a_failed_proof_and_repairs_its_partition(ledger):
    await ledger.apply(has_digest=True, idempotent=True)
    appending, created = await ledger.worker(), await ledger.backfill(1, 3, verify_idempotent=True)
    await appending.finish(digest="3 rows")
    await appending.finish(digest="6 rows")

    fixed = await ledger.worker(version="v2")
    await ledger.client.update_backfill(created.id, code_version="v2")
    await ledger.client.resume_backfill(created.id, retry_failed=True)
    assert days(await fixed.drain(digest="3 rows")) == [1, 1, 2, 3]
    assert (await ledger.client.get_backfill(created.id)).state == "succeeded"


async def test_without_a_digest_the_proof_is_refused_and_never_passed(ledger):
    await ledger.apply(idempotent=True)
    with pytest.raises(errors.InvalidOptions, match="digest"):
        await ledger.client.plan_backfill("orders", **november(1, 3), verify_idempotent=True)

    await ledger.apply(idempotent=True, has_digest=True)
    worker = await ledger.worker(slots=3)
    several = await ledger.backfill(1, 3, verify_idempotent=True)
    single = await ledger.backfill(9, verify_idempotent=True)
    assert days(await worker.drain()) == [1, 9]
    assert "no digest" in (await ledger.client.get_backfill(several.id)).pause_reason
    assert (await ledger.client.get_backfill(single.id)).state == "failed"
