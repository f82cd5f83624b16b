"""A real ledger in the test's own process, on real gRPC and a real database, with a clock that the test moves."""

import asyncio
import secrets
from contextlib import AsyncExitStack
from dataclasses import dataclass
from datetime import datetime

from run_ledger import AsyncClient
from run_ledger.channel import Endpoint
from run_ledger.v1 import terms_pb2, worker_pb2
from run_ledger.v1.worker_pb2_grpc import WorkerServiceStub
from run_ledger_server.domain.instants import read_duration, to_us
from run_ledger_server.server import serving
from run_ledger_server.settings import Settings
from run_ledger_server.writer.clock import Clock
from tests.support.processes import free_port


class ManualClock(Clock):
    def __init__(self, now):
        self.wall_us, self.elapsed_us = to_us(datetime.fromisoformat(now)), 0

    def now_us(self):
        return self.wall_us

    def monotonic_us(self):
        return self.elapsed_us


class Ledger:
    """`client` talks to it. Time stands still until `set_time` or `pass_time`."""

    def __init__(self, database_url, now="2026-12-01T12:00Z"):
        self.database_url, self.clock = database_url, ManualClock(now)
        self.address = f"127.0.0.1:{free_port()}"
        self.client = AsyncClient(self.address, token="")
        self.workers = []
        self._running = AsyncExitStack()

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.client.close()
        await self.stop()

    @property
    def writer(self):
        return self.server.desk.writer

    async def start(self):
        settings = Settings(self.database_url, self.address)
        self.server = await self._running.enter_async_context(serving(settings, self.clock))
        await self.settle()

    async def stop(self):
        for worker in list(self.workers):
            await worker.disconnect()
        await self._running.aclose()

    async def restart(self):
        """Workers stay disconnected until their `connect`."""
        await self.stop()
        await self.start()

    async def apply(self, name="orders", *, force=False, **definition):
        """Record one pipeline, daily unless told, from the fields of PipelineDefinition."""
        definition = terms_pb2.PipelineDefinition(name=name, **{"schedule": "@daily", **definition})
        [change] = await self.client.apply_pipelines([definition], force=force)
        await self.settle()
        return change

    async def set_time(self, now):
        """Step the wall clock, either way. No lease gets older."""
        self.clock.wall_us = to_us(datetime.fromisoformat(now))
        await self.settle()

    async def pass_time(self, duration):
        """Move both clocks, so that silent workers lose their leases."""
        self.clock.wall_us += read_duration(duration)
        self.clock.elapsed_us += read_duration(duration)
        await self.settle()

    async def settle(self):
        """Return once the ledger has done all that is due, and every worker has heard of it."""
        position = None
        while position != self.writer.state.position or not self.writer.is_idle:
            position = self.writer.state.position
            await self.writer.committed()
        await asyncio.gather(*(worker.send() for worker in self.workers))

    async def worker(self, *pipelines, version="v1", slots=1, token=""):
        worker = ScriptedWorker(self, dict.fromkeys(pipelines or ["orders"], version), slots, token)
        await worker.connect()
        return worker


@dataclass
class Job:
    grant: worker_pb2.Grant
    assignment: worker_pb2.Assignment

    @property
    def fence(self):
        return self.assignment.fence


class ScriptedWorker:
    """Speaks the worker protocol, and runs nothing: the test says how each attempt ends."""

    def __init__(self, ledger, versions, slots, token):
        self.ledger, self.versions, self.slots = ledger, versions, slots
        self.endpoint = Endpoint((ledger.address,), token or None)
        self.id = secrets.token_hex(16)
        self.held = []
        """The Jobs that it has been given and has not finished, in order."""
        self.told_to_stop = set()
        self._sent = 0

    async def connect(self):
        self._channel = self.endpoint.async_channel(self.ledger.address)
        self._stream = WorkerServiceStub(self._channel).Work(metadata=self.endpoint.metadata())
        self.ledger.workers.append(self)
        held = [job.fence for job in self.held]
        hello = worker_pb2.Hello(worker_id=self.id, host="test", slots=self.slots, held=held)
        offered = [
            {"code": {"version": version}, "pipelines": [name]} for name, version in self.versions.items()
        ]
        await self.send(hello=hello, offer={"code": offered}, credits=self.slots - len(held))

    async def disconnect(self):
        self.ledger.workers.remove(self)
        self._stream.cancel()
        await self._channel.close()

    async def send(self, **fields):
        """Send a WorkRequest, and take in every reply up to its own."""
        self._sent += 1
        await self._stream.write(worker_pb2.WorkRequest(sent=self._sent, **fields))
        while True:
            reply = await self._stream.read()
            self.held += [
                Job(grant, assignment) for grant in reply.grants for assignment in grant.assignments
            ]
            self.told_to_stop.update(reply.stop)
            if reply.heard == self._sent:
                return reply

    async def finish(self, job=None, outcome=terms_pb2.OUTCOME_SUCCEEDED, **details):
        """Report the oldest job, or this one, with fields of ResultDetails."""
        job = job or self.held[0]
        self.held.remove(job)
        await self.send(results=[{"fence": job.fence, "outcome": outcome, "details": details}], credits=1)
        return job

    async def fail(self, job=None, **details):
        return await self.finish(job, terms_pb2.OUTCOME_FAILED, **details)

    async def drain(self, **details):
        """Succeed at everything until no more comes. Gives the Jobs in the order that they arrived."""
        done = []
        await self.ledger.settle()
        while self.held:
            done += (jobs := self.held)
            self.held = []
            results = [
                {"fence": job.fence, "outcome": terms_pb2.OUTCOME_SUCCEEDED, "details": details}
                for job in jobs
            ]
            await self.send(results=results, credits=len(jobs))
            if not self.held:
                await self.ledger.settle()
        return done
