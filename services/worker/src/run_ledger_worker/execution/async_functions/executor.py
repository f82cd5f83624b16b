"""Awaits an async function, and stops it by cancelling its task."""

import asyncio
from time import monotonic
from typing import Any

from run_ledger_worker.execution import function_results, reported_output
from run_ledger_worker.execution.async_functions.current_attempt import current_attempt
from run_ledger_worker.execution.attempt import Attempt, Result
from run_ledger_worker.execution.executor import Executor
from run_ledger_worker.pipeline_file.steps import AsyncFunction, Step


class AsyncFunctionExecutor(Executor[AsyncFunction, asyncio.Task[Any]]):
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()

    async def start(self, attempt: Attempt, step: Step[AsyncFunction]) -> asyncio.Task[Any]:
        """The function runs within `watch`, in the step's own task, since another would cost more than it."""
        task = asyncio.current_task(self._loop)
        assert task
        attempt.started_at = attempt.started_at or monotonic()
        return task

    def stop(self, work: asyncio.Task[Any], force: bool) -> None:
        work.cancel()

    async def watch(self, attempt: Attempt, step: Step[AsyncFunction], work: asyncio.Task[Any]) -> Result:
        token = current_attempt.set(attempt)
        try:
            result = function_results.returned(await step.action.call(attempt.context), step.role)
        except BaseException as error:
            result = function_results.raised(error)
        current_attempt.reset(token)
        if attempt.killed:
            # It has not succeeded, even if it swallowed the cancellation and returned.
            result = result._replace(error="cancelled")
        return reported_output.from_function(attempt, result)
