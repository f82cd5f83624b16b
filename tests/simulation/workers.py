"""Workers that keep their side of the protocol, over streams that delay, break and outlive their senders."""

import asyncio
from collections import deque
from dataclasses import dataclass

import grpc

from run_ledger.errors import InvalidRequest, LedgerUnavailable
from run_ledger.v1 import terms_pb2 as terms
from run_ledger.v1.worker_pb2 import OfferedJob, WorkRequest
from tests.simulation.books import SECOND, require

APPENDING_VERSION = "v3"
"""Its digest differs every time."""
_SILENCE_US = 4 * SECOND


class Stream:
    """To the ledger, this is the context of a call."""

    def __init__(self, world):
        self.world = world
        self.to_ledger, self.to_worker = deque(), deque()
        self.is_broken = self._has_spoken = False
        self.losses_before = len(world.losses)
        self.cells = {}
        """By fence: what its run writes."""
        self._arrived = asyncio.Queue()
        self.task = world.spawn(self._serve())

    async def read(self):
        return await self._arrived.get()

    async def write(self, reply):
        if not self.is_from_lost_log:
            self.world.check(lambda: self._check_grants(reply))
            self.to_worker.append(reply)

    @property
    def is_from_lost_log(self):
        """Its ledger's database has lost a tail since, so what it said may no longer be true."""
        return self.losses_before < len(self.world.losses)

    def deliver(self):
        while self.to_ledger:
            self._has_spoken = True
            self._arrived.put_nowait(self.to_ledger.popleft())

    def hang_up(self):
        self._arrived.put_nowait(grpc.aio.EOF)

    async def _serve(self):
        try:
            await self.world.call("Work", self)
        except LedgerUnavailable:
            pass
        except InvalidRequest:
            if self._has_spoken:
                raise
        finally:
            self.is_broken = True

    def _check_grants(self, reply):
        for assignment in (assignment for grant in reply.grants for assignment in grant.assignments):
            attempt = self.world.referee.attempts.get(assignment.fence)
            logged = attempt and attempt.started.run_id == assignment.run_id
            require(logged, "an attempt is in the log before its worker hears of it")
            self.world.require_replicated(attempt.fence)
            require(assignment.key == attempt.run.created.key, "a job is given its run's key")
            self.cells[attempt.fence] = attempt.run.cells


@dataclass
class Job:
    fence: int
    granted_at_us: int
    losses_before: int
    """How many tails the log had lost when it was granted."""
    pipeline: str
    cells: list
    lease_us: int
    renewed_us: int
    is_started: bool = False
    outcome: int | None = None

    def clashes_with(self, other):
        return other.is_started and other.pipeline == self.pipeline and set(other.cells) & set(self.cells)


