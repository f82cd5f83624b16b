"""Runs a pipeline's tasks in the order of their `after` lists."""

import asyncio
import time
from collections import deque
from collections.abc import Callable

from run_ledger.v1.terms_pb2 import OUTCOME_SKIPPED
from run_ledger.v1.worker_pb2 import TaskResult
from run_ledger_worker.execution import reported_output
from run_ledger_worker.execution.attempt import Attempt, Result
from run_ledger_worker.execution.executor_registry import ExecutorRegistry
from run_ledger_worker.job_logs.job_log import current_task
from run_ledger_worker.pipeline_file.model import PipelineConfig


async def run_tasks(
    attempt: Attempt,
    pipeline: PipelineConfig,
    executors: ExecutorRegistry,
    on_task_result: Callable[[TaskResult], None],
) -> Result:
    """Run each task once those before it have succeeded. Tasks that do not depend on a failure go on."""
    completed_earlier = set(attempt.assignment.completed_tasks)
    results: dict[str, Result] = {}
    order = pipeline.task_order()
    ready: deque[str] = deque()
    running: set[asyncio.Task[None]] = set()

    def record(name: str, result: Result, seconds: float = 0) -> None:
        results[name] = result
        outcome, error, duration_us = result.outcome, result.error, int(seconds * 1e6)
        on_task_result(
            TaskResult(fence=attempt.fence, task=name, outcome=outcome, error=error, duration_us=duration_us)
        )
        order.done(name)

    async def run(name: str) -> None:
        began = time.monotonic()
        current_task.set(name)
        result = await executors.run(attempt, pipeline.steps.tasks[name])
        if attempt.log:
            attempt.log.end_task(name)
        record(name, result, time.monotonic() - began)

    while order.is_active():
        ready.extend(order.get_ready())
        if not ready or len(running) >= pipeline.max_active_tasks:
            _, running = await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
        elif (name := ready.popleft()) in completed_earlier:
            order.done(name)
        elif any(not results[before].succeeded for before in pipeline.tasks[name].after if before in results):
            record(name, Result(OUTCOME_SKIPPED))
        else:
            running.add(asyncio.create_task(run(name)))
    for name, result in results.items():
        if not result.succeeded:
            return Result(attempt.killed or result.outcome, f"task {name}: {result.error}")
    return reported_output.combine_tasks(attempt, results)
