"""The pool of child processes, which are reused because importing the pipeline file is slow."""

import asyncio
import os
import sys
from collections import deque
from collections.abc import Mapping
from pathlib import Path

from run_ledger_worker.execution.attempt import Attempt, stop_by_cancelling
from run_ledger_worker.execution.plain_functions.child_process import ChildFailed, ChildProcess


class ChildPool:
    """Children start on demand, a few at a time. A waiting attempt takes the first that is free."""

    def __init__(self, path: Path, variables: Mapping[bytes, bytes]) -> None:
        self._path = path
        # A later release changes `sys.path`, while attempts of this one may still start children.
        self._module_paths = list(sys.path)
        self._variables = variables
        self._all: set[ChildProcess] = set()
        self._idle: list[ChildProcess] = []
        self._waiting: deque[asyncio.Future[ChildProcess]] = deque()
        self._starting: set[asyncio.Task[None]] = set()

    async def take(self, attempt: Attempt) -> ChildProcess | None:
        """A free child, or None if the attempt is killed first."""
        while self._idle:
            if (child := self._idle.pop()).alive:
                return child
        waiter: asyncio.Future[ChildProcess] = asyncio.get_running_loop().create_future()
        self._waiting.append(waiter)
        self._grow()
        with attempt.stoppable(stop_by_cancelling(waiter)):
            await asyncio.wait([waiter])
        return None if waiter.cancelled() else waiter.result()

    def release(self, child: ChildProcess) -> None:
        if not child.alive:
            return
        if waiter := self._next_waiting():
            waiter.set_result(child)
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

    def _next_waiting(self) -> asyncio.Future[ChildProcess] | None:
        while self._waiting:
            if not (waiter := self._waiting.popleft()).done():
                return waiter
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
            child = ChildProcess(self._path, self._module_paths, self._variables)
            self._all.add(child)
            child.process.ended.add_done_callback(lambda _: self._all.discard(child))
            await child.load_pipeline_file(self._path)
        except (ChildFailed, OSError) as error:
            if waiter := self._next_waiting():
                waiter.set_exception(ChildFailed(str(error)))
        else:
            self.release(child)
