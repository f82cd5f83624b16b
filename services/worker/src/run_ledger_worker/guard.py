"""The worker's side of the watchdog: it tells it of each step that runs in a process."""

import itertools
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

import structlog

from run_ledger_worker import environment
from run_ledger_worker.attempts import WATCHDOG_AT, Attempt

log = structlog.get_logger()


class Guard:
    """The watchdog starts with the first step, so a worker that only waits or awaits has none."""

    def __init__(self) -> None:
        self._scratch = ""
        self._watchdog: subprocess.Popen[bytes] | None = None
        self._steps: dict[str, tuple[Attempt, int]] = {}
        self._numbers = itertools.count()

    @contextmanager
    def watching(self, attempt: Attempt, pid: int = 0) -> Iterator[str]:
        """Have a step killed if the worker cannot. This gives the path of its OUTPUT file."""
        step = str(next(self._numbers))
        self._watch(step, attempt, pid)
        try:
            yield f"{self._scratch}/{step}"
        finally:
            del self._steps[step]
            if self._watchdog:
                self._tell(f"{step}\n")

    def spawned(self, output: str, pid: int) -> None:
        step = os.path.basename(output)
        self._watch(step, self._steps[step][0], pid)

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

    def _watch(self, step: str, attempt: Attempt, pid: int) -> None:
        if not self._watchdog:
            self._start()
        self._steps[step] = (attempt, pid)
        self._tell(self._line(step))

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
        self._scratch = self._scratch or tempfile.mkdtemp(prefix="run-ledger-")
        self._watchdog = subprocess.Popen(
            [sys.executable, "-P", "-m", "run_ledger_worker.watchdog", self._scratch],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            bufsize=0,
            env=environment.inherited(),
            start_new_session=True,
        )
