"""Runs a plain function in a child process from the pool."""

import asyncio
import time
from pathlib import Path

from run_ledger_worker.execution import reported_output
from run_ledger_worker.execution.attempt import Attempt, Result
from run_ledger_worker.execution.executor import Executor, NotStarted
from run_ledger_worker.execution.plain_functions.call_request import CallRequest
from run_ledger_worker.execution.plain_functions.child_pool import ChildPool
from run_ledger_worker.execution.plain_functions.child_process import ChildFailed, ChildProcess
from run_ledger_worker.execution.plain_functions.quick_calls import QuickCalls
from run_ledger_worker.execution.processes.watchdog import Watchdog
from run_ledger_worker.pipeline_file.steps import PlainFunction, Step


class PlainFunctionExecutor(Executor[PlainFunction, ChildProcess]):
    def __init__(self, path: Path, variables: dict[bytes, bytes], watchdog: Watchdog) -> None:
        self._pool = ChildPool(path, variables)
        self._watchdog = watchdog
        self._quick_calls = QuickCalls()
        self._reserved: dict[Attempt, list[ChildProcess]] = {}
        """The idle children that each attempt has used. Its threads may be in them, so they die if it fails."""

    async def start(self, attempt: Attempt, step: Step[PlainFunction]) -> ChildProcess:
        reserved = self._reserved.setdefault(attempt, [])
        try:
            child = reserved.pop() if reserved and reserved[-1].alive else await self._pool.take(attempt)
        except ChildFailed as error:
            attempt.note(f"a child process could not import the pipeline file:\n{error}")
            raise NotStarted("cannot start a child process") from None
        if not child or attempt.reason_to_stop(time.monotonic()):
            reserved += [child] if child and child.alive else []
            raise NotStarted("stopped")
        return child

    def stop(self, work: ChildProcess, force: bool) -> None:
        work.process.stop(force)

    async def watch(self, attempt: Attempt, step: Step[PlainFunction], work: ChildProcess) -> Result:
        child = work
        try:
            child.process.output_path = output_path = self._watchdog.watch(attempt, child.process.pid)
            attempt.started_at = attempt.started_at or time.monotonic()
            request = CallRequest(step.keys, step.role, attempt.grant, attempt.assignment, output_path)
            result = await child.call(request, attempt.sink(), self._quick_calls)
        finally:
            if child.alive:
                self._reserved.setdefault(attempt, []).append(child)
        if not child.alive:
            self._watchdog.set_leader(output_path, 0)
        return reported_output.from_function(attempt, result, reported_output.take_output_file(output_path))

    async def abort(self, attempt: Attempt) -> None:
        children = self._reserved.pop(attempt, [])
        for child in children:
            child.process.stop(force=True)
        for child in children:
            await asyncio.shield(child.process.ended)

    def release(self, attempt: Attempt) -> None:
        for child in self._reserved.pop(attempt, ()):
            self._pool.release(child)

    async def close(self) -> None:
        await self._pool.close()
