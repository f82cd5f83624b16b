"""What a crash must neither lose nor repeat."""

import asyncio
from itertools import pairwise

import pytest

from run_ledger import ExternalRun, errors
from run_ledger_server.domain.state.backfill import Backfill
from tests.support.ledger import days


async def test_a_crash_just_after_the_last_result_leaves_the_backfill_succeeded(each_ledger):
    ledger = each_ledger
    await ledger.apply()
    created = await ledger.backfill(1, 3)
    worker = await ledger.worker()
    for _ in range(3):
        await worker.finish()
    ledger.crash()
    await ledger.restart()

    backfill = await ledger.client.get_backfill(created.id)
    assert (backfill.state, backfill.counts.succeeded) == ("succeeded", 3)
    assert await ledger.statuses(1, 3) == ["succeeded"] * 3


async def test_a_request_id_is_applied_once_across_restarts(each_ledger):
    ledger = each_ledger
    await ledger.apply(idempotent=True)
    request = {"reprocess_behavior": "completed", "request_id": "nightly-repair"}
    created = await ledger.backfill(1, 3, **request)
    triggered = await ledger.client.trigger_run("orders", no_partition=True, request_id="by-hand")
    assert (await ledger.backfill(1, 3, **request)).id == created.id
    await (await ledger.worker()).drain()
    ledger.crash()
    await ledger.restart()

    repeated = await ledger.backfill(1, 3, **request)
    assert (repeated.id, repeated.state) == (created.id, "succeeded")
    assert (
        await ledger.client.trigger_run("orders", no_partition=True, request_id="by-hand")
    ).id == triggered.id
    with pytest.raises(errors.RequestIdReused):
        await ledger.backfill(1, 4, **request)
    assert len(await ledger.runs()) == 4


@pytest.mark.parametrize(
    ("database_url", "first_date", "options", "size"),
    [
        ("sqlite", "2026-05-01", {}, 1),
        ("postgres", "2026-05-01", {"run_backwards": True}, 1),
        ("postgres", "2023-01-01", {"batch_size": 18}, 18),
        ("sqlite", "2023-01-01", {"batch_size": "1d", "run_backwards": True}, 24),
    ],
    indirect=["database_url"],
)
async def test_a_large_plan_survives_a_crash_while_its_runs_are_created(
    each_ledger, first_date, options, size
):
    ledger = each_ledger
    await ledger.apply(schedule="@hourly", batchable=True)
    await ledger.backfill(15)
    worker = await ledger.worker(slots=10)
    await worker.drain()
    await worker.disconnect()

    request = {"from_date": first_date, "to_date": "2026-11-30", **options}
    [plan] = (await ledger.client.plan_backfill("orders", **request)).plans
    crashed = ledger.crash_when(lambda state: state.backfills)
    creating = asyncio.ensure_future(ledger.client.create_backfill("orders", **request))
    assert 1 < await crashed < plan.runs
    await ledger.restart()

    created = await creating
    runs = await ledger.runs(backfill_id=created.id)
    assert (created.id, created.total, len(runs)) == (2, plan.runs, plan.runs)
    runs = runs[::-1] if options.get("run_backwards") else runs
    assert (f"{runs[0].interval_start:%F}", f"{runs[-1].interval_end:%F}") == (first_date, "2026-12-01")
    seams = [(one.interval_end, other.interval_start) for one, other in pairwise(runs)]
    assert [(end.day, start.day) for end, start in seams if end != start] == [(15, 16)]
    assert max(run.partitions for run in runs) == size
    assert sum(run.partitions < size for run in runs) <= 2


async def test_a_cancel_that_a_crash_cuts_short_is_finished_and_starts_nothing(ledger):
    await ledger.apply(schedule="@hourly")
    created = await ledger.client.create_backfill("orders", from_date="2026-03-01", to_date="2026-11-30")
    crashed = ledger.crash_when(lambda state: state.backfills[created.id].cancelled)
    cancelling = asyncio.ensure_future(ledger.client.cancel_backfill(created.id))
    assert await crashed < created.total
    await ledger.restart()
    await cancelling

    worker = await ledger.worker()
    backfill = await ledger.client.get_backfill(created.id)
    assert (backfill.state, backfill.counts.cancelled, worker.held) == ("cancelled", created.total, [])
    await ledger.backfill(30)
    assert days(worker.held) == [30]


async def test_repeating_a_rerun_that_had_a_failure_reruns_only_the_failure(ledger):
    """`carry_on` is how `run-ledger run` asks."""
    await ledger.apply()
    worker = await ledger.worker()
    request = {"reprocess_behavior": "completed", "force": True, "carry_on": True}
    await ledger.backfill(1, 3, **request)
    await worker.drain(failing={2})
    await ledger.backfill(1, 3, **request)
    assert days(await worker.drain()) == [2]
    await ledger.backfill(1, 3, **request)
    assert days(await worker.drain()) == [1, 2, 3]


async def test_repeating_a_request_reruns_what_failed_downstream(ledger):
    await ledger.apply(idempotent=True)
    await ledger.apply("report", idempotent=True, upstream=["orders"])
    orders, report = await ledger.worker(), await ledger.worker("report")
    await ledger.backfill(1, 3, downstream=True, carry_on=True)
    await orders.drain()
    await report.drain(failing={2})
    await ledger.backfill(1, 3, downstream=True, carry_on=True)
    assert (await orders.drain(), days(await report.drain())) == ([], [2])


async def test_new_code_that_carries_on_starts_again_from_the_first_stage(ledger):
    await ledger.apply(idempotent=True)
    old = await ledger.worker(slots=9)
    await ledger.backfill(1, 9, stages="1,3", carry_on=True)
    await old.drain(failing={2})
    await old.disconnect()
    new = await ledger.worker(version="v2", slots=9)
    await ledger.backfill(1, 9, stages="1,3", carry_on=True)
    await ledger.settle()
    assert days(new.held) == [2]


@pytest.mark.parametrize(("meanwhile", "superseded"), [("nothing", 2), ("restart", 2), ("report", 4)])
async def test_a_rerun_supersedes_what_wrote_last_when_it_is_created(
    ledger, monkeypatch, meanwhile, superseded
):
    await ledger.apply(idempotent=True)
    await ledger.backfill(1, 3)
    await (await ledger.worker()).drain()
    with monkeypatch.context() as held:
        held.setattr(Backfill, "follows", 1)  # So that it is planned, and gets no runs yet.
        rerun = await ledger.backfill(1, 3, reprocess_behavior="completed")
        await ledger.pass_time("1m")
        if meanwhile == "restart":
            await ledger.restart()
        elif meanwhile == "report":
            elsewhere = {"source": "cron", "external_id": "1", "interval_start": "2026-11-02"}
            await ledger.client.report_runs([ExternalRun(pipeline="orders", state="succeeded", **elsewhere)])
        assert not await ledger.runs(backfill_id=rerun.id)
    await ledger.client.pause_backfill(rerun.id)
    await ledger.settle()

    assert [run.supersedes for run in await ledger.runs(backfill_id=rerun.id)] == [[1], [superseded], [3]]
    assert ledger.writer.state.backfills[rerun.id].planned_history is None
