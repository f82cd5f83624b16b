"""The story in which jobs run in another system, and outlive the workers that started them."""

from dataclasses import dataclass

from run_ledger.v1 import terms_pb2 as terms
from run_ledger.v1.worker_pb2 import OfferedJob
from tests.simulation.books import require
from tests.simulation.operators import VERSIONS
from tests.simulation.pools import pooled_storm
from tests.simulation.workers import Job, Worker

_RELEASED = terms.OUTCOME_RUNNING


async def remote_storm(world):
    """A lost tail is left out, since no ledger can know of work whose attempt it has lost."""
    system = System(world)
    world.faults = world.faults - {"lost tail"}
    world.hire = lambda names: world.workers.extend(RemoteWorker(system, each, names) for each in VERSIONS)
    world.spawn(system.run())
    await pooled_storm(world)
    system.check()


@dataclass
class Work:
    fence: int
    partitions: set
    outcome: int | None = None


class System:
    def __init__(self, world):
        self.world, self.work, self.running = world, {}, {}

    async def run(self):
        world = self.world
        while True:
            await world.steps(1)
            self.check()
            for handle in list(self.running):
                if world.is_calm or world.random.random() < world.pace / 4:
                    failed = world.strikes("failing jobs", world.failure_rate)
                    self.end(handle, terms.OUTCOME_FAILED if failed else terms.OUTCOME_SUCCEEDED)

    def start(self, job):
        attempt = self.world.referee.attempts[job.fence]
        require(attempt.started.handle == job.handle, "a handle is in the log before its work starts")
        require(job.handle not in self.work, "remote work is started once")
        work = Work(job.fence, {(job.pipeline, cell) for cell in job.cells})
        clashes = any(work.partitions & other.partitions for other in self.running.values())
        require(not clashes, "a partition has one piece of remote work")
        self.work[job.handle] = self.running[job.handle] = work

    def end(self, handle, outcome):
        if work := self.running.pop(handle, None):
            work.outcome = outcome

    def check(self):
        for work in self.work.values():
            attempt = self.world.referee.attempts[work.fence]
            require(work.outcome or not attempt.closed_at, "an attempt stays open while its remote work runs")
            require(not attempt.returned, "only an attempt that never started is undone")
            is_true = attempt.outcome in (None, work.outcome) or attempt.was_caught
            require(is_true, "an attempt ends as its remote work did")


@dataclass
class RemoteJob(Job):
    handle: str = ""
    is_adopted: bool = False
    is_watched: bool = False
    must_stop: bool = False
    is_disowned: bool = False


class RemoteWorker(Worker):
    def __init__(self, system, version, pipelines):
        self.system = system
        super().__init__(system.world, version, pipelines)

    def _offer(self):
        offer = super()._offer()
        jobs = {name: OfferedJob(keyed=name in self.keyed, remote="a cluster") for name in self.pipelines}
        return {"code": [offer["code"][0] | {"jobs": jobs}]}

    def _take(self, reply):
        for job in filter(None, map(self.jobs.get, reply.disowned)):
            job.is_disowned = True
        for fence in reply.acknowledged:
            self.unacknowledged.pop(fence, None)
            self.reported.discard(fence)
        for grant in reply.grants:
            for given in grant.assignments:
                self.credits -= 1
                if given.fence in self.jobs | self.unacknowledged:
                    require(grant.adopt, "an attempt arrives once")
                    continue
                self.jobs[given.fence] = RemoteJob(
                    **self._terms_of(reply, grant, given), handle=given.handle, is_adopted=grant.adopt
                )
                if self.world.strikes("code changes", 0.1):
                    self._end(given.fence, None)
        for job in filter(None, map(self.jobs.get, reply.stop)):
            job.must_stop = True
        reply.ClearField("grants")
        reply.ClearField("stop")
        reply.ClearField("acknowledged")
        super()._take(reply)

    def _work(self):
        now_us = self.world.clock.elapsed_us
        for fence, job in list(self.jobs.items()) if now_us >= self.frozen_until_us else ():
            is_unwanted = job.is_disowned or self.draining
            if job.is_watched:
                if job.must_stop:
                    self.system.end(job.handle, terms.OUTCOME_STOPPED)
                if outcome := self.system.work[job.handle].outcome or (is_unwanted and _RELEASED):
                    self._end(fence, outcome)
            elif is_unwanted or (job.must_stop and not job.is_adopted):
                self._end(fence, None)
            elif job.renewed_us + job.lease_us // 2 > now_us:
                if not job.is_adopted:
                    self.system.start(job)
                job.is_watched = job.handle in self.system.work
                if not job.is_watched:
                    self._end(fence, terms.OUTCOME_LOST)
