"""Runs a plain function in a child process from the pool."""

import asyncio
import time
from pathlib import Path

from run_ledger_worker import environment
from run_ledger_worker.execution import reported_output
from run_ledger_worker.execution.attempt import Attempt, Result
from run_ledger_worker.execution.executor import Executor
from run_ledger_worker.execution.plain_functions.call_request import CallRequest
from run_ledger_worker.execution.plain_functions.child_pool import ChildPool
from run_ledger_worker.execution.plain_functions.child_process import ChildFailed, ChildProcess
from run_ledger_worker.execution.processes.watchdog import Watchdog
from run_ledger_worker.pipeline_file.steps import PlainFunction, Step


class PlainFunctionExecutor(Executor[PlainFunction]):
    def __init__(self, path: Path, variables: dict[bytes, bytes], watchdog: Watchdog) -> None:
        self._pool = ChildPool(path, variables)
        self._watchdog = watchdog
        self._reserved: dict[Attempt, list[ChildProcess]] = {}
        """The idle children that each attempt has used. Its threads may be in them, so they die if it fails."""

    async def run(self, attempt: Attempt, step: Step[PlainFunction]) -> Result:
        reserved = self._reserved.setdefault(attempt, [])
        try:
            child = reserved.pop() if reserved and reserved[-1].alive else await self._pool.take(attempt)
        except ChildFailed as error:
            attempt.note(f"a child process could not import the pipeline file:\n{error}")
            return attempt.failure("cannot start a child process")
        if not child:
            return attempt.failure("")
        try:
            if attempt.reason_to_stop(time.monotonic()):
                return attempt.failure("")
            child.process.output_path = output_path = self._watchdog.watch(attempt, child.process.pid)
            with attempt.stoppable(child.process.stop):
                attempt.started_at = attempt.started_at or time.monotonic()
                variables = environment.run_variables(attempt.context, output_path)
                request = CallRequest(step.keys, step.role, attempt.context, variables)
                result = await child.call(request, attempt.sink())
        finally:
            if child.alive:
                reserved.append(child)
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
