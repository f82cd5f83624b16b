"""Takes granted attempts through to their results."""

import asyncio
import inspect
import json
import os
import sys
from collections import deque
from collections.abc import Callable, Coroutine
from contextvars import copy_context
from functools import lru_cache
from time import monotonic
from typing import Any

import structlog

from run_ledger.v1.terms_pb2 import OUTCOME_STOPPED, Outcome, RunType
from run_ledger.v1.worker_pb2 import AttemptResult, Grant, LogTail, ResultDetails, WorkRequest
from run_ledger_worker import environment
from run_ledger_worker.execution import function_results
from run_ledger_worker.execution.async_functions.log_capture import current_attempt
from run_ledger_worker.execution.attempt import Attempt, Ending, cancelling
from run_ledger_worker.execution.executors import Steps, conclude_async
from run_ledger_worker.execution.job import run_job
from run_ledger_worker.masking import Secrets
from run_ledger_worker.pipeline_file.model import Function
from run_ledger_worker.protocol.leases import Leases
from run_ledger_worker.protocol.outbox import Outbox
from run_ledger_worker.run_context import RunContext, Terms
from run_ledger_worker.versioning.code_watcher import Checkout

# Shares of a lease's term. An older lease is renewed before its job starts.
_FRESH_WHEN_GRANTED = 0.2
_FRESH_AT_START = 0.5
# The loop also has heartbeats to send, so one turn does only this much.
_STARTS_PER_TURN = 16
_TURN_S = 0.01

_RUN_TYPES = {number: name.removeprefix("RUN_TYPE_").lower() for name, number in RunType.items()}

log = structlog.get_logger()


