"""`wait_for`: a run waits for its data without an attempt."""

import pytest

from run_ledger.errors import InvalidPipeline
from run_ledger.v1 import terms_pb2
from tests.support.ledger import days
from tests.support.tenants import work

WAITS = {"has_wait_for": True, "wait_every": "10m", "wait_timeout": "1h"}


async def waiting(ledger, last=1, slots=8, **definition):
    """A worker that holds the first tries of a backfill."""
    await ledger.apply(**WAITS | definition)
    await ledger.backfill(1, last)
    return await ledger.worker(has_wait_for=True, slots=slots, keyed=bool(definition.get("keys")))


async def time_out(ledger, worker, **result):
    await worker.answer()
    await ledger.pass_time("1h")
    await worker.answer(**result)
    await ledger.settle()


async def test_the_job_starts_only_once_a_try_has_passed(ledger):
    worker = await waiting(ledger, params_json='{"region": "eu"}')
    [tried] = await worker.answer()
    assert (tried.logical_date.day, tried.grant.params_json) == (1, '{"region": "eu"}')
    await ledger.pass_time("9m")
    assert worker.tries == worker.held == []
    await ledger.pass_time("1m")
    await worker.answer(ready=[1])
    [job] = await worker.drain()
    assert job.assignment.attempt == 1
    assert await ledger.statuses(1) == ["succeeded"]


async def test_tries_after_the_first_add_nothing_to_the_log(ledger):
    worker = await waiting(ledger, 3, wait_timeout="1d")
    await worker.answer()
    position = ledger.writer.state.position
    for _ in range(20):
        await ledger.pass_time("10m")
        assert len(await worker.answer()) == 3
    assert ledger.writer.state.position == position


async def test_why_says_since_when_and_until_when_and_the_last_output_can_be_read(ledger):
    worker = await waiting(ledger)
    assert "first try" in (await ledger.why(1)).message
    await worker.answer(output=b"first")
    await ledger.pass_time("10m")
    await worker.answer(error="exit code 2", output=b"x" * 9000 + b"no such file")
    hold = await ledger.why(1)
    assert (hold.kind, f"{hold.until:%H:%M}") == ("data", "13:00")
    assert all(part in hold.message for part in ("12:00", "exit code 2", "12:20", "13:00"))
    assert [(item.kind, item.runs) for item in (await ledger.client.get_backfill(1)).holds] == [("data", 1)]
    assert (await ledger.client.get_run_logs(1)).tail == (b"x" * 9000 + b"no such file")[-4096:]
    await ledger.client.purge_logs(run_id=1)
    assert (await ledger.client.get_run_logs(1)).tail == b""


async def test_between_tries_a_run_holds_no_slot_and_no_room_under_a_limit(ledger):
    worker = await waiting(ledger, 2, slots=1, max_active_runs=1)
    assert days(await worker.answer()) == [1]
    assert days(await worker.answer(ready=[2])) == [2]
    assert days(await worker.drain()) == [2]


async def test_tries_keep_to_a_pool_and_free_it_when_they_end(ledger):
    definition = terms_pb2.PipelineDefinition(name="orders", schedule="@daily", pools=["source"], **WAITS)
    await ledger.client.apply_pipelines([definition], pools={"source": 1})
    await ledger.backfill(1, 2)
    worker = await ledger.worker(has_wait_for=True, slots=8)
    assert days(await worker.answer()) == [1]
    assert days(await worker.answer(ready=[2])) == [2]
    assert days(await worker.drain()) == [2]


async def test_every_run_gets_its_tries_when_there_are_more_than_workers_can_make(ledger):
    worker = await waiting(ledger, 6, slots=1, wait_every="1s")
    tried = []
    for _ in range(12):
        tried += days(await worker.answer())
        await ledger.pass_time("2s")
    assert set(tried) == {1, 2, 3, 4, 5, 6}


async def test_a_timeout_fails_the_run_and_a_job_that_is_not_idempotent_needs_no_force(each_ledger):
    ledger = each_ledger
    worker = await waiting(ledger, retries=3)
    await time_out(ledger, worker, output=b"no such file")
    await ledger.restart()
    run = await ledger.client.get_run(1)
    assert (run.state, run.attempts) == ("failed", [])
    assert run.error == "wait_for did not pass within 1h: exit code 1"
    assert (await ledger.client.get_run_logs(1)).tail == b"no such file"
    assert (await ledger.client.get_backfill(1)).state == "failed"
    assert await ledger.statuses(1) == ["missing"]
    assert (await ledger.backfill(1)).id == 2


