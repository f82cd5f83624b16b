"""What a worker keeps of its jobs' output while the ledger is away, and what it sends."""

import pytest

from run_ledger_server.domain import limits
from run_ledger_server.domain.job_logs import check_sent_logs
from run_ledger_worker.job_logs import backlog as backlog_module
from run_ledger_worker.job_logs import job_log, spool
from run_ledger_worker.job_logs.backlog import LogBacklog
from run_ledger_worker.masking import Secrets

MIB = 1 << 20


@pytest.fixture
def backlog():
    yield (backlog := LogBacklog())
    backlog.close()


def opened(backlog, fence=1):
    return backlog.open(fence, fence, 0, Secrets({"A_TOKEN": "hunter2-hunter3"}))


def numbered(size):
    return b"".join(b"%01023d\n" % number for number in range(size >> 10))


def sent(backlog):
    """Acknowledge all that is due, and give its chunks."""
    chunks = []
    while (message := backlog.next_message())[1]:
        check_sent_logs(message[0])
        chunks += [chunk for log in message[0].logs for chunk in log.chunks]
        backlog.acknowledge(*message)
    return chunks


def joined(chunks):
    return b"".join(chunk.data for chunk in chunks)


def test_the_worker_keeps_what_the_ledger_would():
    ours = (job_log.START_BYTES, job_log.END_BYTES, job_log.CHUNK_BYTES)
    assert ours == (limits.LOG_START_BYTES, limits.LOG_END_BYTES, limits.LOG_CHUNK_BYTES)


def test_through_an_outage_the_start_and_the_end_are_spooled(backlog):
    log, output = opened(backlog), numbered(20 * MIB)
    log.write("", output)
    backlog.finish(log, lambda: None)
    chunks = sent(backlog)
    assert joined(chunks) == output[: 8 * MIB] + output[-8 * MIB :]
    assert all(output.startswith(chunk.data, chunk.offset) for chunk in chunks)


def test_a_full_spool_gives_up_the_middle(backlog, monkeypatch):
    monkeypatch.setattr(spool, "MEMORY_BYTES", MIB // 4)
    monkeypatch.setattr(spool, "FILE_BYTES", MIB)
    log, output = opened(backlog), numbered(3 * MIB)
    log.write("", output)
    backlog.finish(log, lambda: None)
    kept = joined(chunks := sent(backlog))
    assert (kept[:MIB], kept[-65_536:], len(kept) < 2 * MIB) == (output[:MIB], output[-65_536:], True)
    assert all(output.startswith(chunk.data, chunk.offset) for chunk in chunks)


def test_a_message_that_is_not_answered_is_sent_again_and_one_that_is_is_not(backlog):
    log = opened(backlog)
    log.write("", b"one ")
    backlog.tick(is_connected=True)
    backlog.next_message()
    log.write("", b"hunter2-")
    backlog.tick(is_connected=True)
    assert joined(sent(backlog)) == b"one "
    log.write("", b"hunter3 two")
    backlog.tick(is_connected=True)
    assert [(chunk.offset, chunk.data) for chunk in sent(backlog)] == [(4, b"*** two")]
    backlog.tick(is_connected=True)
    assert backlog.next_message()[1] == []


def test_a_job_that_runs_wild_is_paced_once_past_its_start(backlog):
    opened(backlog).write("", numbered(15 * MIB))
    for size in (10 * MIB, 2 * MIB):
        backlog.tick(is_connected=True)
        assert len(joined(sent(backlog))) == size


def end(backlog, fence, results):
    (log := opened(backlog, fence)).write("", b"text")
    backlog.finish(log, lambda: results.append(fence))


def test_a_result_waits_for_its_output_only_while_the_ledger_stores_some(backlog):
    end(backlog, 1, results := [])
    for is_connected in (False, False, False, True):
        backlog.tick(is_connected=is_connected)
    assert results == []
    backlog.tick(is_connected=True)
    end(backlog, 2, results)
    assert results == [1, 2]
    assert joined(sent(backlog)) == b"texttext"
    end(backlog, 3, results)
    assert results == [1, 2]
    sent(backlog)
    assert results == [1, 2, 3]


def test_the_logs_of_ended_attempts_do_not_pile_up_for_ever(backlog, monkeypatch):
    monkeypatch.setattr(backlog_module, "_ENDED_LOGS", 2)
    results = []
    for fence in (1, 2, 3):
        end(backlog, fence, results)
    assert (results, [log.fence for log in backlog.next_message()[1]]) == ([1], [2, 3])


def test_a_drain_waits_for_output_but_not_for_ever(backlog):
    end(backlog, 1, [])
    drained = []
    backlog.when_empty(lambda: drained.append(True))
    backlog.tick(is_connected=False)
    assert not drained
    for _ in range(5):
        backlog.tick(is_connected=False)
    assert drained
