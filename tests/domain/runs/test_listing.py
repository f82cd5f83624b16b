"""Listing runs by state, which passes over those that have succeeded."""

from itertools import product

from run_ledger_server.store.queries import runs
from tests.support.steps import imported, listed


async def test_each_state_lists_the_runs_that_have_it(each_ledger, monkeypatch):
    monkeypatch.setattr(runs, "_IDS_SCANNED", 2)
    ledger, client = each_ledger, each_ledger.client
    await ledger.apply(backfill_only=True)
    await ledger.apply("refunds", backfill_only=True)
    await ledger.backfill(1, 14)
    worker = await ledger.worker()
    await worker.drain(failing={2, 9, 10, 11})
    await ledger.backfill(1, 4, pipeline="refunds")
    await client.cancel_run(16)
    await ledger.backfill(15, 17)
    await client.report_runs([imported(20, state="failed")])
    await ledger.settle()

    everything = await listed(client.list_runs())
    assert {run.state for run in everything} == {"succeeded", "failed", "cancelled", "queued", "running"}
    choices = (["failed"], ["running"], ["queued"], ["cancelled"], ["failed", "queued"], ["succeeded"])
    for states, pipeline, step in product(choices, (None, "orders"), (1, -1)):
        found = await listed(client.list_runs(pipeline, states=states, newest_first=step < 0))
        expected = [run.id for run in everything if run.state in states and pipeline in (None, run.pipeline)]
        assert [run.id for run in found] == expected[::step]