async def test_a_timeout_leaves_an_earlier_success_as_it_was(ledger):
    worker = await waiting(ledger, idempotent=True)
    await worker.answer(ready=[1])
    await worker.drain()
    before = await ledger.partitions(1)
    await ledger.backfill(1, reprocess_behavior="completed")
    await time_out(ledger, worker)
    assert await ledger.partitions(1) == before


@pytest.mark.parametrize("has_succeeded", [False, True])
async def test_retry_failed_makes_a_run_that_timed_out_again(ledger, has_succeeded):
    await ledger.apply(idempotent=has_succeeded)
    if has_succeeded:
        await ledger.backfill(1)
        await (await ledger.worker()).drain()
    await ledger.apply(**WAITS, idempotent=has_succeeded)
    backfill = await ledger.backfill(1, 2, reprocess_behavior="completed", stages="1")
    worker = await ledger.worker(has_wait_for=True)
    await time_out(ledger, worker)
    await ledger.client.resume_backfill(backfill.id, retry_failed=True)
    await ledger.settle()
    assert days(worker.tries) == [1]


async def test_a_repair_whose_data_never_comes_ends(ledger):
    worker = await waiting(ledger, idempotent=True)
    await worker.answer(ready=[1])
    await worker.drain()
    await worker.disconnect()
    fixed = await ledger.worker(version="v2", has_wait_for=True)
    repair = await ledger.client.create_repair("orders", produced_by="v1", reason="a bug")
    await ledger.settle()
    await time_out(ledger, fixed)
    await ledger.pass_time("1m")
    assert (await ledger.client.get_repair(repair.id)).state == "failed"


async def test_a_stale_rerun_that_times_out_is_not_made_again(ledger):
    worker = await waiting(ledger, idempotent=True, rerun_stale=True)
    await worker.answer(ready=[1])
    await worker.drain()
    await ledger.client.invalidate_partitions("orders", from_date="2026-11-01", to_date="2026-11-01")
    await ledger.pass_time("1m")
    await time_out(ledger, worker)
    await ledger.pass_time("1m")
    assert [run.state for run in await ledger.runs()] == ["succeeded", "failed"]


async def test_a_restart_keeps_the_start_of_the_wait_and_tries_once_more_before_giving_up(ledger):
    worker = await waiting(ledger, 2)
    await worker.answer()
    ledger.crash()
    await ledger.restart(at="2026-12-01T15:00Z")
    await worker.connect()
    await worker.answer(ready=[2])
    await worker.drain()
    assert [run.state for run in await ledger.runs()] == ["failed", "succeeded"]


async def test_a_pass_outlasts_a_restart_and_a_retry(each_ledger):
    ledger = each_ledger
    worker = await waiting(ledger, retries=1, retry_delay="1m")
    await worker.answer(ready=[1])
    await worker.fail()
    await ledger.restart(at="2026-12-01T12:05Z")
    await worker.connect()
    assert (len(worker.held), worker.tries) == (1, [])


@pytest.mark.parametrize("how", ["went away", "went silent"])
async def test_a_try_whose_worker_is_lost_costs_no_attempt(ledger, how):
    lost = await waiting(ledger)
    if how == "went away":
        await lost.disconnect()
    else:
        ledger.workers.remove(lost)
    await ledger.pass_time("5m")
    other = await ledger.worker(has_wait_for=True)
    assert how in (await ledger.why(1)).message
    await ledger.pass_time("10m")
    await other.answer(ready=[1])
    assert [job.assignment.attempt for job in await other.drain()] == [1]
    if how == "went silent":
        ledger.workers.append(lost)


async def test_only_a_second_lost_try_ends_a_wait_whose_time_is_up(ledger):
    worker = await waiting(ledger)
    await worker.answer()
    await ledger.pass_time("1h")
    states = []
    for _ in range(2):
        await worker.disconnect()
        await ledger.pass_time("1s")
        states.append((await ledger.client.get_run(1)).state)
        await worker.connect()
    assert states == ["queued", "failed"]


async def test_cancelling_a_run_stops_its_try_and_no_answer_starts_it(ledger):
    worker = await waiting(ledger)
    await ledger.client.cancel_run(1)
    await ledger.pass_time("1s")
    assert worker.told_to_stop == {worker.tries[0].fence}
    await worker.answer(ready=[1])
    assert await worker.drain() == []


