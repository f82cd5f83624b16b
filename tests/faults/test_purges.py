"""A purge of job output that is hindered, or sent twice."""

from contextlib import asynccontextmanager
from pathlib import Path

import asyncpg
import pytest

from run_ledger import errors
from run_ledger.v1.ledger_pb2 import PurgeLogsRequest
from run_ledger.v1.ledger_pb2_grpc import LedgerServiceStub
from tests.store.direct import connect_sqlite, is_sqlite


@pytest.fixture
async def worker(each_ledger):
    await each_ledger.apply(schedule="")
    return await each_ledger.worker()


async def start_run(ledger):
    run = await ledger.client.trigger_run("orders")
    await ledger.settle()
    return run.id


@asynccontextmanager
async def open_snapshot(url):
    if is_sqlite(url):
        with connect_sqlite(url) as connection:
            connection.executescript("BEGIN; SELECT count(*) FROM attempt_logs")
            yield
    else:
        connection = await asyncpg.connect(url)
        await connection.execute("BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT count(*) FROM attempt_logs")
        yield
        await connection.close()


async def test_a_purge_fails_while_a_reader_keeps_the_text_and_a_repeat_finishes_it(each_ledger, worker):
    url = each_ledger.database_url
    await start_run(each_ledger)
    await worker.fail(log_tail=b"leaked-password")
    async with open_snapshot(url):
        with pytest.raises(errors.InvalidState, match="still in the database's files"):
            await each_ledger.client.purge_logs()
    await each_ledger.client.purge_logs()
    if is_sqlite(url):
        files = Path(url.removeprefix("sqlite:///")).parent.iterdir()
        assert not any(b"leaked-password" in path.read_bytes() for path in files)


async def test_a_resent_purge_deletes_only_what_its_event_covered(each_ledger, worker):
    ledger = each_ledger
    ended = await start_run(ledger)
    await worker.fail(log_tail=b"old")
    async with worker.endpoint.async_channel(ledger.address) as channel:
        purge, request = LedgerServiceStub(channel).PurgeLogs, PurgeLogsRequest(request_id="once")
        assert (await purge(request)).attempts == 1
        later = await start_run(ledger)
        await worker.fail(log_tail=b"new")
        assert (await purge(request)).attempts == 0
    assert [bool((await ledger.client.get_run_logs(run_id)).tail) for run_id in (ended, later)] == [
        False,
        True,
    ]
    assert len(await ledger.events("logs_purged")) == 1


async def test_a_purge_does_not_claim_output_that_a_running_attempt_will_send_again(each_ledger, worker):
    run_id = await start_run(each_ledger)
    await worker.send(logs=[{"fence": worker.held[0].fence, "tail": b"secret"}])
    with pytest.raises(errors.InvalidState, match=f"run {run_id} was still running"):
        await each_ledger.client.purge_logs()
    await worker.fail(log_tail=b"secret")
    assert await each_ledger.client.purge_logs() == 1