class Worker:
    def __init__(self, world, version, pipelines):
        self.world, self.random = world, world.random
        self.version, self.pipelines, self.slots = version, pipelines, self.random.randint(1, 4)
        self.stream = None
        self.has_long_job = False
        """Its oldest job then runs until the faults stop."""
        self.restart()

    def restart(self):
        """A new process, whose watchdog has killed the old one's jobs."""
        self.id = f"{self.random.getrandbits(64):016x}"
        self.jobs, self.unacknowledged = {}, {}
        self.sent_at_us, self.frozen_until_us = [0], 0
        self.draining = False
        self.is_old = self.world.strikes("workers without keys", 0.4)
        """It knows nothing of keys, until it is upgraded when the faults stop."""
        self.keyed, self.ever_keyed = [], set()
        """The pipelines that have keys by its own file."""
        self.disconnect()

    def disconnect(self):
        if self.stream:
            self.world.abandon(self.stream)
        self.stream = None

    def watch_leases(self):
        """The watchdog's work, which goes on while the worker is frozen."""
        for fence, job in list(self.jobs.items()):
            if job.is_started and job.renewed_us + job.lease_us <= self.world.clock.elapsed_us:
                self._end(fence, terms.OUTCOME_LOST)

    def act(self):
        world = self.world
        if world.clock.elapsed_us < self.frozen_until_us:
            self._work()  # Its jobs are processes of their own, and their results come late.
            return
        if self.draining and not self.jobs and not self.unacknowledged:
            self.restart()
        if not self.stream or (self.stream.is_broken and not self.stream.to_worker):
            self._connect()
        while self.stream.to_worker and not world.strikes("slow network", 0.2):
            self._take(self.stream.to_worker.popleft())
        self._work()
        is_deployed = self.keyed != self._with_keys() and (world.is_calm or self.random.random() < 0.3)
        self._report(offer=self._offer() if is_deployed else None)
        if not world.strikes("slow network", 0.2):
            self.stream.deliver()

    def _connect(self):
        self.disconnect()
        self.stream, self.heartbeats = Stream(self.world), deque()
        self.reported, self.credits = set(), 0
        held = self.jobs | self.unacknowledged
        hello = {"worker_id": self.id, "slots": self.slots, "held": list(held)}
        hello["granted_at_us"] = [job.granted_at_us for job in held.values()]
        self._report(hello=hello, offer=self._offer())

    def _offer(self):
        self.keyed = self._with_keys()
        self.ever_keyed.update(self.keyed)
        jobs = {name: OfferedJob(keyed=True) for name in self.keyed}
        return {"code": [{"code": {"version": self.version}, "pipelines": self.pipelines, "jobs": jobs}]}

    def _with_keys(self):
        if self.is_old and not self.world.is_calm:
            return []
        return [name for name, pipeline in self.world.referee.pipelines.items() if pipeline.is_keyed]

    def _terms_of(self, reply, grant, given):
        """The fields of the `Job` for one assignment."""
        return {
            "fence": given.fence,
            "granted_at_us": grant.granted_at_us,
            "losses_before": self.stream.losses_before,
            "pipeline": grant.pipeline,
            "cells": self.stream.cells[given.fence],
            "lease_us": grant.lease_timeout_us,
            "renewed_us": self.sent_at_us[reply.heard],
        }

    def _take(self, reply):
        for fence in reply.acknowledged:
            if fence in self.unacknowledged:
                self._check_recorded(self.unacknowledged.pop(fence))
        for grant in reply.grants:
            for given in grant.assignments:
                if held := (self.jobs | self.unacknowledged).get(given.fence):
                    require(not self.world.is_orphan(held), "a worker holds one attempt under a fence")
                require(not held, "an attempt arrives once")
                knows = not given.key or grant.pipeline in self.ever_keyed
                require(knows, "a worker that does not know of keys gets no keyed run")
                self.jobs[given.fence] = Job(**self._terms_of(reply, grant, given))
                self.credits -= 1
                if grant.code_version != self.version or self.world.strikes("code changes", 0.1):
                    self._end(given.fence, None)
        for fence in reply.stop:
            if job := self.jobs.get(fence):
                self._end(fence, terms.OUTCOME_STOPPED if job.is_started else None)
        while self.heartbeats and self.heartbeats[0][0] <= reply.heard:
            sent, fences = self.heartbeats.popleft()
            for job in filter(None, map(self.jobs.get, fences)):
                job.renewed_us = max(job.renewed_us, self.sent_at_us[sent])

    def _check_recorded(self, job):
        if self.stream.is_from_lost_log or self.world.is_orphan(job):
            return
        attempt, outcome = self.world.referee.attempts[job.fence], job.outcome
        if outcome is None:
            kept = attempt.returned or attempt.outcome == terms.OUTCOME_LOST
        else:
            kept = attempt.was_caught or outcome in (attempt.outcome, attempt.late_outcome)
        require(kept, "an acknowledged result is in the log")
        self.world.require_replicated(attempt.closed_at)

    def _work(self):
        world = self.world
        for fence, job in list(self.jobs.items()):
            if not job.is_started:
                if job.renewed_us + job.lease_us // 2 > world.clock.elapsed_us:
                    world.start_job(self, job)
            elif world.is_calm or (not self._is_long(job) and self.random.random() < world.pace):
                failed = world.strikes("failing jobs", world.failure_rate)
                self._end(fence, terms.OUTCOME_FAILED if failed else terms.OUTCOME_SUCCEEDED)

    def _is_long(self, job):
        return self.has_long_job and job.fence == min(self.jobs)

    def _end(self, fence, outcome):
        """No outcome hands it back."""
        job = self.unacknowledged[fence] = self.jobs.pop(fence)
        job.outcome = outcome
        if not self.world.is_orphan(job):
            self.world.referee.finished.add(fence)

    def _report(self, **fields):
        now_us, request = self.world.clock.elapsed_us, WorkRequest(**fields)
        for fence, job in self.unacknowledged.items():
            if fence in self.reported and not self.world.strikes("repeated messages", 0.3):
                continue
            self.reported.add(fence)
            if job.outcome is None:
                request.returned.append(fence)
            elif job.outcome == terms.OUTCOME_RUNNING:
                request.released.append(fence)
            else:
                digest = f"rows {fence}" if self.version == APPENDING_VERSION else "rows"
                details = {"digest": digest, "log_tail": b"output"}
                request.results.add(fence=fence, outcome=job.outcome, details=details)
        for fence in self.jobs:
            if self.world.strikes("repeated messages", 0.05):
                request.tasks.add(fence=fence, task="load", outcome=terms.OUTCOME_SUCCEEDED)
        if any(now_us - job.renewed_us > 2 * SECOND for job in self.jobs.values()):
            request.renew.extend(self.jobs)
            self.heartbeats.append((len(self.sent_at_us), list(self.jobs)))
        request.credits = max(self.slots - len(self.jobs) - self.credits, 0)
        self.credits += request.credits
        if request.ByteSize() or now_us - self.sent_at_us[-1] > _SILENCE_US:
            request.sent, request.draining = len(self.sent_at_us), self.draining
            self.sent_at_us.append(now_us)
            self.stream.to_ledger.append(request.SerializeToString())
