"""`backfill rerun`."""

import asyncio


async def test_it_reruns_the_failures_and_a_flag_changes_only_its_own_term(ledger, cli, monkeypatch):
    monkeypatch.setenv("RUN_LEDGER_ADDRESS", ledger.address)
    await ledger.apply(idempotent=True)
    worker = await ledger.worker()
    await ledger.backfill(1, 5, max_active_runs=3, reason="new column")
    await worker.drain(failing={2, 4})

    await asyncio.to_thread(cli.run, "backfill", "rerun", 1, "--rate", "60/hour")
    rerun = await ledger.client.get_backfill(2)
    assert (rerun.total, rerun.reason) == (2, "new column")
    assert (rerun.options.max_active_runs, rerun.options.rate) == (3, "60/hour")
