"""The worker's gRPC stream: the hello, the offer of pipelines, credits for free slots, and draining."""

import asyncio
import secrets
import socket
import time
from collections.abc import Callable
from contextlib import suppress

import grpc

from run_ledger.transport.endpoint import Endpoint
from run_ledger.v1.worker_pb2 import Hello, WorkRequest, WorkResponse
from run_ledger.v1.worker_pb2_grpc import WorkerServiceStub
from run_ledger_worker.execution.wait_try import Try
from run_ledger_worker.protocol.attempts import ActiveAttempts
from run_ledger_worker.protocol.log_stream import LogStream
from run_ledger_worker.protocol.offers import Offers
from run_ledger_worker.protocol.outbox import Outbox
from run_ledger_worker.protocol.registration import Registration
from run_ledger_worker.versioning.release import Release, ReleaseSource

_LONGEST_SILENCE_S = 3.0


class WorkStream:
    """`run` is called again for each new connection, and resends what the ledger has not acknowledged."""

    def __init__(
        self,
        endpoint: Endpoint,
        code: ReleaseSource,
        attempts: ActiveAttempts,
        outbox: Outbox,
        *,
        registration: Registration | None,
        slots: int,
        connected: asyncio.Event,
        on_drained: Callable[[], None],
    ) -> None:
        self._endpoint = endpoint
        self._code = code
        self._attempts = attempts
        self._leases = attempts.leases
        self._outbox = outbox
        self._offers = Offers(endpoint, code, registration)
        self.logs = LogStream(endpoint, attempts.logs, connected)
        self._slots = slots
        self._connected = connected
        self._on_drained = on_drained
        self._worker_id = secrets.token_hex(16)
        self._host = socket.gethostname()
        self._draining = False
        self._sent_us = 0
        # These are reset for each connection.
        self._unused_credits = 0
        self._offered: Release | None = None
        self._draining_sent_us: int | None = None
        self._may_get_grants = False

    async def run(self, channel: grpc.aio.Channel, address: str, on_connected: Callable[[str], None]) -> None:
        """Exchange messages until the stream ends. `on_connected` gets the worker's name in the ledger."""
        # A ledger that was restored may have lost the commits, so each connection checks for them.
        self._offers.add(self._code.release)
        # Heartbeats must not wait for that.
        if not self._leases.attempts and not self._outbox.unacknowledged:
            await self._offers.prepare(channel, address)
            if not self._offers.ready:
                return
        call = WorkerServiceStub(channel).Work(metadata=self._endpoint.metadata())
        self._unused_credits, self._offered, self._draining_sent_us = 0, None, None
        self._may_get_grants = not self._draining
        writer = asyncio.create_task(self._write(call))
        preparer = asyncio.create_task(self._prepare_offers(channel, address))
        try:
            while (response := await call.read()) is not grpc.aio.EOF:
                if not self._connected.is_set():
                    self.logs.aim_at(address, Hello(worker_id=self._worker_id, host=self._host))
                    self._connected.set()
                    on_connected(response.name)
                self._handle(response)
        finally:
            writer.cancel()
            preparer.cancel()
            call.cancel()
            self._connected.clear()
            self._leases.forget_heartbeats()
            self._attempts.stop_tries()
            self._may_get_grants = False
            self._report_if_drained()

    def drain(self) -> None:
        """Ask for no more work, and call `on_drained` once the ledger has every result and its output."""
        self._draining = True
        self._attempts.let_go(self._leases.attempts)
        self._attempts.stop_tries()
        self._outbox.ready.set()
        self._report_if_drained()

    def keep_alive(self) -> None:
        """Send a message if none was sent lately."""
        if time.monotonic() - self._sent_us / 1e6 > _LONGEST_SILENCE_S:
            self._outbox.ready.set()

    def _report_if_drained(self) -> None:
        sending_commits = self._connected.is_set() and self._offers.outdated.is_set()
        has_attempts = any(fence > 0 for fence in self._leases.attempts) if self._draining else False
        busy = self._outbox.unacknowledged or has_attempts or sending_commits
        # Until the ledger knows of the drain, a grant may be on its way. Exiting would leave it to expire.
        if self._draining and not busy and not self._may_get_grants:
            self._attempts.logs.when_empty(self._on_drained)

    async def _prepare_offers(self, channel: grpc.aio.Channel, address: str) -> None:
        while await self._offers.outdated.wait():
            await self._offers.prepare(channel, address)
            self._outbox.ready.set()

    async def _write(self, call: "grpc.aio.StreamStreamCall[WorkRequest, WorkResponse]") -> None:
        self._outbox.requeue_unacknowledged()
        self._leases.heartbeat_due = True
        request = WorkRequest(hello=self._hello())
        # The reader gets the same error, and reports it.
        with suppress(grpc.aio.AioRpcError, asyncio.InvalidStateError):
            while True:
                self._outbox.ready.clear()
                await call.write(self._fill(request))
                await self._outbox.ready.wait()
                request = WorkRequest()

    def _hello(self) -> Hello:
        granted_at_us = self._outbox.unacknowledged | {
            fence: attempt.grant.granted_at_us
            for fence, attempt in self._leases.attempts.items()
            if fence > 0
        }
        return Hello(
            worker_id=self._worker_id,
            host=self._host,
            slots=self._slots,
            held=list(granted_at_us),
            granted_at_us=list(granted_at_us.values()),
        )

    def _fill(self, request: WorkRequest) -> WorkRequest:
        request.sent = self._sent_us = max(self._sent_us + 1, time.monotonic_ns() // 1000)
        if (release := self._offers.ready) and release is not self._offered:
            self._offered, runner = release, self._attempts.runner
            request.offer.CopyFrom(release.offer())
            request.offer.SetInParent()
            if release is self._code.release:
                runner.offered_at_us = min(runner.offered_at_us, request.sent)
        if self._leases.heartbeat_due:
            request.renew.extend(self._leases.take_heartbeat(request.sent))
        if self._draining:
            request.draining = True
            self._draining_sent_us = self._draining_sent_us or request.sent
        if not self._outbox.fill(request):
            self._outbox.ready.set()
        elif not self._draining and not self._offers.outdated.is_set():
            request.credits = max(0, self._slots - len(self._leases.attempts) - self._unused_credits)
            self._unused_credits += request.credits
        return request

    def _handle(self, response: WorkResponse) -> None:
        heard_us = response.heard
        # A grant may give back an attempt that this worker has let go of, so it is read after these.
        self._attempts.let_go(response.disowned)
        self._outbox.acknowledge(response.acknowledged)
        for grant in response.grants:
            self._unused_credits -= len(grant.assignments)
            if self._draining:
                for assignment in grant.assignments:
                    self._attempts.hand_back(assignment.fence, grant.granted_at_us)
            else:
                self._attempts.accept(grant, heard_us)
        for grant in response.tries:
            self._unused_credits -= len(grant.assignments)
            self._attempts.accept(grant, heard_us, Try)
            if self._draining:
                self._attempts.stop_tries()
        for fence in response.stop:
            self._attempts.stop(fence)
        self._attempts.confirm_heartbeats(heard_us)
        if self._draining_sent_us and heard_us >= self._draining_sent_us:
            self._may_get_grants = False
            self._report_if_drained()
