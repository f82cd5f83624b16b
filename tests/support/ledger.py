"""A real ledger in the test's process, on real gRPC and a real database, with a clock that the test moves."""

import asyncio
import secrets
from contextlib import AsyncExitStack
from dataclasses import dataclass
from datetime import UTC, datetime

from run_ledger import AsyncClient
from run_ledger.transport.endpoint import Endpoint
from run_ledger.v1 import terms_pb2, worker_pb2
from run_ledger.v1.worker_pb2_grpc import WorkerServiceStub
from run_ledger_server.domain.time.dates import read_zone
from run_ledger_server.domain.time.durations import read_duration
from run_ledger_server.domain.time.instants import local, to_us
from run_ledger_server.server import serving
from run_ledger_server.settings import ServerSettings
from tests.support.clock import ManualClock
from tests.support.processes import free_port


def november(first, last=None):
    """The dates of a request for these days of the month before the clock's."""
    return {"from_date": f"2026-11-{first:02}", "to_date": f"2026-11-{last or first:02}"}


def days(items):
    """The local day of the month on which each Job, run or partition starts."""
    return [item.logical_date.day for item in items]


def utc(moment):
    """Day and time, such as `03-09 07:00`."""
    return f"{moment.astimezone(UTC):%m-%d %H:%M}"


class Ledger:
    """`client` talks to it. Time stands still until `set_time` or `pass_time`."""

    def __init__(self, database_url, now="2026-12-01T12:00Z"):
        self.database_url, self.clock = database_url, ManualClock(to_us(datetime.fromisoformat(now)))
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
        return self.server.gateway.writer

    async def start(self):
        settings = ServerSettings(self.database_url, self.address)
        self.server = await self._running.enter_async_context(serving(settings, self.clock))
        await self.settle()

    async def stop(self):
        for worker in list(self.workers):
            await worker.disconnect()
        await self._running.aclose()

    async def restart(self, at=None):
        """Workers stay disconnected until their `connect`. With `at`, it is down until that time."""
        await self.stop()
        if at:
            now_us = to_us(datetime.fromisoformat(at))
            self.clock.elapsed_us += max(now_us - self.clock.wall_us, 0)
            self.clock.wall_us = now_us
        await self.start()

    def crash(self):
        """End its term at once, so that the projections stay behind the log. `restart` brings it back."""
        self.server._leading.cancel()

    def crash_when(self, condition):
        """Crash after the first commit at which this holds of the state.

        Gives a future of the number of events that reached the log from now until then.
        """
        crashed, writer = asyncio.get_running_loop().create_future(), self.writer
        position = writer.position

        def on_commit(*_):
            if not crashed.done() and condition(writer.state):
                self.crash()
                crashed.set_result(writer.position - position)

        writer.on_commit = on_commit
        return crashed

    async def apply(self, name="orders", *, force=False, backfill_only=False, **definition):
        """Record one pipeline, daily unless told, from the fields of PipelineDefinition."""
        definition = terms_pb2.PipelineDefinition(name=name, **{"schedule": "@daily", **definition})
        [change] = await self.client.apply_pipelines([definition], force=force, backfill_only=backfill_only)
        await self.settle()
        return change

    async def backfill(self, first, last=None, pipeline="orders", **arguments):
        """Backfill these days of November."""
        created = await self.client.create_backfill(pipeline, **november(first, last), **arguments)
        await self.settle()
        return created

    async def runs(self, pipeline="orders", **filters):
        return [run async for run in self.client.list_runs(pipeline, **filters)]

    async def partitions(self, first, last=None, pipeline="orders"):
        return [item async for item in self.client.list_partitions(pipeline, **november(first, last))]

    async def statuses(self, first, last=None, pipeline="orders"):
        return [partition.status for partition in await self.partitions(first, last, pipeline)]

    async def events(self, *types):
        return [event async for event in self.client.subscribe(types=types)]

    async def why(self, run_id):
        return (await self.client.get_run(run_id)).hold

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

    async def worker(self, *pipelines, version="v1", slots=1, token="", **job):
        """`job` has fields of OfferedJob, such as `fingerprint`."""
        worker = ScriptedWorker(self, dict.fromkeys(pipelines or ["orders"], version), slots, token)
        worker.job = job
        await worker.connect()
        return worker


@dataclass
class Job:
    grant: worker_pb2.Grant
    assignment: worker_pb2.Assignment

    @property
    def fence(self):
        return self.assignment.fence

    @property
    def logical_date(self):
        return local(self.assignment.interval_start_us, read_zone(self.grant.timezone))

    @property
    def interval_end(self):
        return local(self.assignment.interval_end_us, read_zone(self.grant.timezone))


