"""A worker: it offers a file's pipelines to the ledger, and runs what it is granted."""

import asyncio
import inspect
import secrets
import socket
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial

import grpc
import structlog

from run_ledger import errors
from run_ledger.transport.endpoint import Endpoint
from run_ledger.transport.status import to_error
from run_ledger.v1.ledger_pb2 import ApplyPipelinesRequest
from run_ledger.v1.ledger_pb2_grpc import LedgerServiceStub
from run_ledger.v1.records_pb2 import CHANGE_ACTION_KEPT
from run_ledger.v1.worker_pb2 import Hello, RegisterPipelinesRequest, WorkRequest, WorkResponse
from run_ledger.v1.worker_pb2_grpc import WorkerServiceStub
from run_ledger_worker.environment import secrets_hidden
from run_ledger_worker.execution.async_functions.background_work import offshoots_followed
from run_ledger_worker.execution.async_functions.blocked_loop import blocking_interrupted
from run_ledger_worker.execution.async_functions.log_capture import output_captured
from run_ledger_worker.execution.processes.process import allow_processes
from run_ledger_worker.pipeline_file.loading import PipelineFile
from run_ledger_worker.protocol.grants import Slots
from run_ledger_worker.protocol.outbox import Outbox
from run_ledger_worker.protocol.reconnect import stay_connected
from run_ledger_worker.versioning.code_watcher import Checkout

_ROUND_S = 2.0
_SILENCE_S = 3.0
_REGISTER_S = 60
_KILL_PATIENCE_S = 2.0

log = structlog.get_logger()