class Slots:
    def __init__(
        self, checkout: Checkout, outbox: Outbox, reap: Callable[[asyncio.Task[None]], None]
    ) -> None:
        self.leases = Leases(on_due=outbox.ready.set, on_tick=self._on_tick)
        self._checkout = checkout
        self._outbox = outbox
        self._reap = reap
        self._steps = Steps(checkout.file.folder, checkout.file.sources)
        self.guard = self._steps.guard
        self._variables = dict(os.environ)
        self._secrets = lru_cache(maxsize=256)(self._find_secrets)
        self._parked: list[Attempt] = []
        self._tasks: set[asyncio.Task[None]] = set()
        self._starts = asyncio.Semaphore(_STARTS_PER_TURN)

    def admit(self, grant: Grant, heard_us: int) -> None:
        terms = Terms(
            grant.pipeline,
            grant.timezone,
            grant.code_version,
            _RUN_TYPES.get(grant.run_type, ""),
            grant.params_json,
            grant.lease_timeout_us / 1e6,
            grant.timeout_us / 1e6,
            grant.granted_at_us,
        )
        settings = self._checkout.file.pipelines.get(grant.pipeline)
        secrets = self._secrets(settings.secrets if settings else (), grant.params_json)
        renewed = heard_us / 1e6
        attempts = [Attempt(assignment, terms, renewed, secrets) for assignment in grant.assignments]
        if not attempts:
            return
        self.leases.hold(attempts)
        if monotonic() < renewed + terms.lease_s * _FRESH_WHEN_GRANTED:
            self._start(attempts)
        else:
            self._parked += attempts
            self.leases.renew_soon()

    def hand_back(self, fence: int, granted_at_us: int) -> None:
        self.leases.held.pop(fence, None)
        self._outbox.end(fence, granted_at_us, WorkRequest(returned=[fence]))

    def heard(self, heard_us: int) -> None:
        if self.leases.heard(heard_us):
            self.guard.extend()
            self._start_parked()

    def stop(self, fence: int) -> None:
        if attempt := self.leases.held.get(fence):
            attempt.kill(OUTCOME_STOPPED)

    def kill(self) -> None:
        for attempt in list(self.leases.held.values()):
            attempt.kill(OUTCOME_STOPPED, force=True)
        self._start_parked()

    def send_logs(self) -> None:
        for attempt in self.leases.held.values():
            if attempt.log_grew:
                attempt.log_grew = False
                self._outbox.send(WorkRequest(logs=[LogTail(fence=attempt.fence, tail=attempt.tail)]))

    async def close(self) -> None:
        self.kill()
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=1)
        self.leases.close()
        await self._steps.close()

    def _find_secrets(self, listed: tuple[str, ...], params_json: str) -> Secrets:
        params = environment.describe_params(json.loads(params_json or "{}"))
        return Secrets(self._variables | params, listed)

    def _on_tick(self) -> None:
        self._start_parked()
        self.guard.patrol()

    def _start(self, attempts: list[Attempt]) -> None:
        """Start attempts that share their terms."""
        terms = attempts[0].terms
        settings = self._checkout.runnable(terms.pipeline, terms.code_version)
        if settings and inspect.iscoroutinefunction(settings.command) and len(settings.actions) == 1:
            self._spawn(self._await_each(settings.command, deque(attempts)))
        else:
            for attempt in attempts:
                self._spawn(self._run(attempt))

    def _start_parked(self) -> None:
        parked, self._parked = self._parked, []
        now = monotonic()
        for attempt in parked:
            if attempt.killed or now < attempt.renewed + attempt.terms.lease_s * _FRESH_WHEN_GRANTED * 2:
                self._start([attempt])
            else:
                self._parked.append(attempt)

    def _set_aside(self, attempt: Attempt) -> None:
        """Deal with an attempt that cannot start now."""
        if attempt.killed:
            self.hand_back(attempt.fence, attempt.terms.granted_at_us)
        else:
            self._parked.append(attempt)
            self.leases.renew_soon()

    async def _run(self, attempt: Attempt) -> None:
        checkout, terms = self._checkout, attempt.terms
        async with self._starts:
            await asyncio.sleep(0)
            await checkout.settle()
        if attempt.killed or monotonic() > attempt.renewed + terms.lease_s * _FRESH_AT_START:
            self._set_aside(attempt)
        elif settings := checkout.runnable(terms.pipeline, terms.code_version):
            changes = checkout.changes
            ending = await run_job(
                attempt,
                settings,
                self._steps,
                lambda task: self._outbox.keep(attempt.fence, WorkRequest(tasks=[task])),
            )
            await self._steps.clear_up(attempt, ending)
            await checkout.settle()
            changed_to = checkout.changed_to(settings, terms.code_version)
            self._finish(attempt, ending, checkout.changes != changes or bool(changed_to), changed_to)
        else:
            self.hand_back(attempt.fence, terms.granted_at_us)

    async def _await_each(self, function: Function, attempts: deque[Attempt]) -> None:
        """Run a job that is just one async function.

        A task costs more than a quick job, so attempts share this one for as long as each leaves no trace
        on it. Once one waits, or touches the task or its context, the next gets a new task.
        """
        task = asyncio.current_task()
        assert task
        terms = attempts[0].terms
        waited = False

        def hand_over() -> None:
            nonlocal waited
            waited = True
            if attempts:
                self._spawn(self._await_each(function, attempts))

        # This runs as soon as the task waits or ends.
        asyncio.get_running_loop().call_soon(hand_over)
        held, succeed, granted_at_us = self.leases.held, self._outbox.succeed, terms.granted_at_us
        stoppers, changes = (cancelling(task),), self._checkout.changes
        context, references = copy_context(), sys.getrefcount(task)
        turn_ends = monotonic() + _TURN_S
        while attempts and (now := monotonic()) < turn_ends:
            attempt = attempts.popleft()
            if attempt.killed or now > attempt.renewed + terms.lease_s * _FRESH_AT_START:
                self._set_aside(attempt)
                continue
            attempt.started, attempt.stoppers = now, stoppers
            token = current_attempt.set(attempt)
            try:
                value = await function(RunContext(terms, attempt.assignment))
                reply = None if value is None else function_results.returned(value, "command")
            except BaseException as error:
                reply = function_results.raised(error)
            current_attempt.reset(token)
            attempt.stoppers = ()
            if waited or reply or attempt.log or attempt.killed:
                ending = conclude_async(attempt, reply or function_results.Reply())
                if ending.succeeded or not (attempt.offshoots or attempt.outputs):
                    self._steps.release(attempt)
                    self._finish(attempt, ending, self._checkout.changes != changes)
                else:
                    # In a task of its own, since the job may have cancelled this one.
                    self._spawn(self._clear_up_and_finish(attempt, ending, changes))
            else:
                attempt.ended = True
                del held[attempt.fence]
                succeed(attempt.fence, granted_at_us)
            if (
                waited
                or copy_context() != context
                or sys.getrefcount(task) != references
                or task.cancelling()
            ):
                return

    async def _clear_up_and_finish(self, attempt: Attempt, ending: Ending, changes: int) -> None:
        await self._steps.clear_up(attempt, ending)
        self._finish(attempt, ending, self._checkout.changes != changes)

    def _finish(self, attempt: Attempt, ending: Ending, code_changed: bool, changed_to: str = "") -> None:
        del self.leases.held[attempt.fence]
        if not ending.succeeded:
            log.warning(
                "an attempt did not succeed",
                pipeline=attempt.terms.pipeline,
                run_id=attempt.assignment.run_id,
                attempt=attempt.assignment.attempt,
                outcome=Outcome.Name(ending.outcome).removeprefix("OUTCOME_").lower(),
                error=ending.error,
            )
        result = AttemptResult(fence=attempt.fence, outcome=ending.outcome)
        if ending.error or ending.output_json or ending.digest or code_changed or attempt.log:
            details = ResultDetails(
                error=ending.error,
                output_json=ending.output_json,
                digest=ending.digest,
                code_changed=code_changed,
                changed_to=changed_to,
                log_tail=attempt.tail,
            )
            result.details.CopyFrom(details)
        self._outbox.end(attempt.fence, attempt.terms.granted_at_us, WorkRequest(results=[result]))

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(self._reap)
