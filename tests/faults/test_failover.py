"""Standby ledgers, and workers that fail, on PostgreSQL."""

import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from run_ledger import Client, Outcome, RunState
from run_ledger.errors import LedgerUnavailable
from tests.faults.load import Load, verify
from tests.faults.standby import Pair
from tests.support.processes import Site, eventually

# Two attempts that overlapped would both want the lock, and the second would fail.
_EXCLUSIVE_JOB = """
import fcntl, pathlib, time
from run_ledger_worker import pipeline

@pipeline(idempotent=True, lease_timeout="2s")
def exclusive(run):
    with open("lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        pathlib.Path(f"started-{run.attempt}").touch()
        while not pathlib.Path("go").exists():
            time.sleep(0.02)
"""


@pytest.fixture
def site(tmp_path, postgres_url):
    with Site(tmp_path, postgres_url) as site:
        yield site


def test_a_standby_takes_over_after_a_kill_and_a_freeze_and_the_woken_ledger_writes_nothing(site):
    pair = Pair(site)
    with Load(site) as load, ThreadPoolExecutor() as threads:
        pair.kill_active(load)
        with Client(pair.active.address, patience=0) as loyal:
            loyal.get_checkpoint()
            pair.freeze_active(load)
            load.finish()
            head = load.client.get_checkpoint()
            # It wakes with a write waiting, and with whatever it was doing when it froze.
            write = threads.submit(loyal.trigger_run, "minutes", no_partition=True)
            assert "active" not in pair.wake_standby()
            with pytest.raises(LedgerUnavailable):
                write.result()
        assert load.client.get_checkpoint() == head
    verify(site)


def test_the_job_of_a_killed_or_frozen_worker_is_dead_before_its_next_attempt_starts(site):
    site.serve()
    file = site.write("jobs.py", _EXCLUSIVE_JOB)
    with Client(site.address) as client:
        worker = site.start("worker", file)
        eventually(lambda: list(client.list_pipelines()))
        run_id = client.trigger_run("exclusive", no_partition=True).id
        for attempt, number in enumerate((signal.SIGKILL, signal.SIGSTOP), 1):
            eventually(lambda: len(list(site.folder.glob("started-*"))) >= attempt)  # noqa: B023
            worker.send_signal(number)
            worker = site.start("worker", file)
        eventually(lambda: len(list(site.folder.glob("started-*"))) >= 3 or client.get_run(run_id).ended_at)
        site.write("go", "")
        run = eventually(lambda: (run := client.get_run(run_id)).ended_at and run)
    assert run.state == RunState.SUCCEEDED
    assert {attempt.outcome for attempt in run.attempts[:-1]} == {Outcome.LOST}
    assert len({attempt.worker for attempt in run.attempts}) == 3
