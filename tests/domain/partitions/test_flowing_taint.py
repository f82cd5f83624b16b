"""Taint reaches whatever was computed from tainted data, and stays until that has run on clean input."""

import pytest

from run_ledger import errors
from tests.support.commits import tainted
from tests.support.ledger import days, november
from tests.support.steps import listed, load, position, work


@pytest.fixture(autouse=True)
async def orders(ledger):
    await ledger.apply(idempotent=True)
    await load(ledger, "bad", 1)
    await load(ledger, "good", 2)


async def revoke(ledger):
    await ledger.client.revoke_code_version("bad", pipeline="orders", reason="a bug")


async def test_it_flows_at_any_depth_and_clears_from_the_top(ledger):
    for name, upstream in (("report", "orders"), ("mail", "report")):
        await ledger.apply(name, idempotent=True, upstream=[upstream])
        await load(ledger, "good", 1, 2, pipeline=name)
    await revoke(ledger)
    assert await tainted(ledger, "report") == await tainted(ledger, "mail") == [1]
    assert not (await ledger.partitions(1, pipeline="report"))[0].needs_run

    await load(ledger, "good", 1, pipeline="report")
    assert await tainted(ledger, "report") == [1]

    await load(ledger, "good", 1)
    assert await tainted(ledger, "report") == [1]
    assert (await ledger.partitions(1, pipeline="report"))[0].needs_run

    await load(ledger, "good", 1, pipeline="report")
    assert (await tainted(ledger, "report"), await tainted(ledger, "mail")) == ([], [1])


async def test_it_flows_along_depends_on_past(ledger):
    await ledger.apply("balance", idempotent=True, depends_on_past=True, start_date="2026-11-01")
    for day, version in enumerate(["good", "wrong", "good", "good"], 1):
        await load(ledger, version, day, pipeline="balance")
    await ledger.client.revoke_code_version("wrong", reason="a bug")

    assert await tainted(ledger, "balance") == [2, 3, 4]


@pytest.mark.parametrize("cannot_be_repaired", [{}, {"idempotent": True, "side_effects": ["sends mail"]}])
async def test_a_job_that_could_not_be_repaired_waits_for_clean_input(ledger, cannot_be_repaired):
    await revoke(ledger)
    await ledger.apply("mail", upstream=["orders"], **cannot_be_repaired)
    await ledger.backfill(1, 2, pipeline="mail", allow_side_effects=True)
    worker = await ledger.worker("mail", version="good", slots=2)
    assert days(await worker.drain()) == [2]
    [waiting] = await ledger.runs("mail", states=["queued"])
    hold = await ledger.why(waiting.id)
    assert all(word in hold.message for word in ("orders", "2026-11-01", "tainted"))

    await load(ledger, "good", 1)
    assert days(await worker.drain()) == [1]


async def test_a_mark_is_a_persons_word_in_the_audit(ledger):
    await revoke(ledger)
    await ledger.client.mark_partitions("orders", **november(1), status="succeeded", reason="mended by hand")
    await ledger.client.mark_partitions("orders", **november(2), status="failed", reason="half is missing")

    assert (await tainted(ledger), await ledger.statuses(1, 2)) == ([], ["succeeded", "failed"])
    last = (await listed(ledger.client.list_audit("orders", **november(1))))[-1]
    assert (last.source, last.reason) == ("mark", "mended by hand")


async def test_other_parameters_need_force_and_do_not_clear_it(ledger):
    await load(ledger, "bad", 3, params={"tenant": "z"})
    await revoke(ledger)
    with pytest.raises(errors.LedgerError, match="--force"):
        await ledger.backfill(3, reprocess_behavior="completed", params={"tenant": "y"})

    await ledger.backfill(3, produced_by="bad")
    worker = await ledger.worker(version="good")
    assert [job.grant.params_json for job in await worker.drain()] == ['{"tenant": "z"}']
    assert await tainted(ledger) == [1]


async def test_an_answer_about_the_past_uses_the_definitions_and_revocations_of_then(ledger):
    await ledger.apply("report", idempotent=True)
    await load(ledger, "good", 1, pipeline="report")
    await load(ledger, "bad", 1)
    then = await position(ledger)
    before = await listed(ledger.client.list_partitions("report", **november(1), as_of_position=then))

    await ledger.apply("report", idempotent=True, upstream=["orders"])
    await revoke(ledger)

    assert (await ledger.partitions(1, pipeline="report"))[0].stale
    assert await listed(ledger.client.list_partitions("report", **november(1), as_of_position=then)) == before
    assert not before[0].stale
    assert await tainted(ledger, as_of_position=then) == []


async def test_partitions_and_the_audit_are_selected_by_when_they_were_written(ledger):
    await ledger.apply("report", idempotent=True)
    await ledger.set_time("2026-12-01T15:00Z")
    await load(ledger, "good", 3)
    await load(ledger, "good", 4, pipeline="report")
    await ledger.set_time("2026-12-01T18:00Z")
    await load(ledger, "good", 5)
    after, before = "2026-12-01T14:00Z", "2026-12-01T16:00Z"

    audit = await listed(ledger.client.list_audit(started_after=after, started_before=before))
    assert [(row.pipeline, row.logical_date.day) for row in audit] == [("orders", 3), ("report", 4)]
    await ledger.client.create_backfill("orders", written_after=after, written_before=before)
    assert days(await ledger.runs(states=["queued"])) == [3]
    await work(ledger, "good")


async def test_a_task_that_a_retry_skips_keeps_the_taint_of_what_it_read(ledger):
    tasks = [{"name": "copy"}, {"name": "publish"}]
    await ledger.apply(
        "report", idempotent=True, upstream=["orders"], retries=1, retry_delay="30m", tasks=tasks
    )
    await ledger.backfill(1, pipeline="report")
    worker = await ledger.worker("report", version="good")
    await worker.send(tasks=[{"fence": worker.held[0].fence, "task": "copy", "outcome": "OUTCOME_SUCCEEDED"}])
    await worker.fail()
    await revoke(ledger)
    await load(ledger, "good", 1)

    await ledger.pass_time("1h")
    assert [job.assignment.completed_tasks for job in await worker.drain()] == [["copy"]]
    assert await tainted(ledger, "report") == [1]
