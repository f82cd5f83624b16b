"""The reused child processes in which plain functions run, so that they can be stopped."""

import asyncio
import os
import pickle
import socket
import sys
from collections import deque
from collections.abc import Mapping
from contextlib import suppress

from run_ledger_worker.execution.attempt import KEPT_BYTES, Attempt, cancelling
from run_ledger_worker.execution.function_results import Reply
from run_ledger_worker.execution.processes.process import Process, Sink, describe_exit
from run_ledger_worker.pipeline_file.import_hook import Sources


class ChildFailed(Exception):
    """No child could be started. Its text is for the job's output."""


class Child(asyncio.Protocol):
    """One process. It is spawned, never forked, and imports the text that the worker imported."""

    def __init__(self, sources: Sources, variables: Mapping[bytes, bytes]) -> None:
        self._sink: Sink | None = None
        self.loose_output = b""
        self.alive = True
        self._unread = bytearray()
        self._reply: asyncio.Future[Reply | None] = asyncio.get_running_loop().create_future()
        self._socket, theirs = socket.socketpair()
        with theirs:
            words = [
                sys.executable,
                "-P",
                "-m",
                "run_ledger_worker.execution.plain_functions.child_main",
                str(theirs.fileno()),
            ]
            self.process = Process(
                words, sources.path.parent, variables, self._write, channel=theirs.fileno()
            )
        self.process.ended.add_done_callback(self._on_exit)

    async def greet(self, sources: Sources) -> None:
        self._transport, _ = await asyncio.get_running_loop().create_unix_connection(
            lambda: self, sock=self._socket
        )
        if not await self._ask(pickle.dumps(sys.path) + pickle.dumps(sources)):
            ending = describe_exit(await self.process.ended)
            raise ChildFailed(f"{self.loose_output.decode(errors='replace')}{ending}")

    async def call(
        self, attempt: Attempt, keys: tuple[str, ...], variables: dict[str, str], sink: Sink
    ) -> Reply:
        """Run the function that `keys` lead to in the pipeline's table.

        Only ending the process ends the threads of a function that failed, so then it is not used again.
        """
        self._sink = sink
        self._reply = asyncio.get_running_loop().create_future()
        try:
            reply = await self._ask(pickle.dumps((keys, attempt.context, variables)))
            if reply and not reply.error and not self.process.interrupted:
                self.process.drain()
                return reply
            self.alive = False
            if reply:
                self.process.stop(force=True)
            code = await asyncio.shield(self.process.ended)
            return reply or Reply(describe_exit(code))
        finally:
            self._sink = None

    def data_received(self, data: bytes) -> None:
        self._unread += data
        if len(self._unread) == 8 + int.from_bytes(self._unread[:8]):
            reply, self._unread = pickle.loads(self._unread[8:]), bytearray()
            self._answer(reply)

    def connection_lost(self, exc: Exception | None) -> None:
        self.alive = False
        self._answer(None)

    async def _ask(self, request: bytes) -> Reply | None:
        if not self.alive or self._transport.is_closing():
            return None
        self._transport.write(request)
        return await self._reply

    def _answer(self, reply: Reply | None) -> None:
        if not self._reply.done():
            self._reply.set_result(reply)

    def _on_exit(self, ended: object) -> None:
        # A process that it forked may hold the socket open. What was sent before can still be read.
        self.alive = False
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)

    def _write(self, output: bytes) -> None:
        if self._sink:
            self._sink(output)
        else:
            self.loose_output = (self.loose_output + output)[-KEPT_BYTES:]


class Children:
    """They start as they are needed, a few at a time, and a waiting attempt takes the first that is free."""

    def __init__(self, sources: Sources, variables: Mapping[bytes, bytes]) -> None:
        self._sources = sources
        self._variables = variables
        self._all: set[Child] = set()
        self._idle: list[Child] = []
        self._waiting: deque[asyncio.Future[Child]] = deque()
        self._starting: set[asyncio.Task[None]] = set()

    async def take(self, attempt: Attempt) -> Child | None:
        """A free child, or None if the attempt is killed first."""
        while self._idle:
            if (child := self._idle.pop()).alive:
                return child
        turn: asyncio.Future[Child] = asyncio.get_running_loop().create_future()
        self._waiting.append(turn)
        self._grow()
        with attempt.stoppable(cancelling(turn)):
            await asyncio.wait([turn])
        return None if turn.cancelled() else turn.result()

    def release(self, child: Child) -> None:
        if not child.alive:
            return
        if turn := self._next_waiting():
            turn.set_result(child)
        else:
            self._idle.append(child)

    async def close(self) -> None:
        for task in self._starting:
            task.cancel()
        self._waiting.clear()
        for child in self._all:
            child.process.stop(force=True)
        if self._all:
            await asyncio.wait([child.process.ended for child in self._all], timeout=1)

    def _next_waiting(self) -> asyncio.Future[Child] | None:
        while self._waiting:
            if not (turn := self._waiting.popleft()).done():
                return turn
        return None

    def _grow(self, finished: asyncio.Task[None] | None = None) -> None:
        if finished:
            self._starting.discard(finished)
        while len(self._starting) < min(len(self._waiting), os.cpu_count() or 1):
            task = asyncio.create_task(self._start())
            self._starting.add(task)
            task.add_done_callback(self._grow)

    async def _start(self) -> None:
        try:
            child = Child(self._sources, self._variables)
            self._all.add(child)
            child.process.ended.add_done_callback(lambda _: self._all.discard(child))
            await child.greet(self._sources)
        except (ChildFailed, OSError) as error:
            if turn := self._next_waiting():
                turn.set_exception(ChildFailed(str(error)))
        else:
            self.release(child)
