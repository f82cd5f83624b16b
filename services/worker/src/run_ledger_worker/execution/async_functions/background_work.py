"""Tracks the tasks, threads and processes that an async function starts, to end them if its attempt fails."""

import asyncio
import concurrent.futures
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from run_ledger_worker.environment import OUTPUT
from run_ledger_worker.execution.async_functions.current_attempt import current_attempt
from run_ledger_worker.execution.attempt import GRACE_S, KILL_AT, AnyFuture, Attempt
from run_ledger_worker.execution.processes.killing import kill_all
from run_ledger_worker.execution.processes.watchdog import Watchdog

_POLL_S = 0.02


@contextmanager
def tracking_background_work(watchdog: Watchdog) -> Iterator[None]:
    """asyncio has a hook for new tasks and none for the rest, so the loop's own methods are wrapped."""
    loop = asyncio.get_running_loop()
    wrappers = {
        "run_in_executor": partial(_run_in_executor, loop.run_in_executor),
        "subprocess_exec": partial(_spawn, watchdog, loop.subprocess_exec),
        "subprocess_shell": partial(_spawn, watchdog, loop.subprocess_shell),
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


async def end_background_work(attempt: Attempt) -> None:
    """Cancel its tasks, kill its processes, and wait for its threads, which nothing can stop."""
    loop, cancelled, paths_killed = asyncio.get_running_loop(), set[AnyFuture](), 0
    force_at = loop.time() + GRACE_S
    while True:
        running = [each for each in list(attempt.background_work or ()) if not each.done()]
        force = loop.time() > force_at or time.monotonic() > attempt.lease_time(KILL_AT)
        for each in running:
            if force or each not in cancelled:
                each.cancel()
        cancelled.update(running)
        # Processes are killed last, since a cancelled task may stop one cleanly, or start another.
        if (force or not running) and paths_killed < len(attempt.output_paths):
            paths_killed = len(attempt.output_paths)
            await kill_all((), attempt.output_paths)
        elif running:
            await asyncio.sleep(_POLL_S)
        else:
            return


def _track(attempt: Attempt, work: AnyFuture) -> None:
    if attempt.background_work is None:
        attempt.background_work = set()
    attempt.background_work.add(work)
    work.add_done_callback(attempt.background_work.discard)


def _create_task(loop: asyncio.AbstractEventLoop, coroutine: Any, **options: Any) -> "asyncio.Task[Any]":
    task = asyncio.Task(coroutine, loop=loop, **options)
    context = options.get("context")
    if attempt := current_attempt.get() if context is None else context.get(current_attempt):
        _track(attempt, task)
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
        _track(attempt, work)
        return asyncio.wrap_future(work)
    work = concurrent.futures.Future()
    _track(attempt, work)

    def call() -> Any:
        if not work.set_running_or_notify_cancel():
            return None
        try:
            return func(*args)
        finally:
            work.set_result(None)

    return original(None, call)


def _spawn(watchdog: Watchdog, original: Callable[..., Any], *args: Any, **options: Any) -> Any:
    attempt = current_attempt.get()
    if attempt and not attempt.ended:
        variables = os.environ if options.get("env") is None else options["env"]
        options["env"] = {**variables, OUTPUT: watchdog.watch(attempt)}
    return original(*args, **options)
