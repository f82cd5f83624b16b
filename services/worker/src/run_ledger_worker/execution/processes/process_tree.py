"""Finds and signals every process of a job, including those that left its process group."""

import os
import signal
from collections.abc import Collection, Iterator
from contextlib import suppress

from run_ledger_worker.environment import OUTPUT
from run_ledger_worker.execution.processes.marks import mark_for, read_mark

# psutil is imported where it is used, since most workers never need it.

_PASSES = 5


def signal_group(leader: int, number: int) -> bool:
    """Returns whether the group had a process to signal."""
    try:
        os.killpg(leader, number)
    except (ProcessLookupError, PermissionError):
        return False
    return True


def sweep(leaders: Collection[int], outputs: Collection[str], number: int, worker: int) -> set[int]:
    """Signal the leaders' sessions, processes whose mark or environment names an output, and their children.

    Returns those that it found. The worker is spared, as it wears a step's mark while it spawns the step.
    """
    killing = number == signal.SIGKILL
    if killing:
        # Frozen, they do no more work, and their children can still be traced to them.
        for leader in leaders:
            signal_group(leader, signal.SIGSTOP)
    found = _find(leaders, outputs, worker)
    # Each group at once, or a shell would see its child end, and go on to its next command.
    for leader in leaders:
        signal_group(leader, number)
    signalled: set[int] = set()
    for _ in range(_PASSES):
        for pid in sorted(found):
            with suppress(ProcessLookupError, PermissionError):
                if os.getpgid(pid) not in leaders:
                    os.kill(pid, number)
        signalled |= found
        # A process may fork while the others are being found.
        if not killing or not found or not (found := _find(leaders, outputs, worker) - signalled):
            break
    return signalled


def is_running(pid: int) -> bool:
    import psutil

    try:
        process = psutil.Process(pid)
        # A process shows as a zombie once its first thread has ended.
        return process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1
    except psutil.Error:
        return False


def sessions_and_groups() -> Iterator[tuple[int, int, int]]:
    """Each process, with its session and its group."""
    import psutil

    for pid in psutil.pids():
        with suppress(OSError):
            yield pid, os.getsid(pid), os.getpgid(pid)


def _find(leaders: Collection[int], outputs: Collection[str], worker: int) -> set[int]:
    import psutil

    marks = set(map(mark_for, outputs))
    children: dict[int, list[int]] = {}
    found = []
    for pid in set(psutil.pids()) - {0, worker}:
        with suppress(psutil.Error, OSError):
            process = psutil.Process(pid)
            children.setdefault(process.ppid(), []).append(pid)
            if (
                os.getsid(pid) in leaders
                or read_mark(pid) in marks
                or process.environ().get(OUTPUT) in outputs
            ):
                found.append(pid)
    for pid in found:
        found.extend(children.pop(pid, ()))
    return set(found)
