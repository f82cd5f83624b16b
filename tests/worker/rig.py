"""Workers in a folder, and a client of their ledger."""

import subprocess
import textwrap

import psutil

from run_ledger import Client
from tests.support.processes import eventually

# A job that says who it is, and then runs until the test lets it go.
GATED = "echo $$ > $RUN_LEDGER_RUN_ID.$RUN_LEDGER_ATTEMPT.pid; until [ -e go ]; do sleep 0.02; done"


class Rig:
    def __init__(self, site, token=None):
        self.site = site
        self.folder = site.folder
        self.client = Client(site.env["RUN_LEDGER_ADDRESS"], token=token)

    def write(self, name, text):
        return self.site.write(name, textwrap.dedent(text))

    def worker(self, file, *options):
        """Start a worker, and wait until it has a ledger."""
        worker = self.site.start("worker", file, *options)
        eventually(lambda: '"connected"' in worker.log.read_text() or worker.poll() is not None)
        assert worker.poll() is None, worker.log.read_text()
        return worker

    def start(self, pipeline, **arguments):
        return self.client.trigger_run(pipeline, **arguments).id

    def ended(self, run_id):
        return eventually(lambda: (run := self.client.get_run(run_id)).ended_at and run)

    def run(self, pipeline, **arguments):
        return self.ended(self.start(pipeline, **arguments))

    def backfill(self, pipeline, first, last, **options):
        backfill = self.client.create_backfill(pipeline, from_date=first, to_date=last, **options)
        return self.client.wait_for_backfill(backfill.id, timeout=60)

    def log(self, run_id, attempt=None):
        return self.client.get_run_logs(run_id, attempt=attempt).tail.decode()

    def read(self, name):
        """The text of a file, once a job has written it."""
        path = self.folder / name
        return eventually(lambda: path.exists() and path.read_text())

    def pid(self, run_id, attempt=1):
        return int(self.read(f"{run_id}.{attempt}.pid"))


def outcomes(run):
    return [attempt.outcome for attempt in run.attempts]


def is_alive(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def git(folder, *arguments):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    done = subprocess.run(["git", *identity, *arguments], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def commit(folder):
    git(folder, "init", "-q")
    git(folder, "add", "-A")
    git(folder, "commit", "-qm", "change")
    return git(folder, "rev-parse", "HEAD")
