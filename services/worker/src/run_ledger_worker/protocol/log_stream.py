"""Sends job output to the ledger. It has a connection of its own, so no heartbeat waits behind it."""

import asyncio
from contextlib import suppress

import grpc
import structlog

from run_ledger.transport.endpoint import Endpoint
from run_ledger.transport.status import to_error
from run_ledger.v1.worker_pb2 import Hello
from run_ledger.v1.worker_pb2_grpc import WorkerServiceStub
from run_ledger_worker.job_logs.backlog import LogBacklog

_FIRST_BACKOFF_S = 0.02
_LONGEST_BACKOFF_S = 1.0

log = structlog.get_logger()


class LogStream:
    """It connects once there is output, to the ledger that the worker's own stream has found."""

    def __init__(self, endpoint: Endpoint, backlog: LogBacklog, connected: asyncio.Event) -> None:
        self._endpoint = endpoint
        self._backlog = backlog
        self._connected = connected
        self._address, self._hello = "", Hello()
        self._backoff_s = _FIRST_BACKOFF_S

    def aim_at(self, address: str, hello: Hello) -> None:
        self._address, self._hello = address, hello

    async def run(self) -> None:
        while await self._backlog.ready.wait() and await self._connected.wait():
            cause = "the ledger closed the stream"
            async with self._endpoint.async_channel(self._address) as channel:
                try:
                    await self._send(channel)
                except grpc.aio.AioRpcError as failure:
                    cause = str(to_error(failure.code(), failure.details()))
            self._backlog.ready.set()
            await asyncio.sleep(self._backoff_s)
            if self._backoff_s < _LONGEST_BACKOFF_S <= self._backoff_s * 2 and self._connected.is_set():
                log.warning("job output cannot be sent; trying until it can", cause=cause)
            self._backoff_s = min(self._backoff_s * 2, _LONGEST_BACKOFF_S)

    async def _send(self, channel: grpc.aio.Channel) -> None:
        """Send one message at a time, until the stream ends."""
        call = WorkerServiceStub(channel).SendLogs(metadata=self._endpoint.metadata())
        hello: Hello | None = self._hello
        while await self._backlog.ready.wait():
            request, logs = self._backlog.next_message()
            if not logs:
                self._backlog.ready.clear()
                continue
            if hello:
                request.hello.CopyFrom(hello)
                hello = None
            with suppress(grpc.aio.AioRpcError, asyncio.InvalidStateError):  # The read gives the cause.
                await call.write(request)
            if await call.read() is grpc.aio.EOF:
                return
            self._backoff_s = _FIRST_BACKOFF_S
            self._backlog.acknowledge(request, logs)
