"""Takes an attempt through its stages: the job or its tasks, the check, the digest, and cleaning up.

Each stage has an asyncio task of its own, and ends by starting the next. An async function runs in its
stage's task, so it cannot disturb later stages by cancelling that task or by setting a context variable.
"""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from contextvars import copy_context
from dataclasses import dataclass, replace
from math import inf
from pathlib import Path
from time import monotonic

from run_ledger.v1.terms_pb2 import OUTCOME_STOPPED
from run_ledger.v1.worker_pb2 import TaskResult
from run_ledger_worker.execution.attempt import START_BY, Attempt, Result
from run_ledger_worker.execution.executor_registry import ExecutorRegistry
from run_ledger_worker.execution.function_results import RETURNED_FALSE
from run_ledger_worker.execution.processes.watchdog import Watchdog
from run_ledger_worker.execution.task_graph import run_tasks
from run_ledger_worker.pipeline_file.steps import Role, Step
from run_ledger_worker.versioning.release import Release, ReleaseSource

# The event loop also has heartbeats to send, so each of its turns spends only this long on starting attempts.
_TURN_S = 0.01
# An async function starts without a look at the disk if the last is this recent. One follows its end anyway.
_RECENT_S = 0.005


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
    def __init__(
        self, code: ReleaseSource, watchdog: Watchdog, callbacks: RunnerCallbacks, *, own_checkouts: bool
    ) -> None:
        """With `own_checkouts`, each release has a folder that no later deploy touches."""
        self.offered_at_us: float = 0
        """When the ledger was offered the present release. It made any earlier grant for other code."""
        self._code = code
        self._watchdog = watchdog
        self._callbacks = callbacks
        self._own_checkouts = own_checkouts
        self._loop = asyncio.get_running_loop()
        self._context = copy_context()
        self._tasks: dict[Attempt, asyncio.Task[None]] = {}
        """The task of each attempt's present stage."""
        self._executors = {code.release: ExecutorRegistry(code.release.file, watchdog)}
        self._started: dict[Attempt, Release] = {}
        self._ended: list[tuple[Attempt, Result]] = []
        """Results that wait for a look at the disk, which tells what code their attempts could have read."""
        self._scan_for_ended = False
        self._turn_began_at = self._turn_ends_at = 0.0
        self._looked_closely_at = 0.0
        """Attempts that start in one turn of the loop were all granted before it, so they share a look."""
        code.listeners.append(self._on_release)

    def start(self, attempt: Attempt) -> None:
        self._start_stage(attempt, self._run_job(attempt))

    def roots_in_use(self) -> set[Path]:
        return {release.root for release in self._executors}

    async def close_old_releases(self) -> None:
        if len(self._executors) > 1:
            for release in self._executors.keys() - {self._code.release, *self._started.values()}:
                await self._executors.pop(release).close()

    async def close(self) -> None:
        """Give attempts that were killed a second to end, and shut the executors down."""
        deadline = monotonic() + 1
        while self._tasks and monotonic() < deadline:
            await asyncio.sleep(_TURN_S)
        for executors in list(self._executors.values()):
            await executors.close()
        await asyncio.to_thread(self._watchdog.close)

    def _on_release(self, release: Release) -> None:
        """Credit the new code to every attempt that could read it."""
        self.offered_at_us = inf
        self._executors[release] = ExecutorRegistry(release.file, self._watchdog)
        for attempt, started_on in self._started.items():
            if attempt.grant.remote:  # It does not read this disk.
                continue
            name = attempt.grant.pipeline
            # An async function shares the worker's modules, so what it imports late is the new code.
            is_apart = self._own_checkouts and not started_on.jobs[name].pipeline.steps.has_async_function
            if is_apart and release.root != started_on.root:
                continue
            code = release.code_of(name)
            attempt.also_ran = attempt.also_ran or []
            if code.version and code != started_on.code_of(name) and code not in attempt.also_ran:
                attempt.also_ran.append(code)

    async def _run_job(self, attempt: Attempt) -> None:
        # This is `_reporting_crashes` written out, since every attempt would pay for another coroutine.
        try:
            while (now := monotonic()) > self._turn_ends_at and not self._begin_turn(now):
                await asyncio.sleep(0)
            code, grant = self._code, attempt.grant
            job = code.release.jobs.get(grant.pipeline)
            is_quick = job is not None and job.pipeline.steps.is_lone_async_function
            looked_at = code.checked_at + _RECENT_S if is_quick else self._looked_closely_at
            if code.reloading or self._turn_began_at > looked_at:
                if not is_quick:
                    self._looked_closely_at = now
                await code.refresh(glance=is_quick)
                now, job = monotonic(), code.release.jobs.get(grant.pipeline)
            if grant.adopt:  # Whatever the version, and even if only to stop it.
                is_unfit = not job or job.offered.remote != grant.remote
            else:
                is_outdated = grant.heard_us < self.offered_at_us
                is_unfit = bool(attempt.killed) or not job or job.version != grant.code_version or is_outdated
            if is_unfit or not job or (attempt.let_go and attempt.let_go.is_set()):
                del self._tasks[attempt]
                self._callbacks.on_not_runnable(attempt)
            elif now > attempt.lease_time(START_BY):
                del self._tasks[attempt]
                self._callbacks.on_lease_too_old(attempt)
            else:
                self._started[attempt] = code.release
                executors, steps = self._executors[code.release], job.pipeline.steps
                if attempt.fence < 0:
                    return await self._run_try(attempt, executors, steps.wait_for)
                if steps.command:
                    result = await executors.run(attempt, steps.command)
                else:
                    result = await run_tasks(attempt, job.pipeline, executors, self._callbacks.on_task_result)
                if not steps.is_lone_async_function:
                    self._scan_for_ended = True
                self._next_stage(attempt, executors, result, steps.after_job)
        except Exception as error:
            self._crash(attempt, error)

    async def _run_try(
        self, attempt: Attempt, executors: ExecutorRegistry, step: Step[object] | None
    ) -> None:
        result = await executors.run(attempt, step) if step else Result(OUTCOME_STOPPED)
        if result.error == RETURNED_FALSE.error:
            # That is an ordinary answer, so the function's process is kept for the next try.
            self._end(attempt, executors, result)
        else:
            self._next_stage(attempt, executors, result, ())

    def _next_stage(
        self, attempt: Attempt, executors: ExecutorRegistry, result: Result, remaining: Sequence[Step[object]]
    ) -> None:
        if not result.succeeded:
            self._start_later_stage(attempt, self._abort(attempt, executors, result))
        elif remaining:
            self._start_later_stage(attempt, self._run_after_job(attempt, executors, result, remaining))
        else:
            self._end(attempt, executors, result)

    async def _run_after_job(
        self, attempt: Attempt, executors: ExecutorRegistry, result: Result, steps: Sequence[Step[object]]
    ) -> None:
        """Run the first of `steps`, which is the check or the digest, and add to the job's result."""
        step, *remaining = steps
        step_result = await executors.run(attempt, step)
        if not step_result.succeeded:
            error = f"{step.role.name.lower()}: {step_result.error}"
            result = replace(result, outcome=step_result.outcome, error=error)
        elif step.role is Role.DIGEST:
            result = replace(result, digest=step_result.digest)
        self._scan_for_ended = True
        self._next_stage(attempt, executors, result, remaining)

    async def _abort(self, attempt: Attempt, executors: ExecutorRegistry, result: Result) -> None:
        await executors.abort(attempt)
        self._scan_for_ended = True
        self._end(attempt, executors, result)

    def _end(self, attempt: Attempt, executors: ExecutorRegistry, result: Result) -> None:
        executors.release(attempt)
        if not self._ended:
            self._loop.call_soon(self._check_code, context=self._context)
        self._ended.append((attempt, result))

    def _check_code(self) -> None:
        """Look at the disk once for all the attempts that ended in the loop's last turn, and report them."""
        ended, glance = self._ended, not self._scan_for_ended
        self._ended, self._scan_for_ended = [], False
        if self._code.check(glance=glance):
            self._start_later_stage(ended[0][0], self._report_after_reload(ended))
        else:
            self._report(ended)

    async def _report_after_reload(self, ended: list[tuple[Attempt, Result]]) -> None:
        await self._code.refresh()
        self._report(ended)

    def _report(self, ended: list[tuple[Attempt, Result]]) -> None:
        try:
            for attempt, result in ended:
                del self._tasks[attempt], self._started[attempt]
                self._callbacks.on_result(attempt, result)
        except Exception as error:
            self._callbacks.on_crash(error)

    def _start_stage(self, attempt: Attempt, stage: Coroutine[None, None, None]) -> None:
        # This bypasses the loop's task factory, which is there to track the tasks that jobs start.
        self._tasks[attempt] = asyncio.Task(
            stage, loop=self._loop, name="attempt", context=self._context.copy()
        )

    def _start_later_stage(self, attempt: Attempt, stage: Coroutine[None, None, None]) -> None:
        self._start_stage(attempt, self._reporting_crashes(attempt, stage))

    async def _reporting_crashes(self, attempt: Attempt, stage: Coroutine[None, None, None]) -> None:
        try:
            await stage
        except Exception as error:
            self._crash(attempt, error)

    def _crash(self, attempt: Attempt, error: Exception) -> None:
        self._tasks.pop(attempt, None)
        self._callbacks.on_crash(error)

    def _begin_turn(self, now: float) -> bool:
        """Begin to count the time of this turn of the loop. Returns False if it has begun already."""
        if self._turn_ends_at:
            return False
        self._turn_began_at, self._turn_ends_at = now, now + _TURN_S
        self._loop.call_soon(self._end_turn)
        return True

    def _end_turn(self) -> None:
        self._turn_ends_at = 0.0
