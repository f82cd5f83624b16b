"""Stops an async function that blocks the loop past its lease or timeout, where no timer can fire."""

import asyncio
import os
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

from run_ledger_worker.capture import current_attempt
from run_ledger_worker.leases import Leases

_STALL_S = 0.25
_BUSY_POLL_S = 0.03
_IDLE_POLL_S = 0.5
# An exception in these would break the worker rather than the job.
_SPARED = (os.path.dirname(__file__), os.path.dirname(asyncio.__file__))


@contextmanager
def blocking_interrupted(leases: Leases) -> Iterator[None]:
    """Only the main thread can be interrupted, so this does nothing in another."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return

    def stalled() -> bool:
        return time.monotonic() > leases.last_tick + _STALL_S

    def interrupt(number: int, frame: FrameType | None) -> None:
        attempt = current_attempt.get()
        in_job = attempt and attempt.stoppers and frame and not frame.f_code.co_filename.startswith(_SPARED)
        if attempt and in_job and stalled() and (cause := attempt.overdue(time.monotonic())):
            attempt.killed, attempt.force_at = cause, 0
            raise asyncio.CancelledError("the function blocked the worker's loop")

    def watch() -> None:
        while not done.wait(_BUSY_POLL_S if leases.held else _IDLE_POLL_S):
            if stalled() and any(attempt.overdue(time.monotonic()) for attempt in list(leases.held.values())):
                signal.pthread_kill(main, signal.SIGURG)

    main, done = threading.get_ident(), threading.Event()
    previous = signal.signal(signal.SIGURG, interrupt)
    threading.Thread(target=watch, name="run-ledger-interrupts", daemon=True).start()
    try:
        yield
    finally:
        done.set()
        signal.signal(signal.SIGURG, previous)
