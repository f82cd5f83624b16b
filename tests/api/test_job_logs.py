"""Appending, reading, following, expiring and purging job output."""

import asyncio
from pathlib import Path

import asyncpg
import grpc
import pytest
from structlog.testing import capture_logs

from run_ledger import errors
from run_ledger.v1 import terms_pb2
from run_ledger_server.api.handlers import job_logs
from run_ledger_server.domain import limits
from run_ledger_server.store.queries import log_changes
from run_ledger_server.writer import log_expiry, log_writer
from tests.store.direct import execute, is_sqlite, select
from tests.support.ledger import Ledger

CHUNK = limits.LOG_CHUNK_BYTES


@pytest.fixture(autouse=True)
def quick_polls(monkeypatch):
    monkeypatch.setattr(job_logs, "_POLL_S", 0.01)
    monkeypatch.setattr(log_expiry, "_EVERY_S", 0.02)
    monkeypatch.setattr(log_writer, "_RETRY_S", 0.01)


async def begin(ledger, **definition):
    """A worker, and the job of run 1."""
    await ledger.apply(schedule="", **definition)
    worker = await ledger.worker(slots=3)
    return worker, await another(ledger, worker)


async def another(ledger, worker):
    await ledger.client.trigger_run("orders")
    await ledger.settle()
    return worker.held[-1]


def text_of(chunk):
    return (
        f"<{chunk.dropped_bytes}>".encode() * bool(chunk.dropped_bytes)
        + chunk.data
        + b"<?>" * chunk.end_missing
    )


async def shown(ledger, run_id=1, **options):
    return b"".join([text_of(chunk) async for chunk in ledger.client.read_run_logs(run_id, **options)])


async def next_text(follower):
    async for chunk in follower:
        if text := text_of(chunk):
            return chunk.attempt, text
    return None


def numbered(lines):
    return b"".join(b"%07d\n" % number for number in range(lines))


def in_chunks(output, size=CHUNK):
    return [(offset, output[offset : offset + size]) for offset in range(0, len(output), size)]


async def test_output_is_stored_once_however_often_it_is_sent_and_outlasts_a_restart(each_ledger):
    ledger, output = each_ledger, numbered(200_000)
    worker, job = await begin(ledger)
    position, chunks = ledger.writer.state.position, in_chunks(output)
    await worker.send_logs(job, *chunks[:3])
    await worker.send_logs(job, *chunks[:5])
    assert ledger.writer.state.position == position
    await ledger.restart()
    await worker.connect()
    await worker.send_logs(job, *chunks[4:], finished=True)
    await worker.finish()
    assert await shown(ledger) == output
    end = await ledger.client.get_run_logs(1)
    assert (end.tail, end.earlier_bytes) == (output[-limits.LOG_TAIL_BYTES :], len(output) - len(end.tail))


async def test_past_the_limit_the_start_and_the_end_are_kept_and_the_rest_is_counted(
    each_ledger, monkeypatch
):
    monkeypatch.setattr(limits, "LOG_START_BYTES", 16)
    monkeypatch.setattr(limits, "LOG_END_BYTES", 24)
    (worker, job), output = await begin(each_ledger), numbered(12)
    for chunk in in_chunks(output, 8):
        await worker.send_logs(job, chunk)
    assert await shown(each_ledger) == output[:16] + b"<56>" + output[-24:]
    assert (await each_ledger.client.get_run_logs(1)).tail == output[-24:]


async def test_what_a_worker_dropped_or_never_sent_is_said(ledger):
    worker, job = await begin(ledger)
    await worker.send_logs(job, (0, b"one"), (10, b"two"))
    assert await shown(ledger) == b"one<7>two"
    await ledger.pass_time("6m")
    assert await shown(ledger) == await shown(ledger, follow=True) == b"one<7>two<?>"
    await worker.send_logs(job, (13, b"late"), (20, b""), finished=True)
    assert await shown(ledger) == b"one<7>twolate<3>"


