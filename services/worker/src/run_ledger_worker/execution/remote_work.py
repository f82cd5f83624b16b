"""Sees remote work through. No doubt ends its attempt: only the system's own word does, or the worker lets go."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from time import monotonic
from typing import Any, TypeVar

import structlog

from run_ledger.v1.terms_pb2 import OUTCOME_LOST
from run_ledger_worker.execution.attempt import RELEASED, Attempt, Result
from run_ledger_worker.execution.executor import Executor, NotStarted
from run_ledger_worker.pipeline_file.steps import Step

T = TypeVar("T")

FIRST_RETRY_S = 0.5
_LONGEST_RETRY_S = 15
_LAST_STOP_S = 1.0
# A request that got no answer may still be on its way, so its work is looked for this many times.
_LOOKS_AFTER_DOUBT = 5

log = structlog.get_logger()


async def run_remotely(executor: Executor[Any, Any], attempt: Attempt, step: Step[object]) -> Result:
    """Gives RELEASED if the worker let go first."""
    assert attempt.let_go
    attempt.started_at = monotonic() - attempt.grant.elapsed_s
    finding = asyncio.create_task(_find_or_start(executor, attempt, step))
    running = asyncio.create_task(_watch(executor, attempt, step, finding))
    stopping = asyncio.create_task(_stop_when_told(executor, attempt, finding))
    letting_go = asyncio.create_task(attempt.let_go.wait())
    try:
        await asyncio.wait([running, letting_go], return_when=asyncio.FIRST_COMPLETED)
        if not running.done():
            # A start that is cut short may land after the next worker has looked for it.
            if not attempt.grant.adopt:
                await asyncio.wait([finding], timeout=attempt.lease_time(1) - monotonic())
            if attempt.killed:
                await asyncio.wait([stopping], timeout=_LAST_STOP_S)
            return RELEASED
        result = running.result()
        attempt.let_go = None  # What follows runs on this host, under the lease.
        return result
    finally:
        for task in (finding, running, stopping, letting_go):
            task.cancel()


async def _find_or_start(executor: Executor[Any, Any], attempt: Attempt, step: Step[object]) -> object:
    """The work, or the Result that says why there is none."""
    if attempt.grant.adopt:
        looks, absent = 1, Result(OUTCOME_LOST, f"{attempt.grant.remote} does not have its work")
    else:
        try:
            return await executor.start(attempt, step)
        except NotStarted as refusal:
            return attempt.failure(str(refusal))
        except Exception as error:
            _warn("remote work may not have started", attempt, error)
            looks, absent = _LOOKS_AFTER_DOUBT, attempt.failure(f"cannot start: {type(error).__name__}")
            cause = f"cannot start: {error}"
    for look in range(looks):
        await asyncio.sleep(look * FIRST_RETRY_S)
        if (work := await _until_answered(attempt, lambda: executor.adopt(attempt, step))) is not None:
            return work
    if not attempt.grant.adopt:
        attempt.note(cause)
    return absent


async def _watch(
    executor: Executor[Any, Any], attempt: Attempt, step: Step[object], finding: asyncio.Task[object]
) -> Result:
    if isinstance(work := await asyncio.shield(finding), Result):
        return work
    result = await _until_answered(attempt, lambda: executor.watch(attempt, step, work))
    if result.succeeded or not attempt.killed:
        return result
    stopped = attempt.failure("")
    return replace(result, outcome=stopped.outcome, error=stopped.error)


async def _stop_when_told(
    executor: Executor[Any, Any], attempt: Attempt, finding: asyncio.Task[object]
) -> None:
    if isinstance(work := await asyncio.shield(finding), Result):
        return
    told = asyncio.Event()
    with attempt.stoppable(lambda force: told.set()):
        if not attempt.killed:
            await told.wait()

    async def stop() -> None:
        # The system has a grace period of its own, and force would hide whether the work has ended.
        if asked := executor.stop(work, False):
            await asked

    await _until_answered(attempt, stop)


async def _until_answered(attempt: Attempt, call: Callable[[], Awaitable[T]]) -> T:
    pause_s = FIRST_RETRY_S
    while True:
        try:
            return await call()
        except Exception as error:
            _warn("the state of remote work is unknown; asking again", attempt, error)
        await asyncio.sleep(pause_s)
        pause_s = min(pause_s * 2, _LONGEST_RETRY_S)


def _warn(event: str, attempt: Attempt, error: Exception) -> None:
    log.warning(event, **attempt.log_fields, handle=attempt.handle, cause=f"{type(error).__name__}: {error}")
