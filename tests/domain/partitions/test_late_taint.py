"""A running attempt can become tainted from its start, and so can whatever has read it meanwhile."""

from run_ledger_server.domain.partitions import counting
from tests.support import tenants
from tests.support.commits import tainted
from tests.support.ledger import november
from tests.support.steps import leave, load


async def chain(ledger, *names):
    """Each reads the one before, and has written 1 November."""
    for index, name in enumerate(names):
        await ledger.apply(name, upstream=names[:index][-1:], idempotent=True)
        await load(ledger, "v1", 1, pipeline=name)


async def start(ledger, name, version="v1"):
    """Gives a worker that is in the middle of rewriting 1 November."""
    await ledger.backfill(1, pipeline=name, reprocess_behavior="completed")
    worker = await ledger.worker(name, version=version)
    await ledger.settle()
    assert worker.held
    return worker


async def overtake(ledger, source, reader):
    """The source starts while its reader runs, and its worker is given once the reader has ended."""
    reading, writing = await start(ledger, reader), await start(ledger, source)
    await reading.finish()
    await leave(reading)
    return writing


async def test_a_kept_count_sees_revoked_code_that_was_deployed_under_a_run_far_upstream(ledger, monkeypatch):
    monkeypatch.setattr(counting, "CELLS_WORTH_KEEPING", 0)
    await chain(ledger, "raw", "orders", "report")
    await load(ledger, "bad", 2, pipeline="raw")
    await ledger.client.revoke_code_version("bad", reason="a bug")
    raw = await overtake(ledger, "raw", "orders")
    await load(ledger, "v1", 1, pipeline="report")
    await ledger.client.invalidate_partitions("report", **november(1))
    assert (await ledger.client.count_partitions("report")).tainted == 0
    await raw.finish(also_ran=[{"version": "bad"}])
    assert (await ledger.client.count_partitions("report")).tainted == 1


async def test_a_kept_count_sees_taint_reach_a_run_that_an_ended_one_has_read(ledger, monkeypatch):
    monkeypatch.setattr(counting, "CELLS_WORTH_KEEPING", 0)
    await chain(ledger, "source", "raw", "orders", "report")
    await overtake(ledger, "orders", "report")
    await load(ledger, "bad", 1, pipeline="source")
    await ledger.client.revoke_code_version("bad", reason="a bug")
    assert (await ledger.client.count_partitions("report")).tainted == 0
    await start(ledger, "raw")
    assert (await ledger.client.count_partitions("report")).tainted == 1


async def test_a_job_that_could_not_be_repaired_sees_its_input_tainted_after_the_fact(ledger):
    await chain(ledger, "raw", "orders")
    await load(ledger, "bad", 2, pipeline="raw")
    await ledger.client.revoke_code_version("bad", reason="a bug")
    raw = await overtake(ledger, "raw", "orders")
    await ledger.apply("mail", upstream=["orders"])
    await ledger.backfill(1, pipeline="mail")
    await tenants.work(ledger, "mail")
    await raw.finish(also_ran=[{"version": "bad"}])
    await ledger.backfill(1, pipeline="mail", reprocess_behavior="completed", force=True)
    assert await tenants.work(ledger, "mail") == []


async def mail_again(ledger):
    await ledger.backfill(1, pipeline="mail", reprocess_behavior="completed", force=True)
    return await tenants.work(ledger, "mail")


async def test_a_job_that_could_not_be_repaired_sees_taint_from_a_run_that_has_not_ended(ledger):
    await chain(ledger, "source", "raw", "orders")
    await load(ledger, "bad", 1, pipeline="source")
    await ledger.client.revoke_code_version("bad", reason="a bug")
    await ledger.apply("mail", upstream=["orders"])
    assert await mail_again(ledger)
    await overtake(ledger, "raw", "orders")
    assert await tainted(ledger, "orders") == [1]
    assert await mail_again(ledger) == []


async def test_a_job_that_could_not_be_repaired_sees_taint_reach_a_run_that_its_input_has_read(ledger):
    await chain(ledger, "source", "raw", "orders", "report")
    await overtake(ledger, "orders", "report")
    await load(ledger, "bad", 1, pipeline="source")
    await ledger.client.revoke_code_version("bad", reason="a bug")
    await ledger.apply("mail", upstream=["report"])
    assert await mail_again(ledger)
    await start(ledger, "raw")
    assert await tainted(ledger, "report") == [1]
    assert await mail_again(ledger) == []
