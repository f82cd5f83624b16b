"""Stops an async function that blocks the event loop or ignores cancellation."""

import asyncio
import os
import signal
import threading
import time
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from types import FrameType

import structlog

import run_ledger_worker
from run_ledger_worker.execution.async_functions.current_attempt import current_attempt
from run_ledger_worker.execution.attempt import WATCHDOG_AT, Attempt

_STALL_S = 0.25
_LAST_CHANCE_S = 0.5
_BUSY_POLL_S = 0.03
_IDLE_POLL_S = 0.5
# Code in these folders is never interrupted, since that would break the worker rather than the job.
_WORKER_FOLDERS = (os.path.dirname(run_ledger_worker.__file__), os.path.dirname(asyncio.__file__))

log = structlog.get_logger()


@contextmanager
def interrupting_blocked_loop(
    attempts: Mapping[int, Attempt], last_tick: Callable[[], float], pipelines: Collection[str]
) -> Iterator[None]:
    """Watch the event loop from a thread. `pipelines` names those that have async functions.

    If the loop stalls while an attempt must stop, a signal raises CancelledError inside the blocking function.
    If a function outlives its lease all the same, the worker exits. Only the main thread can handle signals,
    so this does nothing in another.
    """
    if threading.current_thread() is not threading.main_thread():
        yield
        return

    signal_handled_at = 0.0  # When the main thread last handled the signal.

    def stalled() -> bool:
        return time.monotonic() > last_tick() + _STALL_S

    def interrupt(number: int, frame: FrameType | None) -> None:
        nonlocal signal_handled_at
        signal_handled_at = time.monotonic()
        attempt = current_attempt.get()
        in_job = (
            attempt
            and attempt.stop_callbacks
            and frame
            and not frame.f_code.co_filename.startswith(_WORKER_FOLDERS)
        )
        if attempt and in_job and stalled() and (cause := attempt.reason_to_stop(time.monotonic())):
            attempt.killed, attempt.force_at = cause, 0
            raise asyncio.CancelledError("the function blocked the worker's loop")

    def outliving_leases() -> list[Attempt]:
        now = time.monotonic()
        running = [each for each in list(attempts.values()) if each.started_at and not each.ended]
        return [
            each
            for each in running
            if now > each.lease_time(WATCHDOG_AT) and each.grant.pipeline in pipelines
        ]

    def watch() -> None:
        expired_since: dict[Attempt, float] = {}
        last_stall = 0.0
        while not done.wait(_BUSY_POLL_S if attempts else _IDLE_POLL_S):
            if stalled() and any(
                attempt.reason_to_stop(time.monotonic()) for attempt in list(attempts.values())
            ):
                signal.pthread_kill(main, signal.SIGURG)
            last_stall = time.monotonic() if stalled() else last_stall
            late = outliving_leases()
            expired_since = {attempt: expired_since.get(attempt, time.monotonic()) for attempt in late}
            for attempt, began in expired_since.items():
                # While other Python code blocks the loop, this attempt cannot be cancelled. That code will be
                # interrupted, so wait. A C call is different: the main thread does not even handle the signal.
                ignores_cancellation = time.monotonic() > max(began, last_stall) + _LAST_CHANCE_S
                in_c_call = stalled() and time.monotonic() > max(began, signal_handled_at) + _LAST_CHANCE_S
                if ignores_cancellation or in_c_call:
                    _exit_for(attempt)

    main, done = threading.get_ident(), threading.Event()
    previous = signal.signal(signal.SIGURG, interrupt)
    threading.Thread(target=watch, name="run-ledger-interrupts", daemon=True).start()
    try:
        yield
    finally:
        done.set()
        signal.signal(signal.SIGURG, previous)


def _exit_for(attempt: Attempt) -> None:
    log.error(
        "exiting, as nothing else stops an async function or its thread before another worker takes its run",
        **attempt.log_fields,
    )
    os._exit(1)
