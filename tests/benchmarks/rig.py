"""A ledger process and workers on a new database, with default settings."""

import tempfile
import time
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

import psutil

from run_ledger import Client
from run_ledger.v1.terms_pb2 import PipelineDefinition
from tests.support.processes import Site, eventually

JOBS = Path(__file__).with_name("jobs.py")
START = datetime(2010, 1, 1, tzinfo=UTC)


class Rig(Site):
    def __enter__(self):
        self.ledger = self.serve()
        self.client = Client(self.address)
        return self

    def __exit__(self, *_):
        self.client.close()
        super().__exit__()

    def apply(self, name, schedule="1m", **definition):
        defaults = {"idempotent": True, "max_active_runs": 10_000}
        self.client.apply_pipelines(
            [PipelineDefinition(name=name, schedule=schedule, **defaults | definition)]
        )
        self.client.pause_pipeline(name)

    def backfill(self, name, minutes, *, skip=0, **options):
        first = START + timedelta(minutes=skip)
        options.setdefault("max_active_runs", 10_000)
        return self.client.create_backfill(
            name, from_date=first, to_date=first + timedelta(minutes=minutes - 1), **options
        )

    @contextmanager
    def workers(self, count=1, slots=1_000, file=JOBS, version="v1"):
        processes = [
            self.start("worker", file, "--slots", slots, "--code-version", version) for _ in range(count)
        ]
        eventually(lambda: len(list(self.client.list_workers())) == count)
        try:
            yield processes
        finally:
            for process in processes:
                process.terminate()
            for process in processes:
                process.wait()

    def drain(self, backfill, **workers):
        """The seconds that a backfill takes, with workers waiting."""
        self.client.pause_backfill(backfill.id)
        with self.workers(**workers):
            return self.resume(backfill)

    def resume(self, backfill):
        """The seconds from resuming a backfill until a query shows that it succeeded."""
        with Stopwatch() as took:
            self.client.resume_backfill(backfill.id)
            self.finish(backfill)
        return took.seconds

    def finish(self, backfill):
        ended = self.client.wait_for_backfill(backfill.id, timeout=1_800)
        assert (ended.state, ended.counts.succeeded) == ("succeeded", backfill.total), ended

    def restart(self):
        """The seconds from starting a ledger process until it answers."""
        self.ledger.terminate()
        self.ledger.wait()
        with Stopwatch() as took:
            self.ledger = self.serve()
            self.client.close()
            self.client = Client(self.address)
            self.client.get_checkpoint()
        return took.seconds

    @property
    def memory_mb(self):
        return psutil.Process(self.ledger.pid).memory_info().rss / 1e6


@contextmanager
def rig(postgres, database):
    with tempfile.TemporaryDirectory() as folder:
        url = postgres.create_database() if database == "postgresql" else f"sqlite:///{folder}/ledger.db"
        with Rig(Path(folder), url) as running:
            yield running
    if database == "postgresql":
        postgres.drop_database(url)


class Stopwatch:
    def __enter__(self):
        self._began = time.perf_counter()
        return self

    def __exit__(self, *_):
        self.seconds = time.perf_counter() - self._began


def percentile(values, share):
    return sorted(values)[min(int(len(values) * share), len(values) - 1)]
