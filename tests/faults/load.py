"""Steady work for a ledger, with a record of all that the ledger acknowledged and all that jobs did."""

import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

from run_ledger import BackfillState, Client
from run_ledger_server import maintenance
from tests.support.processes import eventually

# It is not idempotent and has no retries, so a lost attempt would fail its backfill.
_PIPELINE = """
import asyncio
from run_ledger_worker import pipeline

@pipeline(schedule="1m", end_date="2001-01-01")
async def minutes(run):
    with open("executed", "a") as executed:
        executed.write(f"{run.data_interval_start.int_timestamp}\\n")
    await asyncio.sleep(0.02)
"""
_FIRST = datetime(2002, 1, 1, tzinfo=UTC)
_PARTITIONS = 24
_MOST_BACKFILLS = 50_000


class Load:
    """One worker, one client that creates backfill after backfill, and one subscriber."""

    def __init__(self, site):
        self.site = site
        self.client = Client(site.env["RUN_LEDGER_ADDRESS"], patience=100)
        self.backfills, self.events = [], []
        self._executed = site.write("executed", "")
        self._stopping = threading.Event()
        self._threads = ThreadPoolExecutor()

    def __enter__(self):
        self.worker = self.site.start("worker", self.site.write("minutes.py", _PIPELINE), "--slots", 4)
        eventually(lambda: list(self.client.list_pipelines()))
        self._creating, self._following = map(self._threads.submit, (self._create, self._follow))
        self.goes_on()
        return self

    def __exit__(self, *_):
        self._stopping.set()
        self.client.close()
        self._threads.shutdown(wait=False)

    @property
    def executed(self):
        return self._executed.read_text().split()

    def resumes(self):
        """Wait for a job that the worker cannot have been holding already."""
        size = self._executed.stat().st_size
        self._until(lambda: self._executed.stat().st_size > size + 4 * len("1009843200\n"))

    def goes_on(self):
        """Wait until the worker, the client and the subscriber have each got further."""
        backfills, events = len(self.backfills), len(self.events)
        self.resumes()
        self._until(lambda: len(self.backfills) > backfills and len(self.events) > events)

    def finish(self):
        """Let the work end, and show that nothing acknowledged is lost and nothing ran twice."""
        self._stopping.set()
        self._creating.result()
        stored = list(self.client.list_backfills())
        assert [backfill.id for backfill in stored] == self.backfills
        assert {backfill.state for backfill in stored} == {BackfillState.SUCCEEDED}

        log = [event.checkpoint for event in self.client.subscribe()]
        self._until(lambda: len(self.events) >= len(log))
        assert self.events == log

        first = int(_FIRST.timestamp())
        planned = range(first, first + 60 * _PARTITIONS * len(self.backfills), 60)
        assert Counter(map(int, self.executed)) == Counter(planned)

    def _until(self, condition):
        def holds():
            for future in (self._creating, self._following):
                if future.done():
                    future.result()
            assert self.worker.poll() is None, self.worker.log.read_text()
            return condition()

        eventually(holds)

    def _create(self):
        for number in range(_MOST_BACKFILLS):
            if self._stopping.is_set():
                break
            first = _FIRST + timedelta(minutes=_PARTITIONS * number)
            last = first + timedelta(minutes=_PARTITIONS - 1)
            self.backfills.append(self.client.create_backfill("minutes", from_date=first, to_date=last).id)
            # Two at a time, so that the worker is never idle.
            for previous in self.backfills[-2:-1]:
                self.client.wait_for_backfill(previous)
        self.client.wait_for_backfill(self.backfills[-1])

    def _follow(self):
        for event in self.client.subscribe(follow=True):
            self.events.append(event.checkpoint)


def verify(site):
    """The chain is whole, and the projections follow from it."""
    maintenance.verify(site.database_url, None, lambda *_: None)
