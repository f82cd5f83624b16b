"""Scripted workers, each on a commit of its own, whose jobs write to the warehouse."""

from dataclasses import dataclass

from run_ledger.v1.terms_pb2 import OUTCOME_FAILED, OUTCOME_STOPPED, OUTCOME_SUCCEEDED
from run_ledger_server.domain.time.durations import read_duration
from tests.simulation.repairs.warehouse import Write
from tests.support.ledger import Job, ScriptedWorker


class GitWorker(ScriptedWorker):
    def __init__(self, ledger, commit, files, definitions, slots):
        super().__init__(ledger, {}, slots, "")
        self.commit, self.files, self.definitions = commit, files, definitions

    async def send(self, **fields):
        if "offer" in fields:
            jobs = {
                name: {
                    "fingerprint": self.commit.fingerprint(paths),
                    "keyed": "keys" in self.definitions[name],
                }
                for name, paths in self.files.items()
            }
            code = {"version": self.commit.id, "commit": self.commit.id}
            fields["offer"] = {"code": [{"code": code, "pipelines": list(jobs), "jobs": jobs}]}
        return await super().send(**fields)


@dataclass
class Attempt:
    worker: GitWorker
    job: Job
    writes: list
    later_commits: list
    """Those that were deployed under it."""


class Fleet:
    def __init__(self, ledger, warehouse, files, on_start):
        """`files` has the paths that each pipeline's job is made of."""
        self.ledger, self.warehouse, self.files, self.on_start = ledger, warehouse, files, on_start
        self.workers, self.attempts = [], {}
        self.setbacks = 0
        """Attempts that failed, or had other code deployed under them."""

    async def sync(self, commits):
        await self.ledger.client.record_commits([commit.message() for commit in commits])

    async def add(self, commit, slots, *, shallow=False):
        """A shallow clone has no history to send."""
        await self.sync([] if shallow else commit.history())
        self.workers.append(
            worker := GitWorker(self.ledger, commit, self.files, self.warehouse.definitions, slots)
        )
        await worker.connect()
        await self.settle()

    async def deploy(self, worker, commit, *, shallow=False):
        await self.sync([] if shallow else commit.history())
        await self.settle()
        for attempt in self._attempts_of(worker):
            attempt.later_commits.append(commit)
            self.setbacks += 1
        worker.commit = commit
        await worker.send(offer={})
        await self.settle()

    async def finish(self, fence, *, fails=False):
        attempt = self.attempts.pop(fence)
        worker, paths = attempt.worker, self.files[attempt.job.grant.pipeline]
        outcome = OUTCOME_FAILED if fails else OUTCOME_SUCCEEDED
        if fails and fence in worker.told_to_stop:
            outcome = OUTCOME_STOPPED
        print(f"  end {fence}: {'failed' if fails else 'succeeded'}")
        self.setbacks += fails
        for write in attempt.writes:
            write.commits += attempt.later_commits
        self.warehouse.end(attempt.writes, succeeded=not fails)
        also_ran = [
            {"version": commit.id, "fingerprint": commit.fingerprint(paths)}
            for commit in attempt.later_commits
        ]
        await worker.finish(attempt.job, outcome, also_ran=also_ran)
        await self.settle()

    async def crash(self, worker):
        """It falls silent, and its leases of five minutes run out."""
        self.workers.remove(worker)
        await worker.send(draining=True)
        await worker.disconnect()
        await self.ledger.pass_time("3m")
        await self.settle()
        for other in self.workers:
            await other.heartbeat()
        for attempt in self._attempts_of(worker):
            self.warehouse.end(self.attempts.pop(attempt.job.fence).writes, succeeded=False)
            self.setbacks += 1
        await self.ledger.pass_time("3m")
        for other in self.workers:
            await other.heartbeat()
        await self.settle()

    async def offer_again(self):
        for worker in self.workers:
            await worker.send(offer={})
            await self.settle()

    async def reconnect(self):
        for worker in self.workers:
            await worker.connect()
            await self.settle()

    async def settle(self):
        """Let the ledger do what is due, and begin the jobs that it has given out."""
        await self.ledger.settle()
        new = [
            (job, worker) for worker in self.workers for job in worker.held if job.fence not in self.attempts
        ]
        for job, worker in sorted(new, key=lambda pair: pair[0].fence):
            name, assignment = job.grant.pipeline, job.assignment
            step_us = read_duration(self.warehouse.definitions[name]["schedule"])
            writes = [
                Write(
                    name, assignment.key, start_us, start_us + step_us, job.grant.params_json, [worker.commit]
                )
                for start_us in range(assignment.interval_start_us, assignment.interval_end_us, step_us)
            ]
            print(f"  start {job.fence}: run {assignment.run_id}", writes)
            self.on_start(job, writes)
            for write in writes:
                self.warehouse.begin(write)
            self.attempts[job.fence] = Attempt(worker, job, writes, [])

    def _attempts_of(self, worker):
        return [attempt for attempt in self.attempts.values() if attempt.worker is worker]
