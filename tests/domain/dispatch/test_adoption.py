"""Remote work whose worker goes silent or stops."""

from dataclasses import replace

import pytest

from run_ledger import errors
from run_ledger.v1.terms_pb2 import OUTCOME_STOPPED
from tests.support.ledger import days
from tests.support.steps import imported, outcomes

CLUSTER = {"remote": "a cluster"}


async def orphan(ledger, **definition):
    """Day 1 is under way and its worker is gone. Gives that worker."""
    await ledger.apply(idempotent=True, **definition)
    await ledger.backfill(1, 2)
    worker = await ledger.worker(**CLUSTER)
    await worker.disconnect()
    await ledger.pass_time("6m")
    return worker


async def test_the_handle_is_in_the_log_when_the_worker_hears_of_it(ledger):
    await ledger.apply()
    await ledger.backfill(1)
    [job] = (await ledger.worker(**CLUSTER)).held
    [started] = await ledger.events("attempt_started")
    assert started.details["handle"] == job.assignment.handle != ""
    assert not job.grant.adopt


async def test_an_orphan_keeps_its_partition_and_pool_across_a_restart_until_it_is_adopted(each_ledger):
    ledger = each_ledger
    await ledger.client.apply_pipelines([], pools={"warehouse": 1})
    first = await orphan(ledger, pools=["warehouse"])
    await ledger.restart()
    await ledger.pass_time("1h")
    assert await ledger.statuses(1) == ["running"]
    assert "runs abandon 1" in (await ledger.why(1)).message
    assert "Its run 1 waits for a worker to adopt" in (await ledger.client.get_backfill(1)).next_step

    second = await ledger.worker(version="v2", slots=4, **CLUSTER)
    [job] = second.held
    assert (job.grant.adopt, job.grant.code_version, job.grant.elapsed_us) == (True, "v1", 66 * 60e6)
    assert job.assignment == first.held[0].assignment
    assert (await ledger.why(2)).kind == "pool"
    await second.finish()
    assert await outcomes(ledger) == ["succeeded"]
    assert days(second.held) == [2]


@pytest.mark.parametrize("job", [{}, {"remote": "another cluster"}])
async def test_only_a_worker_that_names_the_same_system_adopts(ledger, job):
    await orphan(ledger, max_active_runs=1)
    assert not (await ledger.worker(**job)).held
    assert (await ledger.why(1)).kind == "adoption"


async def test_a_worker_that_comes_back_is_disowned_and_not_told_to_stop(ledger):
    first = await orphan(ledger, max_active_runs=1)
    second = await ledger.worker(**CLUSTER)
    await first.connect()
    fence = first.held[0].fence
    assert list((await first.send(renew=[fence])).disowned) == [fence]
    assert not first.told_to_stop
    await first.fail()
    assert await outcomes(ledger) == ["running"]
    await second.finish()
    assert await outcomes(ledger) == ["succeeded"]


async def test_a_frozen_worker_adopts_its_own_work_only_after_letting_go(ledger):
    await ledger.apply()
    await ledger.backfill(1)
    worker = await ledger.worker(slots=2, **CLUSTER)
    await ledger.pass_time("6m")
    await worker.heartbeat()
    [job] = worker.held
    worker.held.clear()
    await worker.send(released=[job.fence])
    await ledger.settle()
    assert [(each.fence, each.grant.adopt) for each in worker.held] == [(job.fence, True)]


async def test_an_adopted_attempt_that_is_handed_back_is_not_undone(ledger):
    await orphan(ledger, max_active_runs=1)
    second = await ledger.worker(**CLUSTER)
    await second.send(returned=[second.held.pop().fence], draining=True)
    assert await outcomes(ledger) == ["running"]
    assert (await ledger.why(1)).kind == "adoption"


async def test_a_cancelled_orphan_is_stopped_by_its_adopter(ledger):
    await orphan(ledger, max_active_runs=1)
    assert (await ledger.client.cancel_run(1)).state == "running"
    second = await ledger.worker(**CLUSTER)
    assert second.told_to_stop == {second.held[0].fence}
    await second.finish(outcome=OUTCOME_STOPPED)
    assert (await ledger.client.get_run(1)).state == "cancelled"


async def test_abandoning_needs_a_reason_and_remote_work_and_lets_the_retry_start(ledger):
    first = await orphan(ledger, max_active_runs=1)
    with pytest.raises(errors.InvalidRequest, match="--reason"):
        await ledger.client.abandon_run(1, reason=" ")
    with pytest.raises(errors.InvalidState, match="no remote work"):
        await ledger.client.abandon_run(2, reason="gone")
    run = await ledger.client.abandon_run(1, reason="the cluster was deleted")
    assert run.state == "queued"
    assert run.error.endswith(": the cluster was deleted")
    done = await (await ledger.worker(**CLUSTER)).drain()
    assert sorted(days(done)) == [1, 2]
    assert not any(
        job.grant.adopt or job.assignment.handle == first.held[0].assignment.handle for job in done
    )


@pytest.mark.parametrize("ran", ["v0", ""])
async def test_the_version_that_really_ran_is_recorded(ledger, ran):
    await ledger.apply()
    await ledger.backfill(1)
    await (await ledger.worker(**CLUSTER)).finish(ran={"version": ran})
    assert (await ledger.partitions(1))[0].code_version == (ran or None)


async def test_a_system_that_can_start_nothing_is_a_named_hold(ledger):
    await ledger.apply()
    await ledger.backfill(1)
    assert not (await ledger.worker(hold="it is paused", **CLUSTER)).held
    hold = await ledger.why(1)
    assert (hold.kind, hold.message) == ("remote", "waits for a cluster: it is paused")


async def test_output_that_an_adopter_sends_again_is_stored_once(ledger):
    await ledger.apply()
    await ledger.backfill(1)
    first = await ledger.worker(**CLUSTER)
    await first.send_logs(first.held[0], (0, b"one\n"))
    await first.send(released=[first.held.pop().fence], draining=True)
    second = await ledger.worker(**CLUSTER)
    await second.send_logs(second.held[0], (0, b"one\ntwo\n"), finished=True)
    assert (await ledger.client.get_run_logs(1)).tail == b"one\ntwo\n"


async def reported(ledger, job, external_id, state="succeeded", pipeline="orders"):
    """How many runs a report with the job's handle adds."""
    run = replace(
        imported(1, "v0", state), external_id=external_id, handle=job.assignment.handle, pipeline=pipeline
    )
    return (await ledger.client.report_runs([run], corrects=True)).created


async def test_a_report_of_the_ledgers_own_attempt_adds_nothing_and_a_later_execution_does(each_ledger):
    ledger = each_ledger
    await ledger.apply(external=True)
    await ledger.apply("sibling", external=True)
    await ledger.backfill(1)
    worker = await ledger.worker(**CLUSTER)
    assert await reported(ledger, worker.held[0], "first", "running") == 0
    job = await worker.finish(external_id="first")
    assert await reported(ledger, job, "first") == 0
    assert await reported(ledger, job, "first", pipeline="sibling") == 1
    assert await reported(ledger, job, "cleared again by hand") == 1


async def test_a_report_of_abandoned_work_is_recorded(ledger):
    worker = await orphan(ledger, max_active_runs=1, external=True)
    await ledger.client.abandon_run(1, reason="nobody is left to look")
    assert await reported(ledger, worker.held[0], "first") == 1
