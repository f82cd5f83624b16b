"""Runs that end between a rule's first question and its later ones."""

import asyncio

from run_ledger_server.domain.backfills import requests
from run_ledger_server.domain.pipelines import scheduler


def hold_after(monkeypatch, module, name):
    """Make this part of a rule wait once it has its answer. Gives the events for that, and for letting it go."""
    answered, released, inquiry = asyncio.Event(), asyncio.Event(), getattr(module, name)

    def held(*arguments):
        answer = yield from inquiry(*arguments)
        answered.set()
        while not released.is_set():
            yield None
        return answer

    monkeypatch.setattr(module, name, held)
    return answered, released


async def test_a_rerun_leaves_out_a_day_that_succeeded_while_its_terms_were_read(ledger, monkeypatch):
    await ledger.apply(idempotent=True)
    worker = await ledger.worker()
    await ledger.backfill(1, 2)
    await worker.drain(failing={1, 2})
    answered, released = hold_after(monkeypatch, requests, "draft_rerun")
    rerun = asyncio.ensure_future(ledger.client.create_backfill("orders", rerun_of=1))
    await answered.wait()
    await ledger.backfill(1, reprocess_behavior="failed")
    await worker.drain()
    released.set()
    assert [run.logical_date.day for run in await ledger.runs(backfill_id=(await rerun).id)] == [2]


async def test_a_full_run_supersedes_a_partial_one_that_ended_while_the_lookback_was_read(
    ledger, monkeypatch
):
    await ledger.apply(idempotent=True, lookback="2d")
    worker = await ledger.worker()
    await ledger.backfill(30)
    await worker.drain()
    await worker.disconnect()
    partial = await ledger.client.trigger_run("orders")
    await ledger.settle()
    answered, released = hold_after(monkeypatch, scheduler, "_lookback")
    midnight = asyncio.ensure_future(ledger.set_time("2026-12-02T00:00Z"))
    await answered.wait()
    worker = await ledger.worker()
    await worker.send()
    await worker.finish()
    released.set()
    await midnight
    [full] = [run for run in await ledger.runs() if run.type == "scheduled" and run.logical_date.day == 1]
    assert list(full.supersedes) == [partial.id]
