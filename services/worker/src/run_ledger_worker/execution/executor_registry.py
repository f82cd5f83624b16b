"""Sends each step to the executor for its kind of action. A new executor is added here."""

import asyncio
from collections.abc import Awaitable
from functools import partial
from time import monotonic
from typing import Any

from run_ledger_worker import environment
from run_ledger_worker.cluster import find_cluster
from run_ledger_worker.execution.async_functions.background_work import end_background_work
from run_ledger_worker.execution.async_functions.executor import AsyncFunctionExecutor
from run_ledger_worker.execution.attempt import Attempt, Result
from run_ledger_worker.execution.commands.executor import CommandExecutor
from run_ledger_worker.execution.executor import Executor, NotStarted
from run_ledger_worker.execution.orchestrators.airflow import AirflowDag, AirflowExecutor
from run_ledger_worker.execution.orchestrators.dagster import DagsterExecutor, DagsterJob
from run_ledger_worker.execution.plain_functions.executor import PlainFunctionExecutor
from run_ledger_worker.execution.processes.watchdog import Watchdog
from run_ledger_worker.execution.remote_work import run_remotely
from run_ledger_worker.pipeline_file.command_templates import Command
from run_ledger_worker.pipeline_file.container import Container
from run_ledger_worker.pipeline_file.loading import PipelineFile
from run_ledger_worker.pipeline_file.steps import AsyncFunction, PlainFunction, Step


class ExecutorRegistry:
    """The executors of one release."""

    def __init__(self, file: PipelineFile, watchdog: Watchdog) -> None:
        folder = file.folder
        variables = environment.encode(environment.inherited() | {"PWD": str(folder)})
        self._watchdog = watchdog
        self._executors: dict[type, Executor[Any, Any]] = {
            Command: CommandExecutor(folder, variables, watchdog),
            AirflowDag: AirflowExecutor(),
            DagsterJob: DagsterExecutor(),
        }
        if file.path and file.is_python:
            self._executors[PlainFunction] = PlainFunctionExecutor(file.path, variables, watchdog)
            self._executors[AsyncFunction] = AsyncFunctionExecutor()
        if any(pipeline.image for pipeline in file.pipelines.values()):
            # It needs an extra, which reading the release has checked for.
            from run_ledger_worker.execution.kubernetes.executor import KubernetesExecutor

            self._executors[Container] = KubernetesExecutor(folder, find_cluster())
        # Every attempt would otherwise pay for a call to each executor that reserves nothing.
        self._reserving = [
            each for each in self._executors.values() if type(each).release is not Executor.release
        ]

    def run(self, attempt: Attempt, step: Step[object]) -> Awaitable[Result]:
        return run_step(self._executors[type(step.action)], attempt, step)

    async def abort(self, attempt: Attempt) -> None:
        """End everything that any step of a failed attempt started, and wait until it is gone."""
        aborts = [executor.abort(attempt) for executor in self._executors.values()]
        await asyncio.gather(*aborts, end_background_work(attempt))

    def release(self, attempt: Attempt) -> None:
        """Mark the attempt as ended. Whatever it still has running is left alone from now on."""
        attempt.ended = True
        for executor in self._reserving:
            executor.release(attempt)
        if attempt.output_paths:
            self._watchdog.forget(attempt)

    async def close(self) -> None:
        for executor in self._executors.values():
            await executor.close()


async def run_step(executor: Executor[Any, Any], attempt: Attempt, step: Step[object]) -> Result:
    """Each call has an asyncio task to itself."""
    if attempt.let_go:
        return await run_remotely(executor, attempt, step)
    if attempt.reason_to_stop(monotonic()):
        return attempt.failure("")
    try:
        work = await executor.start(attempt, step)
        # This is `attempt.stoppable` written out, since a context manager costs more than a quick function.
        stop = partial(executor.stop, work)
        attempt.stop_callbacks.append(stop)
        try:
            return await executor.watch(attempt, step, work)
        finally:
            attempt.stop_callbacks.remove(stop)
    except NotStarted as refusal:
        return attempt.failure(str(refusal))
    except Exception as error:
        # Such as a missing program, a template that fails on this date, or too many open files.
        attempt.note(f"cannot start: {error}")
        cause = error.strerror if isinstance(error, OSError) else type(error).__name__
        return attempt.failure(f"cannot start: {cause}")