async def test_a_follower_waits_for_the_start_and_goes_through_a_restart_and_a_retry(each_ledger):
    ledger = each_ledger
    await ledger.apply(schedule="", retries=1, retry_delay="1s")
    await ledger.client.trigger_run("orders")
    assert await shown(ledger) == b""
    follower = ledger.client.read_run_logs(1, follow=True)
    first = asyncio.create_task(next_text(follower))
    worker = await ledger.worker()
    await worker.send_logs(worker.held[0], (0, b"one"))
    assert await first == (1, b"one")
    await ledger.restart()
    await worker.connect()
    await worker.send_logs(worker.held[0], (3, b"two"), finished=True)
    await worker.fail()
    assert await next_text(follower) == (1, b"two")
    assert await shown(ledger, attempt=1, follow=True) == b"onetwo"
    await ledger.pass_time("1m")
    await worker.send_logs(worker.held[0], (0, b"again"), finished=True)
    assert await next_text(follower) == (2, b"again")
    await worker.finish()
    assert await next_text(follower) is None


async def test_following_a_run_that_is_cancelled_before_it_starts_ends(ledger):
    await ledger.apply(schedule="")
    await ledger.client.trigger_run("orders")
    following = asyncio.create_task(shown(ledger, follow=True))
    await ledger.client.cancel_run(1)
    assert await following == b""


async def test_a_task_is_read_from_the_last_attempt_that_ran_it(each_ledger):
    ledger, tasks = each_ledger, [{"name": "extract"}, {"name": "store"}]
    worker, job = await begin(ledger, tasks=tasks, retries=1, retry_delay="1s")
    await worker.send_logs(
        job, (0, b"e1", "extract"), (2, b"s1", "store"), (4, b"e2", "extract"), finished=True
    )
    await worker.send(tasks=[{"fence": job.fence, "task": "extract", "outcome": terms_pb2.OUTCOME_SUCCEEDED}])
    await worker.fail()
    await ledger.pass_time("1m")
    await worker.send_logs(worker.held[0], (0, b"s2", "store"))
    assert [await shown(ledger, task=task) for task in ("extract", "store")] == [b"e1e2", b"s2"]
    assert await shown(ledger, task="store", attempt=1) == b"s1"
    with pytest.raises(errors.InvalidRequest, match=r"no task 'stor'.*store"):
        await shown(ledger, task="stor")
    with pytest.raises(errors.UnknownRun, match="no attempt 3"):
        await shown(ledger, attempt=3)


@pytest.mark.parametrize("has_ended", [False, True])
async def test_only_an_attempts_own_worker_adds_to_its_output(each_ledger, has_ended):
    worker, job = await begin(each_ledger)
    if has_ended:
        await worker.finish()
    await (await each_ledger.worker()).send_logs(job, (0, b"another worker's"))
    await worker.send_logs(job, (0, b"of an attempt that a restore lost"), granted_at_us=1)
    await worker.send_logs(job, (0, b"mine"), finished=True)
    assert await shown(each_ledger) == b"mine"


async def test_chunks_past_the_limits_are_refused_whole(ledger):
    worker, job = await begin(ledger)
    for chunks, cause in (
        ([(0, b"x" * (CHUNK + 1))], "at most 65,536 bytes"),
        (in_chunks(b"x" * (limits.LOG_MESSAGE_BYTES + 1)), "2,097,152 bytes"),
        (in_chunks(b"x" * (limits.LOG_MESSAGE_CHUNKS + 1), 1), "10,000 chunks"),
        ([(0, b"x"), (-1, b"x")], "and not -1"),
    ):
        with pytest.raises(grpc.aio.AioRpcError, match=cause):
            await worker.send_logs(job, *chunks)
    assert await shown(ledger) == b""


async def test_a_worker_that_sends_tails_has_only_what_is_new_written(each_ledger):
    (worker, job), output = await begin(each_ledger), numbered(12_000)
    for size in (8, 8, 800, 60_000, 70_000, 70_008):
        await worker.send(logs=[{"fence": job.fence, "tail": output[:size][-CHUNK:]}])
        assert (await each_ledger.client.get_run_logs(1)).tail == output[:size][-CHUNK:]
    rows = await select(
        each_ledger.database_url, "SELECT length(data) AS size FROM log_chunks ORDER BY end_offset"
    )
    assert [row["size"] for row in rows] == [59_200, 10_000, 8]
    assert await shown(each_ledger) == b"<800>" + output[800:70_008]
    await worker.finish(log_tail=b"unlike the rest")
    assert (await each_ledger.client.get_run_logs(1)).tail == b"unlike the rest"