class Worker:
    def __init__(
        self,
        endpoint: Endpoint,
        file: PipelineFile,
        *,
        slots: int,
        code_version: str | None = None,
        register: bool = True,
        schedules_edits: bool = False,
    ) -> None:
        """With `schedules_edits`, which needs an operator's rights, a pipeline that is added starts at once."""
        file.require_shells()
        self.connected = asyncio.Event()
        """Set while a ledger has answered this worker's hello and offer."""
        self._endpoint = endpoint
        self._file = file
        self._size = slots
        self._code_version = code_version
        self._registers = register
        self._schedules_edits = schedules_edits
        self._registered: PipelineFile | None = None
        self._id = secrets.token_hex(16)
        self._outbox = Outbox()
        self._done = asyncio.Event()
        self._fault: BaseException | None = None
        self._slots: Slots | None = None
        self._draining = False
        self._sent_us = 0
        # These describe the present stream.
        self._credits = 0
        self._offer_is_old = False
        self._told_draining_us: int | None = None
        self._takes_grants = False

    async def run(self) -> None:
        """Work until drained or killed. A refusal by the ledger kills the jobs, and is raised."""
        checkout = await asyncio.to_thread(Checkout, self._file, self._code_version, self._on_code_change)
        slots = self._slots = Slots(checkout, self._outbox, self._reap)
        if self._draining:
            return
        widest = max(min(each.max_active_tasks, len(each.job)) for each in self._file.pipelines.values())
        allow_processes(self._size * widest)
        versions = [offered.code.version for offered in checkout.offer().code]
        log.info(
            "starting",
            pipelines=len(self._file.pipelines),
            slots=self._size,
            code_version=",".join(versions[:3]),
        )

        def longest_rest_s() -> float:
            return min([1.0, *(attempt.terms.lease_s / 20 for attempt in slots.leases.held.values())])

        with ExitStack() as stack:
            awaited = {
                name
                for name, settings in self._file.pipelines.items()
                if any(map(inspect.iscoroutinefunction, settings.actions))
            }
            if awaited:
                stack.enter_context(secrets_hidden())
                stack.enter_context(output_captured())
                stack.enter_context(
                    blocking_interrupted(slots.leases.held, lambda: slots.leases.last_tick, awaited)
                )
                stack.enter_context(offshoots_followed(slots.guard))
            self._checkout = checkout
            tasks = [
                asyncio.create_task(stay_connected(self._endpoint, self._converse, longest_rest_s)),
                asyncio.create_task(self._make_rounds(slots)),
            ]
            for task in tasks:
                task.add_done_callback(self._reap)
            try:
                await self._done.wait()
            finally:
                for task in tasks:
                    task.cancel()
                await slots.close()
                await asyncio.wait(tasks)
        if self._fault:
            raise self._fault
        if self._outbox.ended:
            log.warning("stopped before the ledger had every result", attempts=len(self._outbox.ended))

    def drain(self) -> None:
        """Take no more work. `run` returns once what it holds is finished and acknowledged."""
        self._draining = True
        self._outbox.ready.set()
        self._end_if_drained()

    def kill(self) -> None:
        """Kill the jobs and report them as stopped. `run` returns soon, even if no ledger answers."""
        if self._slots:
            self._slots.kill()
        self.drain()
        asyncio.get_running_loop().call_later(_KILL_PATIENCE_S, self._done.set)

    def _reap(self, task: asyncio.Task[None]) -> None:
        if not task.cancelled() and task.exception():
            self._fault = self._fault or task.exception()
            self._done.set()

    def _end_if_drained(self) -> None:
        busy = self._outbox.ended or (self._slots and self._slots.leases.held)
        # Until the ledger has heard, a grant may be on its way, and it would wait out its lease.
        if self._draining and not busy and not self._takes_grants:
            self._done.set()

    def _on_code_change(self) -> None:
        self._offer_is_old = True
        self._outbox.ready.set()

    async def _make_rounds(self, slots: Slots) -> None:
        while True:
            await asyncio.sleep(_ROUND_S)
            await self._checkout.settle()
            if self.connected.is_set() and not self._outbox.backlog:
                slots.send_logs()
            if time.monotonic() - self._sent_us / 1e6 > _SILENCE_S:
                self._outbox.ready.set()

    async def _converse(self, channel: grpc.aio.Channel, answered: Callable[[str], None]) -> None:
        assert self._slots
        stub, leases = WorkerServiceStub(channel), self._slots.leases
        await self._register(channel)
        stream = stub.Work(metadata=self._endpoint.metadata())
        self._credits, self._offer_is_old, self._told_draining_us = 0, True, None
        self._takes_grants = not self._draining
        writer = asyncio.create_task(self._write(channel, stream))
        try:
            while (response := await stream.read()) is not grpc.aio.EOF:
                if not self.connected.is_set():
                    self.connected.set()
                    answered(response.name)
                self._read(response, self._slots)
                # Beginning a read is slow, so jobs get a turn to start first, and quick ones another to report.
                await asyncio.sleep(0)
                await asyncio.sleep(0)
        finally:
            writer.cancel()
            stream.cancel()
            self.connected.clear()
            leases.disconnected()
            self._takes_grants = False
            self._end_if_drained()

    async def _register(self, channel: grpc.aio.Channel) -> None:
        file = self._checkout.file
        if not self._registers or file is self._registered:
            return
        edited = file.content != self._file.content or self._registered is not None
        if edited and self._schedules_edits:
            call = partial(
                LedgerServiceStub(channel).ApplyPipelines,
                ApplyPipelinesRequest(definitions=file.definitions, keep_existing=True),
            )
        else:
            call = partial(
                WorkerServiceStub(channel).RegisterPipelines,
                RegisterPipelinesRequest(definitions=file.definitions, edited=edited),
            )
        try:
            response = await call(metadata=self._endpoint.metadata(), timeout=_REGISTER_S)
        except grpc.aio.AioRpcError as failure:
            if not self._registered:
                raise
            # The ledger keeps the definitions that it has, and a bad edit must not kill running jobs.
            error = to_error(failure.code(), failure.details())
            log.error("the changed file was not registered", error=error.describe())
            if not isinstance(error, errors.LedgerUnavailable):
                self._registered = file
            return
        self._registered = file
        for change in response.changes:
            for warning in change.warnings:
                log.warning("the ledger warns of a pipeline", pipeline=change.pipeline, warning=warning)
            if change.action == CHANGE_ACTION_KEPT:
                log.warning(
                    "the ledger's definition differs, and stands until `run-ledger pipelines apply`",
                    pipeline=change.pipeline,
                    differences="; ".join(change.differences),
                )

    async def _write(
        self, channel: grpc.aio.Channel, stream: "grpc.aio.StreamStreamCall[WorkRequest, WorkResponse]"
    ) -> None:
        assert self._slots
        outbox, leases = self._outbox, self._slots.leases
        outbox.rewind()
        held = outbox.ended | {fence: attempt.terms.granted_at_us for fence, attempt in leases.held.items()}
        hello = Hello(
            worker_id=self._id,
            host=socket.gethostname(),
            slots=self._size,
            held=list(held),
            granted_at_us=list(held.values()),
        )
        request = WorkRequest(hello=hello)
        leases.due = True
        # The reader learns why the stream ended.
        with suppress(grpc.aio.AioRpcError, asyncio.InvalidStateError):
            while True:
                outbox.ready.clear()
                await stream.write(self._compose(request, self._slots))
                await outbox.ready.wait()
                if self._offer_is_old:
                    await self._register(channel)
                request = WorkRequest()

    def _compose(self, request: WorkRequest, slots: Slots) -> WorkRequest:
        request.sent = self._sent_us = max(self._sent_us + 1, time.monotonic_ns() // 1000)
        if self._offer_is_old:
            self._offer_is_old = False
            request.offer.CopyFrom(self._checkout.offer())
            request.offer.SetInParent()
        if slots.leases.due:
            request.renew.extend(slots.leases.heartbeat(request.sent))
        if self._draining:
            request.draining = True
            self._told_draining_us = self._told_draining_us or request.sent
        if not self._outbox.fill(request):
            self._outbox.ready.set()
        elif not self._draining:
            request.credits = max(0, self._size - len(slots.leases.held) - self._credits)
            self._credits += request.credits
        return request

    def _read(self, response: WorkResponse, slots: Slots) -> None:
        heard_us = response.heard
        for grant in response.grants:
            self._credits -= len(grant.assignments)
            if self._draining:
                for assignment in grant.assignments:
                    slots.hand_back(assignment.fence, grant.granted_at_us)
            else:
                slots.admit(grant, heard_us)
        for fence in response.stop:
            slots.stop(fence)
        slots.heard(heard_us)
        self._outbox.acknowledge(response.acknowledged)
        if self._told_draining_us and heard_us >= self._told_draining_us:
            self._takes_grants = False
            self._end_if_drained()
