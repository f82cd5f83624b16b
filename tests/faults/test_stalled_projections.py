"""Someone's lock, such as that of CREATE INDEX, keeps the projections from being written."""

import asyncio

import asyncpg

from run_ledger import Outcome
from run_ledger.v1.terms_pb2 import OUTCOME_SUCCEEDED
from run_ledger_server.writer import projector
from tests.support.ledger import Ledger


async def test_stalled_projections_hold_back_new_work_but_no_heartbeat_or_result(
    postgres, postgres_url, monkeypatch
):
    monkeypatch.setattr(projector, "_EVENTS_IN_BATCH", 20)
    postgres.sql(postgres_url, f"ALTER DATABASE {postgres_url.rpartition('/')[2]} SET lock_timeout = '50ms'")
    async with Ledger(postgres_url) as ledger:
        await ledger.apply("slow", schedule="", lease_timeout="10s")
        await ledger.apply("fast", schedule="@hourly")
        slow, fast = await ledger.worker("slow"), await ledger.worker("fast", slots=4)
        await ledger.client.trigger_run("slow")
        await ledger.settle()
        earlier = await slow.finish()
        slow_run = await ledger.client.trigger_run("slow")
        await ledger.backfill(1, 20, "fast")
        await ledger.settle()
        await ledger.client.get_run(slow_run.id)  # A query ends the projections' open transaction.
        writer, locker = ledger.writer, await asyncpg.connect(postgres_url)
        await locker.execute("BEGIN; SET LOCAL lock_timeout = 0; LOCK attempts IN SHARE MODE")
        try:
            async with asyncio.timeout(30):
                done = await fast.drain()
                assert len(done) < 20 * 24, "the backfill is held back, so that memory stays bounded"
                trigger = asyncio.ensure_future(ledger.client.trigger_run("slow"))
                # A repeated result is looked up in the projections, and heartbeats must not queue behind it.
                await slow.send(results=[{"fence": earlier.fence, "outcome": OUTCOME_SUCCEEDED}])
                for _ in range(4):
                    await ledger.pass_time("5s")
                    await slow.heartbeat()
                job = await slow.finish()
            assert job.fence in slow.acknowledged
            assert not trigger.done()
        finally:
            await locker.close()

        await trigger
        while slow.acknowledged.count(earlier.fence) < 2:
            await slow.send()
        while len(done) < 20 * 24:
            done += await fast.drain()
        assert [each.outcome for each in (await ledger.client.get_run(slow_run.id)).attempts] == [
            Outcome.SUCCEEDED
        ]
        assert ledger.writer is writer