class ScriptedWorker:
    """Speaks the worker protocol, and runs nothing: the test says how each attempt ends."""

    def __init__(self, ledger, versions, slots, token):
        self.ledger, self.versions, self.slots = ledger, versions, slots
        self.endpoint = Endpoint((ledger.address,), token or None)
        self.id = secrets.token_hex(16)
        self.held = []
        """The Jobs that it has been given and has not finished, in order."""
        self.tries = []
        """The same, for tries of `wait_for`."""
        self.told_to_stop, self.acknowledged = set(), []
        self.job = {}
        self._sent, self._in_ledger = 0, None

    async def connect(self):
        self._channel = self.endpoint.async_channel(self.ledger.address)
        self._stream = WorkerServiceStub(self._channel).Work(metadata=self.endpoint.metadata())
        self.ledger.workers.append(self)
        self.tries = []
        held = [job.fence for job in self.held]
        hello = worker_pb2.Hello(worker_id=self.id, host="test", slots=self.slots, held=held)
        job = worker_pb2.OfferedJob(**self.job)  # Older protobuf takes no dict as a map's value.
        offered = [
            {"code": {"version": version}, "pipelines": [name], "jobs": {name: job}}
            for name, version in self.versions.items()
        ]
        reply = await self.send(hello=hello, offer={"code": offered}, credits=self.slots - len(held))
        self._in_ledger = self.ledger.writer.engine.workers.by_name.get(reply.name)

    async def disconnect(self):
        """Return once the ledger has seen the stream end, so that it gives this worker nothing more."""
        self.ledger.workers.remove(self)
        self._stream.cancel()
        await self._channel.close()
        while self._in_ledger and self._in_ledger.connected:
            await asyncio.sleep(0.001)

    async def send(self, **fields):
        """Send a WorkRequest, and take in every reply up to its own."""
        self._sent += 1
        await self._stream.write(worker_pb2.WorkRequest(sent=self._sent, **fields))
        while True:
            reply = await self._stream.read()
            self.held += [
                Job(grant, assignment) for grant in reply.grants for assignment in grant.assignments
            ]
            self.tries += [
                Job(grant, assignment) for grant in reply.tries for assignment in grant.assignments
            ]
            self.told_to_stop.update(reply.stop)
            self.acknowledged += reply.acknowledged
            if reply.heard == self._sent:
                return reply

    async def finish(self, job=None, outcome=terms_pb2.OUTCOME_SUCCEEDED, **details):
        """Report the oldest job, or this one, with fields of ResultDetails."""
        job = job or self.held[0]
        self.held.remove(job)
        await self.send(results=[{"fence": job.fence, "outcome": outcome, "details": details}], credits=1)
        while job.fence not in self.acknowledged:  # A late result is answered after its message.
            await self.send()
        return job

    async def fail(self, job=None, **details):
        return await self.finish(job, terms_pb2.OUTCOME_FAILED, **details)

    async def answer(self, *, ready=(), **result):
        """End every try that it holds, and give them. Only those on the days of the month in `ready` pass."""
        tries, self.tries = self.tries, []
        not_yet = {"outcome": terms_pb2.OUTCOME_FAILED, "error": "exit code 1"} | result
        results = [
            {"fence": job.fence, "run_id": job.assignment.run_id}
            | ({"outcome": terms_pb2.OUTCOME_SUCCEEDED} if job.logical_date.day in ready else not_yet)
            for job in tries
        ]
        await self.send(tries=results, credits=len(tries))
        return tries

    async def repeat(self, job):
        """Report a success again, as a worker does that missed the acknowledgement, and wait for one."""
        self.acknowledged.clear()
        await self.send(results=[{"fence": job.fence, "outcome": terms_pb2.OUTCOME_SUCCEEDED}])
        while job.fence not in self.acknowledged:
            await self.send()

    async def send_logs(self, job, *chunks, finished=False, **fields):
        """Append output, and wait until it is stored. A chunk is an offset, its bytes and perhaps a task."""
        log = {
            "fence": job.fence,
            "run_id": job.assignment.run_id,
            "granted_at_us": job.grant.granted_at_us,
            "chunks": [dict(zip(("offset", "data", "task"), chunk, strict=False)) for chunk in chunks],
            "finished": finished,
        }
        request = worker_pb2.SendLogsRequest(
            hello={"worker_id": self.id, "host": "test"}, logs=[log | fields]
        )
        call = WorkerServiceStub(self._channel).SendLogs(iter([request]), metadata=self.endpoint.metadata())
        assert len([response async for response in call]) == 1

    async def heartbeat(self):
        await self.send(renew=[job.fence for job in self.held])

    async def finish_all(self, failing=(), **details):
        """Report every job that it holds in one message, and give them.

        Those that start on the days of the month in `failing` fail, and the rest succeed.
        """

        def outcome(job):
            fails = failing and job.logical_date.day in failing
            return terms_pb2.OUTCOME_FAILED if fails else terms_pb2.OUTCOME_SUCCEEDED

        jobs, self.held = self.held, []
        results = [{"fence": job.fence, "outcome": outcome(job), "details": details} for job in jobs]
        await self.send(results=results, credits=len(jobs))
        return jobs

    async def drain(self, failing=(), **details):
        """The same, until no more comes. Gives the Jobs in the order that they arrived."""
        done = []
        await self.ledger.settle()
        while self.held:
            done += await self.finish_all(failing, **details)
            if not self.held:
                await self.ledger.settle()
        return done
