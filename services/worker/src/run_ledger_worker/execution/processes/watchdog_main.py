"""The program of the watchdog. It kills a worker's jobs when the worker dies, or is frozen past their leases.

It reads lines of `STEP DEADLINE PID`, and a bare `STEP` to forget one. A step is announced with pid 0 before
it is spawned. Until its pid follows, it is found by the RUN_LEDGER_OUTPUT path in its environment.
"""

import os
import select
import shutil
import signal
import sys
import time
from contextlib import suppress
from typing import NamedTuple

from run_ledger_worker.execution.processes.process_tree import signal_job_processes

# Sleep between reads, so that a busy worker does not wake this process for every line.
_SLEEP_S = 0.01
_LONGEST_WAIT_S = 3600


class _WatchedStep(NamedTuple):
    deadline: float
    leader: int


def watch(output_folder: str) -> None:
    # A service manager signals every process at once, and the worker still needs this while it drains.
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_IGN)
    steps: dict[str, _WatchedStep] = {}
    unread, worker = b"", os.getppid()
    while True:
        now = time.monotonic()
        wait = min((step.deadline - now for step in steps.values()), default=_LONGEST_WAIT_S)
        if not select.select([0], [], [], max(0, min(wait, _LONGEST_WAIT_S)))[0]:
            with suppress(OSError):
                os.utime(output_folder)  # Cleaners of temporary files remove folders that look unused.
        elif chunk := os.read(0, 1 << 20):
            *lines, unread = (unread + chunk).split(b"\n")
            for line in lines:
                match line.decode().split():
                    case [name, deadline, leader]:
                        steps[name] = _WatchedStep(float(deadline), int(leader))
                    case [name]:
                        steps.pop(name, None)
        else:
            break
        _kill(output_folder, steps, worker, before=now)
        time.sleep(_SLEEP_S)
    time.sleep(_SLEEP_S)  # A job that was spawned as the worker died shows its environment once it starts.
    _kill(output_folder, steps, worker, before=float("inf"))
    shutil.rmtree(output_folder, ignore_errors=True)


def _kill(output_folder: str, steps: dict[str, _WatchedStep], worker: int, before: float) -> None:
    overdue = {name: step.leader for name, step in steps.items() if step.deadline <= before}
    if not overdue:
        return
    leaders = set(overdue.values()) - {0}
    signal_job_processes(
        leaders, {os.path.join(output_folder, step) for step in overdue}, signal.SIGKILL, worker
    )
    for step in overdue:
        del steps[step]


if __name__ == "__main__":
    watch(sys.argv[1])
