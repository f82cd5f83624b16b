"""Tracks the tasks, threads and processes that an async function starts, to end them if its attempt fails.

Python has a hook for new tasks and none for the rest, so the methods that start them are wrapped. Each wrapper
gives the new work to the current attempt, and carries that attempt into any thread that the work runs in.
"""

import asyncio
import inspect
import os
import subprocess
import threading
import time
import types
from collections.abc import Awaitable, Callable, Generator, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial, wraps
from typing import Any

from run_ledger_worker.environment import OUTPUT
from run_ledger_worker.execution.async_functions.current_attempt import current_attempt
from run_ledger_worker.execution.attempt import GRACE_S, KILL_AT, AnyFuture, Attempt
from run_ledger_worker.execution.processes.killing import kill_all
from run_ledger_worker.execution.processes.marks import marking
from run_ledger_worker.execution.processes.watchdog import Watchdog

_POLL_S = 0.02
_POPEN_PARAMETERS = tuple(inspect.signature(subprocess.Popen).parameters)

# A forked process has only a copy of the worker's state, so it must not act on it.
os.register_at_fork(after_in_child=partial(current_attempt.set, None))


class _RunningThread(Future[None]):
    """Done when its thread ends."""

    def __init__(self, thread: threading.Thread) -> None:
        super().__init__()
        self.thread = thread

    def cancel(self) -> bool:
        if isinstance(self.thread, threading.Timer):
            self.thread.cancel()
        return False


@contextmanager
def tracking_background_work(watchdog: Watchdog) -> Iterator[None]:
    loop = asyncio.get_running_loop()
    hooks: list[tuple[object, str, Callable[..., Any]]] = [
        (threading.Thread, "start", _start_thread),
        (ThreadPoolExecutor, "submit", _submit_to_thread_pool),
        (ProcessPoolExecutor, "submit", _submit),
        (loop, "run_in_executor", _run_in_executor),
        (subprocess.Popen, "__init__", partial(_popen, watchdog)),
    ]
    if not isinstance(loop, asyncio.BaseEventLoop):  # Unlike asyncio's own loop, uvloop does not use Popen.
        hooks += [(loop, name, partial(_spawn, watchdog)) for name in ("subprocess_exec", "subprocess_shell")]
    with ExitStack() as stack:
        stack.callback(loop.set_task_factory, loop.get_task_factory())
        loop.set_task_factory(_create_task)
        for owner, name, hook in hooks:
            original = getattr(owner, name)
            stack.callback(setattr, owner, name, original)
            setattr(owner, name, _wrap(original, hook))
        yield


async def end_background_work(attempt: Attempt) -> None:
    """Cancel its tasks, kill its processes, and wait for its threads, which nothing can stop."""
    loop, cancelled, paths_killed = asyncio.get_running_loop(), set[AnyFuture](), 0
    force_at, noted = loop.time() + GRACE_S, set[AnyFuture]()
    while True:
        running = list(attempt.background_work or ())
        force = loop.time() > force_at or time.monotonic() > attempt.lease_time(KILL_AT)
        for each in running:
            if force or each not in cancelled:
                each.cancel()
            if force and isinstance(each, _RunningThread) and each not in noted:
                noted.add(each)
                _note_lingering_thread(attempt, each.thread)
        cancelled.update(running)
        if force:
            # Libraries start daemon threads that never end, such as a connection pool's monitor.
            running = [e for e in running if not (isinstance(e, _RunningThread) and e.thread.daemon)]
        # Processes are killed after tasks, since a cancelled task may stop one cleanly, or start another.
        has_tasks = any(map(asyncio.isfuture, running))
        if (force or not has_tasks) and paths_killed < len(attempt.output_paths):
            paths_killed = len(attempt.output_paths)
            await kill_all((), attempt.output_paths)
        elif running:
            await asyncio.sleep(_POLL_S)
        else:
            return


def _note_lingering_thread(attempt: Attempt, thread: threading.Thread) -> None:
    if thread.daemon:
        attempt.note(f"the daemon thread {thread.name} is left running. If it writes data, use a plain `def`")
    else:
        attempt.note(f"the result waits for the thread {thread.name} to end, since it may still write")


