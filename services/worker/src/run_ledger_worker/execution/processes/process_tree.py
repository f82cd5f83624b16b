"""Finds and signals every process of a job, including those that left its process group."""

import os
import signal
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import NamedTuple

from run_ledger_worker.environment import OUTPUT
from run_ledger_worker.execution.processes.marks import mark_for, read_mark

# psutil is imported where it is used, since most workers never need it.

_PASSES = 5


class ProcessIds(NamedTuple):
    pid: int
    session: int
    group: int


def signal_group(leader: int, number: int) -> bool:
    """Returns whether the group had a process to signal."""
    try:
        os.killpg(leader, number)
    except (ProcessLookupError, PermissionError):
        return False
    return True


def signal_job_processes(
    leaders: Collection[int], output_paths: Collection[str], number: int, worker: int
) -> set[int]:
    """Signal the leaders' sessions, each process marked with one of `output_paths`, and their descendants.

    Returns their pids. The `worker` pid is left out, since the worker has a step's mark while it spawns it.
    """
    killing = number == signal.SIGKILL
    if killing:
        # Stop them first. They do no more work, and their children can still be found through them.
        for leader in leaders:
            signal_group(leader, signal.SIGSTOP)
    found = _find(leaders, output_paths, worker)
    # Signal whole groups. Otherwise a shell could see its child end, and go on to its next command.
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
        if not killing or not found or not (found := _find(leaders, output_paths, worker) - signalled):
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


def list_processes() -> Iterator[ProcessIds]:
    import psutil

    for pid in psutil.pids():
        with suppress(OSError):
            yield ProcessIds(pid, os.getsid(pid), os.getpgid(pid))


def _find(leaders: Collection[int], output_paths: Collection[str], worker: int) -> set[int]:
    import psutil

    marks = set(map(mark_for, output_paths))
    children: dict[int, list[int]] = {}
    found = []
    for pid in set(psutil.pids()) - {0, worker}:
        with suppress(psutil.Error, OSError):
            process = psutil.Process(pid)
            children.setdefault(process.ppid(), []).append(pid)
            if (
                os.getsid(pid) in leaders
                or read_mark(pid) in marks
                or process.environ().get(OUTPUT) in output_paths
            ):
                found.append(pid)
    for pid in found:
        found.extend(children.pop(pid, ()))
    return set(found)
