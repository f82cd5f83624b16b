"""Follows the tasks, threads and processes that an async function starts through the worker's loop."""

import asyncio
import concurrent.futures
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from run_ledger_worker.environment import OUTPUT
from run_ledger_worker.execution.async_functions.log_capture import current_attempt
from run_ledger_worker.execution.attempt import GRACE_S, Attempt, Offshoot
from run_ledger_worker.execution.processes.killing import kill_all
from run_ledger_worker.execution.processes.watchdog import Guard

_POLL_S = 0.02


@contextmanager
def offshoots_followed(guard: Guard) -> Iterator[None]:
    """asyncio has a hook for new tasks and none for the rest, so the loop's own methods are wrapped."""
    loop = asyncio.get_running_loop()
    wrappers = {
        "run_in_executor": partial(_run_in_executor, loop.run_in_executor),
        "subprocess_exec": partial(_spawn, guard, loop.subprocess_exec),
        "subprocess_shell": partial(_spawn, guard, loop.subprocess_shell),
    }
    factory = loop.get_task_factory()
    loop.set_task_factory(_create_task)
    vars(loop).update(wrappers)
    try:
        yield
    finally:
        loop.set_task_factory(factory)
        for name in wrappers:
            vars(loop).pop(name, None)


async def end_offshoots(attempt: Attempt) -> None:
    """Cancel its tasks, kill its processes, and wait for its threads, which nothing can stop."""
    loop, cancelled, swept = asyncio.get_running_loop(), set[Offshoot](), 0
    force_at = loop.time() + GRACE_S
    while True:
        running = [each for each in list(attempt.offshoots or ()) if not each.done()]
        force = loop.time() > force_at or attempt.lease_is_over(time.monotonic())
        for each in running:
            if force or each not in cancelled:
                each.cancel()
        cancelled.update(running)
        # A task that cleans up may start a process, or stop one politely.
        if (force or not running) and swept < len(attempt.outputs):
            swept = len(attempt.outputs)
            await kill_all((), attempt.outputs)
        elif running:
            await asyncio.sleep(_POLL_S)
        else:
            return


def _follow(attempt: Attempt, work: "asyncio.Future[Any] | concurrent.futures.Future[Any]") -> None:
    if attempt.offshoots is None:
        attempt.offshoots = set()
    attempt.offshoots.add(work)
    work.add_done_callback(attempt.offshoots.discard)


def _create_task(loop: asyncio.AbstractEventLoop, coroutine: Any, **options: Any) -> "asyncio.Task[Any]":
    task = asyncio.Task(coroutine, loop=loop, **options)
    context = options.get("context")
    if attempt := current_attempt.get() if context is None else context.get(current_attempt):
        _follow(attempt, task)
    return task


def _run_in_executor(
    original: Callable[..., Any],
    executor: concurrent.futures.Executor | None,
    func: Callable[..., Any],
    *args: Any,
) -> Any:
    if not (attempt := current_attempt.get()):
        return original(executor, func, *args)
    # The loop's future ends when it is cancelled, while the thread goes on. `work` ends with the thread.
    if executor:
        work = executor.submit(func, *args)
        _follow(attempt, work)
        return asyncio.wrap_future(work)
    work = concurrent.futures.Future()
    _follow(attempt, work)

    def call() -> Any:
        if not work.set_running_or_notify_cancel():
            return None
        try:
            return func(*args)
        finally:
            work.set_result(None)

    return original(None, call)


def _spawn(guard: Guard, original: Callable[..., Any], *args: Any, **options: Any) -> Any:
    attempt = current_attempt.get()
    if attempt and not attempt.ended:
        variables = os.environ if options.get("env") is None else options["env"]
        options["env"] = {**variables, OUTPUT: guard.watch(attempt)}
    return original(*args, **options)