def _wrap(original: Callable[..., Any], hook: Callable[..., Any]) -> Callable[..., Any]:
    """Within an attempt, calls go to `hook(attempt, original, ...)`."""

    @wraps(original)
    def wrapper(*args: Any, **options: Any) -> Any:
        attempt = current_attempt.get()
        if not attempt or attempt.ended:
            return original(*args, **options)
        return hook(attempt, original, *args, **options)

    return wrapper


def _call_as(attempt: Attempt | None, function: Callable[..., Any], /, *args: Any, **options: Any) -> Any:
    token = current_attempt.set(attempt)
    try:
        return function(*args, **options)
    finally:
        current_attempt.reset(token)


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


def _start_thread(attempt: Attempt, start: Callable[..., None], thread: threading.Thread) -> None:
    work, run = _RunningThread(thread), thread.run

    def run_in_attempt() -> None:
        try:
            _call_as(attempt, run)
        finally:
            vars(thread).pop("run", None)
            work.set_result(None)

    vars(thread)["run"] = run_in_attempt
    _track(attempt, work)
    try:
        start(thread)
    except RuntimeError:  # It was started before, or the system has no more threads.
        vars(thread)["run"] = run
        work.set_result(None)
        raise


def _submit(attempt: Attempt, submit: Callable[..., Future[Any]], /, *args: Any, **options: Any) -> Any:
    # The call belongs to the attempt. The pool's own threads and processes do not, as they outlast it.
    work = _call_as(None, submit, *args, **options)
    _track(attempt, work)
    return work


def _submit_to_thread_pool(
    attempt: Attempt, submit: Callable[..., Future[Any]], pool: Executor, /, *args: Any, **options: Any
) -> Any:
    return _submit(attempt, submit, pool, _call_as, attempt, *args, **options)


def _run_in_executor(
    attempt: Attempt,
    original: Callable[..., Any],
    executor: Executor | None,
    func: Callable[..., Any],
    *args: Any,
) -> Any:
    """Covers the executors of other libraries, whose `submit` is not wrapped."""
    if executor is None or isinstance(executor, ThreadPoolExecutor):
        return original(executor, func, *args)
    return asyncio.wrap_future(_submit(attempt, executor.submit, func, *args))


def _popen(
    watchdog: Watchdog,
    attempt: Attempt,
    original: Callable[..., None],
    process: "subprocess.Popen[Any]",
    /,
    *args: Any,
    **options: Any,
) -> None:
    options.update(zip(_POPEN_PARAMETERS[1:], args[1:], strict=False))
    output_path = _prepare_spawn(watchdog, attempt, options)
    with marking(output_path):
        original(process, *args[:1], **options)
    watchdog.track_group(attempt, output_path, process.pid)


async def _spawn(
    watchdog: Watchdog, attempt: Attempt, original: Callable[..., Any], /, *args: Any, **options: Any
) -> Any:
    output_path = _prepare_spawn(watchdog, attempt, options)
    transport, protocol = await _marking_first_step(original(*args, **options), output_path)
    watchdog.track_group(attempt, output_path, transport.get_pid())
    return transport, protocol


@types.coroutine
def _marking_first_step(spawn: Awaitable[Any], output_path: str) -> Generator[Any, None, Any]:
    """Await `spawn`, which starts its process before it first waits. Other jobs run during that wait.

    A `preexec_fn` could set the mark, but gRPC's fork handlers often crash a child that runs one.
    """
    steps = spawn.__await__()
    with marking(output_path):
        waiter = next(steps)
    try:
        yield waiter
    except BaseException as error:
        yield steps.throw(error)
    return (yield from steps)


def _prepare_spawn(watchdog: Watchdog, attempt: Attempt, options: dict[str, Any]) -> str:
    """Announce a process to the watchdog, and give it a session and an OUTPUT path, which is returned."""
    output_path: str = _call_as(None, watchdog.watch, attempt)  # This may spawn the watchdog itself.
    variables = os.environ if options.get("env") is None else options["env"]
    options["env"] = {**variables, OUTPUT: output_path}
    if options.get("preexec_fn"):
        options["preexec_fn"] = partial(_leave_group_after, options["preexec_fn"], os.getpgrp())
    elif options.get("process_group") is None:
        options["start_new_session"] = True
    return output_path


def _leave_group_after(preexec_fn: Callable[[], object], worker_group: int) -> None:
    """The job's `preexec_fn` goes first, since it may call `setsid`, which works only once."""
    preexec_fn()
    if os.getpgrp() == worker_group:
        os.setsid()
