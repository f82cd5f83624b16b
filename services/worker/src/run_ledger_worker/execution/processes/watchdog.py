"""Sees to it that jobs die with the worker: it tells the watchdog, and the kernel, of their processes."""

import errno
import itertools
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress

import structlog

from run_ledger_worker import environment
from run_ledger_worker.execution.attempt import WATCHDOG_AT, Attempt
from run_ledger_worker.execution.processes.marks import mark_for, read_mark
from run_ledger_worker.execution.processes.parent_death import Lifeline
from run_ledger_worker.execution.processes.process_tree import sessions_and_groups

_PATROL_S = 0.5

log = structlog.get_logger()


class Guard:
    """The watchdog starts with the first step, so a worker that only waits or awaits has none."""

    def __init__(self) -> None:
        self._scratch = ""
        self._watchdog: subprocess.Popen[bytes] | None = None
        self._steps: dict[str, tuple[Attempt, int]] = {}
        self._numbers = itertools.count()
        self._lifelines: dict[int, tuple[str, Lifeline]] = {}
        """By process group, with the step that started it. A step's own group has one in its Process."""
        self._patrol_at = 0.0

    def watch(self, attempt: Attempt, pid: int = 0) -> str:
        """Have a step killed if the worker cannot, until `forget`. Returns the path of its OUTPUT file."""
        if not self._watchdog:
            self._start()
        self._keep_scratch()
        step = str(next(self._numbers))
        self._steps[step] = (attempt, pid)
        self._tell(self._line(step))
        output = f"{self._scratch}/{step}"
        attempt.outputs = [*attempt.outputs, output]
        return output

    def set_leader(self, output: str, pid: int) -> None:
        """Name the leader of a step's session, or 0 once its pid is free for another process."""
        step = os.path.basename(output)
        self._steps[step] = (self._steps[step][0], pid)
        self._tell(self._line(step))

    def forget(self, attempt: Attempt) -> None:
        steps = [os.path.basename(output) for output in attempt.outputs]
        for step in steps:
            del self._steps[step]
        if self._watchdog:
            self._tell("\n".join(steps) + "\n")
        for group, (step, _) in list(self._lifelines.items()):
            if step not in self._steps:
                self._lifelines.pop(group)[1].release()

    def patrol(self) -> None:
        """Now and then, give a lifeline to each process group that a job has started, as `timeout` does."""
        if not self._steps or time.monotonic() < self._patrol_at:
            return
        self._patrol_at = time.monotonic() + _PATROL_S
        with suppress(OSError):
            self._keep_scratch()
            groups = self._started_groups()
            for group in self._lifelines.keys() - groups.keys():
                self._lifelines.pop(group)[1].release()
            for group in groups.keys() - self._lifelines.keys():
                self._lifelines[group] = (groups[group], Lifeline(group))

    def extend(self) -> None:
        """Pass on the leases' new ends."""
        if self._steps:
            self._tell("".join(map(self._line, self._steps)))

    def close(self) -> None:
        """Let the watchdog kill whatever is left, and end."""
        if self._watchdog:
            self._watchdog.communicate()
            self._watchdog = None
            shutil.rmtree(self._scratch, ignore_errors=True)

    def _started_groups(self) -> dict[int, str]:
        leaders = {pid: step for step, (_, pid) in self._steps.items() if pid}
        marks = {mark_for(f"{self._scratch}/{step}"): step for step in self._steps}
        own = os.getpgrp()
        return {
            group: step
            for pid, session, group in sessions_and_groups()
            if group not in (0, own) and group not in leaders
            if (step := leaders.get(session) or marks.get(read_mark(pid) or 0))
        }

    def _keep_scratch(self) -> None:
        """Make the folder of the OUTPUT files again, if a cleaner of temporary files has removed it."""
        try:
            if os.lstat(self._scratch).st_uid != os.geteuid():
                raise PermissionError(
                    errno.EACCES, "another user has taken the worker's folder", self._scratch
                )
        except FileNotFoundError:
            os.makedirs(self._scratch, 0o700)

    def _line(self, step: str) -> str:
        attempt, pid = self._steps[step]
        return f"{step} {attempt.renewed + attempt.terms.lease_s * WATCHDOG_AT:.3f} {pid}\n"

    def _tell(self, lines: str) -> None:
        assert self._watchdog
        assert self._watchdog.stdin
        try:
            unsent = lines.encode()
            while unsent:
                unsent = unsent[self._watchdog.stdin.write(unsent) :]
        except BrokenPipeError:
            log.warning("the watchdog ended, so another starts", exit_code=self._watchdog.wait())
            self._watchdog.stdin.close()
            self._start()
            self.extend()

    def _start(self) -> None:
        if not self._scratch:
            os.makedirs(tempfile.gettempdir(), exist_ok=True)
            self._scratch = tempfile.mkdtemp(prefix="run-ledger-")
        self._watchdog = subprocess.Popen(
            [
                sys.executable,
                "-P",
                "-m",
                "run_ledger_worker.execution.processes.watchdog_main",
                self._scratch,
            ],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            bufsize=0,
            env=environment.inherited(),
            start_new_session=True,
        )
