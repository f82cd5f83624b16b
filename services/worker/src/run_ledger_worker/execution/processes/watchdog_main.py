"""A process that kills a worker's jobs when the worker dies, or is frozen past their leases.

It reads lines of `STEP DEADLINE PID`, and a bare `STEP` to forget one. A step is announced with pid 0
before it is spawned: until its pid follows, the OUTPUT path in its environment gives it away.
"""

import os
import select
import shutil
import signal
import sys
import time
from contextlib import suppress

from run_ledger_worker.execution.processes.process_tree import sweep

# Resting between reads lets lines gather, so that a busy worker does not wake this for each.
_REST_S = 0.01
_LONGEST_WAIT_S = 3600


def watch(scratch: str) -> None:
    # A service manager signals every process at once, and the worker still needs this while it drains.
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_IGN)
    steps: dict[str, tuple[float, int]] = {}
    unread, worker = b"", os.getppid()
    while True:
        now = time.monotonic()
        wait = min((deadline - now for deadline, _ in steps.values()), default=_LONGEST_WAIT_S)
        if not select.select([0], [], [], max(0, min(wait, _LONGEST_WAIT_S)))[0]:
            with suppress(OSError):
                os.utime(scratch)  # Or a cleaner of temporary files removes it.
        elif chunk := os.read(0, 1 << 20):
            *lines, unread = (unread + chunk).split(b"\n")
            for step, *terms in (line.decode().split() for line in lines):
                if terms:
                    steps[step] = (float(terms[0]), int(terms[1]))
                else:
                    steps.pop(step, None)
        else:
            break
        _kill(scratch, steps, worker, before=now)
        time.sleep(_REST_S)
    time.sleep(_REST_S)  # A job that was spawned as the worker died shows its environment once it starts.
    _kill(scratch, steps, worker, before=float("inf"))
    shutil.rmtree(scratch, ignore_errors=True)


def _kill(scratch: str, steps: dict[str, tuple[float, int]], worker: int, before: float) -> None:
    overdue = {step: pid for step, (deadline, pid) in steps.items() if deadline <= before}
    if not overdue:
        return
    leaders = set(overdue.values()) - {0}
    sweep(leaders, {os.path.join(scratch, step) for step in overdue}, signal.SIGKILL, worker)
    for step in overdue:
        del steps[step]


if __name__ == "__main__":
    watch(sys.argv[1])
