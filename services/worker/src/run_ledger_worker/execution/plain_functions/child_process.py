"""The worker's handle on one child process: it sends calls, and reads their results and output."""

import asyncio
import pickle
import socket
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from run_ledger_worker.execution.function_results import RETURNED_FALSE, FunctionResult
from run_ledger_worker.execution.plain_functions.call_request import LENGTH_BYTES, CallRequest
from run_ledger_worker.execution.plain_functions.quick_calls import QuickCalls
from run_ledger_worker.execution.processes.process import Process, Sink, describe_exit
from run_ledger_worker.pipeline_file.steps import Role

_KEPT_BYTES = 64 << 10


class ChildFailed(Exception):
    """No child could be started. Its text is for the job's output."""


class ChildProcess(asyncio.Protocol):
    """It is spawned rather than forked, and imports the pipeline file for itself."""

    def __init__(self, path: Path, module_paths: list[str], variables: Mapping[bytes, bytes]) -> None:
        self._module_paths = module_paths
        self._sink: Sink | None = None
        self._output_between_calls = b""
        self.alive = True
        self._unread = bytearray()
        self._result: asyncio.Future[FunctionResult | None] = asyncio.get_running_loop().create_future()
        self._socket, theirs = socket.socketpair()
        with theirs:
            words = [
                sys.executable,
                "-P",
                "-m",
                "run_ledger_worker.execution.plain_functions.child_main",
                str(theirs.fileno()),
            ]
            self.process = Process(words, path.parent, variables, self._write, channel=theirs.fileno())
        self.process.ended.add_done_callback(self._on_exit)

    async def load_pipeline_file(self, path: Path) -> None:
        self._transport, _ = await asyncio.get_running_loop().create_unix_connection(
            lambda: self, sock=self._socket
        )
        if not await self._request(pickle.dumps(self._module_paths) + pickle.dumps(path)):
            how_it_exited = describe_exit(await self.process.ended)
            output = self._output_between_calls
            if len(output) == _KEPT_BYTES:
                # The output was cut, so its first line may be the rest of a secret, which no mask would fit.
                output = output.partition(b"\n")[2]
            raise ChildFailed(f"{output.decode(errors='replace')}{how_it_exited}")

    async def call(self, request: CallRequest, sink: Sink, quick_calls: QuickCalls) -> FunctionResult:
        """Run a function, sending its output to `sink`.

        If the function fails, the process is killed, since nothing else would end the threads that it started.
        """
        self._sink = sink
        self._result = asyncio.get_running_loop().create_future()
        try:
            quick_calls.begin(self)
            try:
                result = await self._request(request.encode())
            finally:
                await quick_calls.end(self)
            is_not_yet = request.role is Role.WAIT and result == RETURNED_FALSE
            if result and (is_not_yet or not result.error) and not self.process.interrupted:
                self.process.drain()
                return result
            self.alive = False
            if result:
                self.process.stop(force=True)
            code = await asyncio.shield(self.process.ended)
            return result or FunctionResult(describe_exit(code))
        finally:
            self._sink = None

    def data_received(self, data: bytes) -> None:
        self._unread += data
        if len(self._unread) == LENGTH_BYTES + int.from_bytes(self._unread[:LENGTH_BYTES]):
            self._set_result(FunctionResult._make(pickle.loads(self._unread[LENGTH_BYTES:])))
            self._unread.clear()

    def connection_lost(self, exc: Exception | None) -> None:
        self.alive = False
        self._set_result(None)

    async def _request(self, request: bytes) -> FunctionResult | None:
        if not self.alive or self._transport.is_closing():
            return None
        self._transport.write(request)
        return await self._result

    def _set_result(self, result: FunctionResult | None) -> None:
        if not self._result.done():
            self._result.set_result(result)

    def _on_exit(self, ended: object) -> None:
        # A process that the child forked may keep the socket open. Shutting it down ends the wait for a
        # result, and a result that was already sent can still be read.
        self.alive = False
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)

    def _write(self, output: bytes) -> None:
        if self._sink:
            self._sink(output)
        else:
            self._output_between_calls = (self._output_between_calls + output)[-_KEPT_BYTES:]