async def test_a_purge_takes_every_chunk_and_those_that_arrive_after_it(each_ledger, monkeypatch):
    monkeypatch.setattr(log_changes, "_BYTES_IN_STEP", 100_000)
    ledger, output = each_ledger, b"leaked-password " * 30_000
    worker, partly_sent = await begin(ledger)
    unsent, with_a_tail = await another(ledger, worker), await another(ledger, worker)
    await worker.send_logs(partly_sent, *in_chunks(output))
    await ledger.pass_time("6m")
    await worker.finish(partly_sent)
    assert await ledger.client.purge_logs("orders") == 1

    await ledger.restart()
    await worker.connect()
    await worker.send_logs(partly_sent, (len(output), b"leaked-password"), finished=True)
    await worker.send_logs(unsent, (0, b"leaked-password"), finished=True)
    await worker.finish(unsent)
    await worker.finish(with_a_tail, log_tail=b"leaked-password")
    await worker.send_logs(await another(ledger, worker), (0, b"newer"))
    assert [await shown(ledger, run_id) for run_id in (1, 2, 3, 4)] == [b"", b"", b"", b"newer"]
    if is_sqlite(url := ledger.database_url):
        files = Path(url.removeprefix("sqlite:///")).parent.iterdir()
        assert not any(b"leaked-password" in path.read_bytes() for path in files)


async def test_a_purge_drops_no_late_output_that_it_did_not_cover(ledger):
    worker, job = await begin(ledger)
    other = await another(ledger, worker)
    await worker.finish(other)
    await ledger.client.purge_logs(run_id=1)  # It is still running.
    await ledger.client.purge_logs(before="2026-11-01")
    await worker.finish(job)
    for each in (job, other):
        await worker.send_logs(each, (0, b"late"), finished=True)
    assert [await shown(ledger, run_id) for run_id in (1, 2)] == [b"late", b"late"]


async def test_thirty_days_after_its_end_an_attempt_keeps_only_its_tail(each_ledger, monkeypatch):
    monkeypatch.setattr(log_changes, "_BYTES_IN_STEP", 100_000)
    ledger, output = each_ledger, numbered(50_000)
    worker, _ = await begin(ledger)
    await another(ledger, worker), await another(ledger, worker)
    for job in worker.held:
        await worker.send_logs(job, *in_chunks(output), finished=True)
    await worker.finish()
    await ledger.set_time("2026-12-03T12:00Z")
    await worker.finish()
    await ledger.set_time("2027-01-01T12:00Z")
    while await shown(ledger) != b"<%d>" % (len(output) - CHUNK) + output[-CHUNK:]:
        await asyncio.sleep(0.01)
    assert await shown(ledger, 2) == await shown(ledger, 3) == output


async def test_heartbeats_and_results_are_answered_while_output_cannot_be_stored(postgres_url):
    async with Ledger(postgres_url) as ledger:
        worker, job = await begin(ledger)
        with_a_tail = await another(ledger, worker)
        blocker = await asyncpg.connect(postgres_url)
        await blocker.execute("BEGIN; LOCK attempt_logs, log_chunks")
        sending = asyncio.create_task(worker.send_logs(job, (0, b"chunk"), finished=True))
        await worker.finish(with_a_tail, log_tail=b"tail")
        await worker.heartbeat()
        await worker.finish(job)
        assert [run.state for run in await ledger.runs()] == ["succeeded"] * 2
        assert not sending.done()
        await blocker.close()
        await sending
        assert [await shown(ledger, run_id) for run_id in (1, 2)] == [b"chunk", b"tail"]


async def test_a_fault_in_storing_output_ends_no_term_and_loses_nothing(each_ledger):
    ledger, writer = each_ledger, each_ledger.writer
    worker, job = await begin(ledger)
    await execute(ledger.database_url, "ALTER TABLE log_chunks RENAME TO away")
    with capture_logs() as logged:
        await worker.finish(job, log_tail=b"tail")
        while not any("cannot be stored" in entry["event"] for entry in logged):
            await asyncio.sleep(0.01)
    await execute(ledger.database_url, "ALTER TABLE away RENAME TO log_chunks")
    assert (await shown(ledger), ledger.writer) == (b"tail", writer)
