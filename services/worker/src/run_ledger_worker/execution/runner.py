"""Takes an attempt through its stages: the job or its tasks, the check, the digest, and cleaning up.

Each stage has an asyncio task of its own, and ends by starting the next. An async function runs in its
stage's task, so it cannot disturb later stages by cancelling that task or by setting a context variable.
"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextvars import copy_context
from dataclasses import dataclass, replace
from time import monotonic
from typing import TypeVarTuple

from run_ledger.v1.worker_pb2 import TaskResult
from run_ledger_worker.execution.attempt import START_BY, Attempt, Result
from run_ledger_worker.execution.executor_registry import ExecutorRegistry
from run_ledger_worker.execution.task_graph import run_tasks
from run_ledger_worker.pipeline_file.model import PipelineConfig
from run_ledger_worker.pipeline_file.steps import Role, Step
from run_ledger_worker.versioning.code_watcher import CodeWatcher

Ts = TypeVarTuple("Ts")

# The event loop also has heartbeats to send, so each of its turns spends only this long on starting attempts.
_TURN_S = 0.01


@dataclass(frozen=True)
class RunnerCallbacks:
    on_result: Callable[[Attempt, Result], None]
    on_task_result: Callable[[TaskResult], None]
    on_lease_too_old: Callable[[Attempt], None]
    """The attempt has not started, and may be started again once its lease is renewed."""
    on_not_runnable: Callable[[Attempt], None]
    """The attempt has not started and will not: it was killed, or its code version is gone."""
    on_crash: Callable[[Exception], None]
    """The worker's own code raised."""


class AttemptRunner:
    def __init__(self, code: CodeWatcher, executors: ExecutorRegistry, callbacks: RunnerCallbacks) -> None:
        self._code = code
        self._executors = executors
        self._callbacks = callbacks
        self._loop = asyncio.get_running_loop()
        self._context = copy_context()
        self._tasks: dict[Attempt, asyncio.Task[None]] = {}
        """The task of each attempt's present stage."""
        self._turn_ends_at = 0.0

    def start(self, attempt: Attempt) -> None:
        self._start_stage(self._run_job, attempt)

    async def close(self) -> None:
        """Give attempts that were killed a second to end, and shut the executors down."""
        deadline = monotonic() + 1
        while self._tasks and (patience_s := deadline - monotonic()) > 0:
            await asyncio.wait(self._tasks.values(), timeout=patience_s)
        await self._executors.close()

    async def _run_job(self, attempt: Attempt) -> None:
        while self._turn_is_over():
            await asyncio.sleep(0)
        code, grant = self._code, attempt.grant
        pipeline = code.runnable(grant.pipeline, grant.code_version)
        if not pipeline or pipeline.steps.rescans_code:
            await code.refresh()
            pipeline = code.runnable(grant.pipeline, grant.code_version)
        if attempt.killed or not pipeline:
            del self._tasks[attempt]
            self._callbacks.on_not_runnable(attempt)
        elif monotonic() > attempt.lease_time(START_BY):
            del self._tasks[attempt]
            self._callbacks.on_lease_too_old(attempt)
        else:
            attempt.code_changes_at_start = code.changes
            steps = pipeline.steps
            if steps.command:
                result = await self._executors.run(attempt, steps.command)
            else:
                result = await run_tasks(attempt, pipeline, self._executors, self._callbacks.on_task_result)
            self._next_stage(attempt, pipeline, result, steps.after_job)

    def _next_stage(
        self, attempt: Attempt, pipeline: PipelineConfig, result: Result, remaining: Sequence[Step[object]]
    ) -> None:
        if not result.succeeded:
            self._start_stage(self._abort, attempt, pipeline, result)
        elif remaining:
            self._start_stage(self._run_after_job, attempt, pipeline, result, remaining)
        else:
            self._release(attempt, pipeline, result)

    async def _run_after_job(
        self, attempt: Attempt, pipeline: PipelineConfig, result: Result, steps: Sequence[Step[object]]
    ) -> None:
        """Run the first of `steps`, which is the check or the digest, and add to the job's result."""
        step, *remaining = steps
        step_result = await self._executors.run(attempt, step)
        if not step_result.succeeded:
            error = f"{step.role.name.lower()}: {step_result.error}"
            result = replace(result, outcome=step_result.outcome, error=error)
        elif step.role is Role.DIGEST:
            result = replace(result, digest=step_result.digest)
        self._next_stage(attempt, pipeline, result, remaining)

    async def _abort(self, attempt: Attempt, pipeline: PipelineConfig, result: Result) -> None:
        await self._executors.abort(attempt)
        self._release(attempt, pipeline, result)

    def _release(self, attempt: Attempt, pipeline: PipelineConfig, result: Result) -> None:
        self._executors.release(attempt)
        if pipeline.steps.rescans_code:
            self._start_stage(self._rescan_code, attempt, pipeline, result)
        else:
            self._report(attempt, result)

    async def _rescan_code(self, attempt: Attempt, pipeline: PipelineConfig, result: Result) -> None:
        await self._code.refresh()
        if changed_to := self._code.changed_to(pipeline, attempt.grant.code_version):
            result = replace(result, code_changed=True, changed_to=changed_to)
        self._report(attempt, result)

    def _report(self, attempt: Attempt, result: Result) -> None:
        del self._tasks[attempt]
        if self._code.changes != attempt.code_changes_at_start:
            result = replace(result, code_changed=True)
        self._callbacks.on_result(attempt, result)

    def _start_stage(
        self, stage: Callable[[Attempt, *Ts], Awaitable[None]], attempt: Attempt, *args: *Ts
    ) -> None:
        # This bypasses the loop's task factory, which is there to track the tasks that jobs start.
        self._tasks[attempt] = asyncio.Task(
            self._run_stage(stage, attempt, *args),
            loop=self._loop,
            name="attempt",
            context=self._context.copy(),
        )

    async def _run_stage(
        self, stage: Callable[[Attempt, *Ts], Awaitable[None]], attempt: Attempt, *args: *Ts
    ) -> None:
        try:
            await stage(attempt, *args)
        except Exception as error:
            self._tasks.pop(attempt, None)
            self._callbacks.on_crash(error)

    def _turn_is_over(self) -> bool:
        now = monotonic()
        if not self._turn_ends_at:
            self._turn_ends_at = now + _TURN_S
            self._loop.call_soon(self._begin_next_turn)
        return now > self._turn_ends_at

    def _begin_next_turn(self) -> None:
        self._turn_ends_at = 0.0
