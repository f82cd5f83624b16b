"""Stops an async function that cancelling does not: one that blocks the loop, or that will not end."""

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
from run_ledger_worker.execution.async_functions.log_capture import current_attempt
from run_ledger_worker.execution.attempt import WATCHDOG_AT, Attempt

_STALL_S = 0.25
_LAST_CHANCE_S = 0.5
_BUSY_POLL_S = 0.03
_IDLE_POLL_S = 0.5
# An exception in these would break the worker rather than the job.
_SPARED = (os.path.dirname(run_ledger_worker.__file__), os.path.dirname(asyncio.__file__))

log = structlog.get_logger()


@contextmanager
def blocking_interrupted(
    attempts: Mapping[int, Attempt], last_tick: Callable[[], float], pipelines: Collection[str]
) -> Iterator[None]:
    """`pipelines` have async functions. Only the main thread can be interrupted, so this does nothing in another."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return

    answered = 0.0  # When the main thread last handled the signal.

    def stalled() -> bool:
        return time.monotonic() > last_tick() + _STALL_S

    def interrupt(number: int, frame: FrameType | None) -> None:
        nonlocal answered
        answered = time.monotonic()
        attempt = current_attempt.get()
        in_job = attempt and attempt.stoppers and frame and not frame.f_code.co_filename.startswith(_SPARED)
        if attempt and in_job and stalled() and (cause := attempt.overdue(time.monotonic())):
            attempt.killed, attempt.force_at = cause, 0
            raise asyncio.CancelledError("the function blocked the worker's loop")

    def outlives_lease(attempt: Attempt) -> bool:
        lease_ends = attempt.renewed + attempt.terms.lease_s * WATCHDOG_AT
        running = bool(attempt.started) and not attempt.ended
        return running and attempt.terms.pipeline in pipelines and time.monotonic() > lease_ends

    def watch() -> None:
        since: dict[Attempt, float] = {}
        last_stall = 0.0
        while not done.wait(_BUSY_POLL_S if attempts else _IDLE_POLL_S):
            if stalled() and any(attempt.overdue(time.monotonic()) for attempt in list(attempts.values())):
                signal.pthread_kill(main, signal.SIGURG)
            last_stall = time.monotonic() if stalled() else last_stall
            late = filter(outlives_lease, list(attempts.values()))
            since = {attempt: since.get(attempt, time.monotonic()) for attempt in late}
            for attempt, began in since.items():
                # It is spared while Python code blocks the loop, since that will be interrupted in its turn.
                resists = time.monotonic() > max(began, last_stall) + _LAST_CHANCE_S
                in_c_call = stalled() and time.monotonic() > max(began, answered) + _LAST_CHANCE_S
                if resists or in_c_call:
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
        pipeline=attempt.terms.pipeline,
        run_id=attempt.assignment.run_id,
    )
    os._exit(1)
