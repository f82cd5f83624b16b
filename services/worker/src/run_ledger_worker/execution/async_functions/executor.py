"""Awaits an async function, and stops it by cancelling its task."""

import asyncio
from time import monotonic

from run_ledger_worker.execution import function_results, reported_output
from run_ledger_worker.execution.async_functions.current_attempt import current_attempt
from run_ledger_worker.execution.attempt import Attempt, Result, stop_by_cancelling
from run_ledger_worker.execution.executor import Executor
from run_ledger_worker.pipeline_file.steps import AsyncFunction, Step


class AsyncFunctionExecutor(Executor[AsyncFunction]):
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()

    async def run(self, attempt: Attempt, step: Step[AsyncFunction]) -> Result:
        task = asyncio.current_task(self._loop)
        assert task
        attempt.started_at = attempt.started_at or monotonic()
        # This is `attempt.stoppable` written out, since a context manager costs more than a quick function.
        stop = stop_by_cancelling(task)
        attempt.stop_callbacks.append(stop)
        token = current_attempt.set(attempt)
        try:
            result = function_results.returned(await step.action.call(attempt.context), step.role)
        except BaseException as error:
            result = function_results.raised(error)
        current_attempt.reset(token)
        attempt.stop_callbacks.remove(stop)
        if attempt.killed:
            # It has not succeeded, even if it swallowed the cancellation and returned.
            result = result._replace(error="cancelled")
        return reported_output.from_function(attempt, result)
