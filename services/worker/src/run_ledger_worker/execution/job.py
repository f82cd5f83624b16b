"""Runs an attempt from end to end: the job or its tasks, then the check, then the digest."""

import asyncio
import time
from collections import deque
from collections.abc import Callable

from run_ledger.v1.terms_pb2 import OUTCOME_SKIPPED
from run_ledger.v1.worker_pb2 import TaskResult
from run_ledger_worker.execution import reported_output
from run_ledger_worker.execution.attempt import Attempt, Ending
from run_ledger_worker.execution.executors import Steps
from run_ledger_worker.execution.function_results import CHECK, DIGEST
from run_ledger_worker.pipeline_file.model import Settings


async def run_job(
    attempt: Attempt, settings: Settings, steps: Steps, on_task: Callable[[TaskResult], None]
) -> Ending:
    if settings.command:
        ending = await steps.run(attempt, settings.command, ("command",), settings.shell)
    else:
        ending = await _run_tasks(attempt, settings, steps, on_task)
    for role, action in ((CHECK, settings.check), (DIGEST, settings.digest)):
        if ending.succeeded and action and action is not True:
            step = await steps.run(attempt, action, (role,), settings.shell)
            if not step.succeeded:
                return ending._replace(outcome=step.outcome, error=f"{role}: {step.error}")
            if role == DIGEST:
                ending = ending._replace(digest=step.digest)
    return ending


async def _run_tasks(
    attempt: Attempt, settings: Settings, steps: Steps, on_task: Callable[[TaskResult], None]
) -> Ending:
    """Run each task once those before it have succeeded. Tasks that do not depend on a failure go on."""
    completed = set(attempt.assignment.completed_tasks)
    endings: dict[str, Ending] = {}
    order = settings.task_order()
    ready: deque[str] = deque()
    running: set[asyncio.Task[None]] = set()

    def end(name: str, ending: Ending, seconds: float = 0) -> None:
        endings[name] = ending
        outcome, error, duration_us = ending.outcome, ending.error, int(seconds * 1e6)
        on_task(
            TaskResult(fence=attempt.fence, task=name, outcome=outcome, error=error, duration_us=duration_us)
        )
        order.done(name)

    async def run(name: str) -> None:
        began = time.monotonic()
        keys = ("tasks", name, "command")
        ending = await steps.run(attempt, settings.tasks[name].command, keys, settings.shell)
        end(name, ending, time.monotonic() - began)

    while order.is_active():
        ready.extend(order.get_ready())
        if not ready or len(running) >= settings.max_active_tasks:
            _, running = await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
        elif (name := ready.popleft()) in completed:
            order.done(name)
        elif any(not endings[before].succeeded for before in settings.tasks[name].after if before in endings):
            end(name, Ending(OUTCOME_SKIPPED))
        else:
            running.add(asyncio.create_task(run(name)))
    for name, ending in endings.items():
        if not ending.succeeded:
            return Ending(attempt.killed or ending.outcome, f"task {name}: {ending.error}")
    return reported_output.combine(attempt, endings)
