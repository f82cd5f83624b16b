"""Finds and signals every process of a job, including those that left its process group."""

import os
import signal
from collections.abc import Collection
from contextlib import suppress

from run_ledger_worker.environment import OUTPUT

_PASSES = 5


def signal_group(leader: int, number: int) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(leader, number)


def sweep(leaders: Collection[int], outputs: Collection[str], number: int) -> None:
    """Signal the leaders' sessions, processes whose environment names an output, and their children."""
    signalled: set[int] = set()
    # A process may fork while the others are being found.
    for _ in range(_PASSES if number == signal.SIGKILL else 1):
        found = _find(leaders, outputs) - signalled
        if not found:
            return
        for pid in found:
            with suppress(ProcessLookupError, PermissionError):
                os.kill(pid, number)
        signalled |= found


def _find(leaders: Collection[int], outputs: Collection[str]) -> set[int]:
    import psutil  # Most workers never kill a job.

    children: dict[int, list[int]] = {}
    found = []
    for pid in psutil.pids():
        with suppress(psutil.Error, OSError):
            process = psutil.Process(pid)
            children.setdefault(process.ppid(), []).append(pid)
            if os.getsid(pid) in leaders or process.environ().get(OUTPUT) in outputs:
                found.append(pid)
    for pid in found:
        found.extend(children.pop(pid, ()))
    return set(found)
