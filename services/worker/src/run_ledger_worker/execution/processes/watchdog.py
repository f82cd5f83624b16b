"""Starts the watchdog process and tells it of each job process, so that jobs die with the worker."""

import errno
import itertools
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from typing import NamedTuple

import structlog

from run_ledger_worker import environment
from run_ledger_worker.execution.attempt import WATCHDOG_AT, Attempt
from run_ledger_worker.execution.processes.marks import mark_for, marking, read_mark
from run_ledger_worker.execution.processes.parent_death import ParentDeathSignal
from run_ledger_worker.execution.processes.process_tree import list_processes, signal_group

_GROUP_SCAN_S = 0.5

log = structlog.get_logger()


class _WatchedStep(NamedTuple):
    attempt: Attempt
    leader: int


class _WatchedGroup(NamedTuple):
    step: str
    parent_death: ParentDeathSignal


def _step_of(output_path: str) -> str:
    return output_path.rpartition("/")[2]


class Watchdog:
    """The process starts with the first job process, so a worker that runs only async functions has none."""

    def __init__(self) -> None:
        self._output_folder = ""
        self._process: subprocess.Popen[bytes] | None = None
        self._steps: dict[str, _WatchedStep] = {}
        self._numbers = itertools.count()
        self._groups: dict[int, _WatchedGroup] = {}
        """The further process groups that steps have started. A step's own group is covered by its Process."""
        self._next_group_scan = 0.0
        self._lock = threading.RLock()
        """An async function's threads call `watch` and `track_group` too."""

    def watch(self, attempt: Attempt, pid: int = 0) -> str:
        """Have a step killed if the worker cannot, until `forget`. Returns the path of its OUTPUT file."""
        with self._lock:
            if not self._process:
                self._start()
            self._ensure_output_folder()
            step = str(next(self._numbers))
            self._steps[step] = _WatchedStep(attempt, pid)
            self._send(self._line(step))
            output_path = f"{self._output_folder}/{step}"
            attempt.output_paths = [*attempt.output_paths, output_path]
            return output_path

    def set_leader(self, output_path: str, pid: int) -> None:
        """Name the leader of a step's session, or 0 once its pid is free for another process."""
        with self._lock:
            step = _step_of(output_path)
            self._steps[step] = _WatchedStep(self._steps[step].attempt, pid)
            self._send(self._line(step))

    def forget(self, attempt: Attempt) -> None:
        with self._lock:
            steps = list(map(_step_of, attempt.output_paths))
            for step in steps:
                self._steps.pop(step, None)
            if self._process:
                self._send("\n".join(steps) + "\n")
            for group, watched in list(self._groups.items()):
                if watched.step not in self._steps:
                    self._groups.pop(group).parent_death.release()

    def track_group(self, attempt: Attempt, output_path: str, group: int) -> None:
        """Set a parent-death signal on the group of a process that an async function has just started."""
        with self._lock:
            if attempt.ended:  # It ended meanwhile, in another thread.
                self.forget(attempt)
                return
            # Without this, many short processes would use up the descriptors before the next scan.
            for ended in [each for each in self._groups if each == group or not signal_group(each, 0)]:
                self._groups.pop(ended).parent_death.release()
            self._groups[group] = _WatchedGroup(_step_of(output_path), ParentDeathSignal(group))

    def track_new_groups(self) -> None:
        """Set a parent-death signal on each new process group of a job. Programs such as `timeout` start one."""
        if not self._steps or time.monotonic() < self._next_group_scan:
            return
        self._next_group_scan = time.monotonic() + _GROUP_SCAN_S
        with self._lock, suppress(OSError):
            self._ensure_output_folder()
            groups = self._started_groups()
            for group in self._groups.keys() - groups.keys():
                self._groups.pop(group).parent_death.release()
            for group in groups.keys() - self._groups.keys():
                self._groups[group] = _WatchedGroup(groups[group], ParentDeathSignal(group))

    def extend_deadlines(self) -> None:
        """Tell the watchdog of renewed leases."""
        with self._lock:
            if self._steps:
                self._send("".join(map(self._line, self._steps)))

    def close(self) -> None:
        """Let the watchdog kill whatever is left, and end."""
        if self._process:
            self._process.communicate()
            self._process = None
            shutil.rmtree(self._output_folder, ignore_errors=True)

    def _started_groups(self) -> dict[int, str]:
        leaders = {step.leader: name for name, step in self._steps.items() if step.leader}
        marks = {mark_for(f"{self._output_folder}/{step}"): step for step in self._steps}
        own = os.getpgrp()
        return {
            process.group: step
            for process in list_processes()
            if process.group not in (0, own) and process.group not in leaders
            if (step := leaders.get(process.session) or marks.get(read_mark(process.pid) or 0))
        }

    def _ensure_output_folder(self) -> None:
        """Make the folder of the OUTPUT files again, if a cleaner of temporary files has removed it."""
        try:
            if os.lstat(self._output_folder).st_uid != os.geteuid():
                raise PermissionError(
                    errno.EACCES, "another user has taken the worker's folder", self._output_folder
                )
        except FileNotFoundError:
            os.makedirs(self._output_folder, 0o700)

    def _line(self, step: str) -> str:
        watched = self._steps[step]
        return f"{step} {watched.attempt.lease_time(WATCHDOG_AT):.3f} {watched.leader}\n"

    def _send(self, lines: str) -> None:
        assert self._process
        assert self._process.stdin
        try:
            unsent = lines.encode()
            while unsent:
                unsent = unsent[self._process.stdin.write(unsent) :]
        except BrokenPipeError:
            log.warning("the watchdog ended, so another starts", exit_code=self._process.wait())
            self._process.stdin.close()
            self._start()
            self.extend_deadlines()

    def _start(self) -> None:
        if not self._output_folder:
            os.makedirs(tempfile.gettempdir(), exist_ok=True)
            self._output_folder = tempfile.mkdtemp(prefix="run-ledger-")
        with marking(""):  # It must not inherit the mark of a process that another thread is spawning.
            self._process = subprocess.Popen(
                [
                    sys.executable,
                    "-P",
                    "-m",
                    "run_ledger_worker.execution.processes.watchdog_main",
                    self._output_folder,
                ],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                bufsize=0,
                env=environment.inherited(),
                start_new_session=True,
            )
