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
    killing = number == signal.SIGKILL
    if killing:
        # Frozen, they do no more work, and their children can still be traced to them.
        for leader in leaders:
            signal_group(leader, signal.SIGSTOP)
    found = _find(leaders, outputs)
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
        if not killing or not (found := _find(leaders, outputs) - signalled):
            return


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