async def test_another_worker_cannot_answer_a_try(ledger):
    worker = await waiting(ledger)
    other = await ledger.worker(has_wait_for=True)
    other.tries = worker.tries[:]
    await other.answer(ready=[1])
    assert await ledger.events("wait_passed") == []


async def test_a_run_is_not_tried_before_its_upstream_has_succeeded(ledger):
    await ledger.apply("raw")
    worker = await waiting(ledger, upstream=["raw"])
    assert (worker.tries, (await ledger.why(1)).kind) == ([], "dependency")


@pytest.mark.parametrize("in_ledger", [True, False])
async def test_a_worker_gets_nothing_while_its_file_and_the_ledger_disagree(ledger, in_ledger):
    await ledger.apply(has_wait_for=in_ledger)
    await ledger.backfill(1)
    worker = await ledger.worker(has_wait_for=not in_ledger)
    assert worker.tries == worker.held == []
    assert "wait_for" in (await ledger.why(1)).message


async def test_taking_wait_for_out_lets_waiting_runs_start(ledger):
    await (await waiting(ledger)).answer()
    await ledger.apply()
    assert days((await ledger.worker()).held) == [1]


@pytest.mark.parametrize(
    ("definition", "cause"),
    [
        ({"wait_every": "1m"}, "need a wait_for"),
        (WAITS | {"wait_every": "10ms"}, "at least 1s"),
        (WAITS | {"wait_timeout": "0s"}, "longer than 0"),
    ],
)
async def test_bad_settings_are_refused(ledger, definition, cause):
    with pytest.raises(InvalidPipeline, match=cause):
        await ledger.apply(**definition)


async def test_a_rename_during_a_try_loses_no_run_and_starts_none_twice(ledger):
    old = await waiting(ledger, 2, max_active_runs=2)
    await ledger.apply("sales", renamed_from="orders", max_active_runs=2, **WAITS)
    assert old.told_to_stop == {job.fence for job in old.tries}
    await old.answer(ready=[1, 2])
    new = await ledger.worker("sales", has_wait_for=True, slots=8)
    assert days(await new.answer(ready=[1, 2])) == [1, 2]
    assert days(await new.drain()) == [1, 2]


async def test_a_backfill_pauses_when_what_it_depends_on_has_timed_out(ledger):
    worker = await waiting(ledger)
    await ledger.apply("report", upstream=["orders"])
    report = await ledger.backfill(1, pipeline="report")
    await time_out(ledger, worker)
    found = await ledger.client.get_backfill(report.id)
    assert found.state == "paused"
    assert "its wait_for timed out" in found.pause_reason


@pytest.mark.parametrize("keys", [[], ["acme"]])
async def test_downstream_does_not_rerun_on_the_old_data_when_the_new_never_came(ledger, keys):
    worker = await waiting(ledger, idempotent=True, keys=keys)
    await worker.answer(ready=[1])
    await worker.drain()
    await ledger.apply("report", upstream=["orders"], idempotent=True)
    await ledger.backfill(1, reprocess_behavior="completed", downstream=True)
    await time_out(ledger, worker)
    await ledger.restart()
    assert await work(ledger, "report") == []
    assert "its wait_for timed out" in (await ledger.client.get_backfill(3)).pause_reason

    await ledger.backfill(1, reprocess_behavior="completed")
    await worker.connect()
    await worker.answer(ready=[1])
    await worker.drain()
    await ledger.client.resume_backfill(3)
    assert await work(ledger, "report") == [" 1"]


@pytest.mark.parametrize("has_run", [False, True])
async def test_a_rerun_takes_what_timed_out_and_has_not_succeeded_since(each_ledger, has_run):
    ledger = each_ledger
    await ledger.apply(idempotent=has_run)
    if has_run:
        await ledger.backfill(1, 3)
        await work(ledger)
    await ledger.apply(**WAITS, idempotent=has_run)
    backfill = await ledger.backfill(1, 3, reprocess_behavior="completed")
    worker = await ledger.worker(has_wait_for=True, slots=8)
    await ledger.client.cancel_run((await ledger.runs())[-1].id)
    await time_out(ledger, worker)
    await ledger.backfill(2, reprocess_behavior="completed")
    await worker.answer(ready=[2])
    await worker.drain()

    await ledger.client.create_backfill("orders", rerun_of=backfill.id)
    assert days(await ledger.runs(states="queued")) == [1]
