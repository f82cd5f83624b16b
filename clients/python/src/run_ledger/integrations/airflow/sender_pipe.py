"""The scheduler's side of the listener: one write to a pipe, which never waits.

The scheduler forks, and a process that has used gRPC cannot fork safely, so a courier process talks.
"""

import fcntl
import os
import select
import subprocess
import sys
import threading
from contextlib import suppress

from run_ledger.integrations.batch import Batch

_PIPE_BYTES = 1 << 20


class Handover:
    def __init__(self) -> None:
        self.courier: subprocess.Popen[bytes] | None = None
        self._pipe: int | None = None
        self._lock = threading.Lock()
        os.register_at_fork(after_in_child=self._forget)

    def give(self, batch: Batch) -> None:
        """Raises if the courier cannot take it at once."""
        line = batch.to_line()
        if len(line) > select.PIPE_BUF:
            raise ValueError("the report is too long to be written whole")
        with self._lock:
            if self._pipe is not None:
                with suppress(BrokenPipeError):
                    os.write(self._pipe, line)
                    return
            os.write(self._start_courier(), line)

    def _start_courier(self) -> int:
        self._close()
        reading, writing = os.pipe()
        self._pipe = writing
        try:
            os.set_blocking(writing, False)
            if sys.platform == "linux":
                with suppress(OSError):  # More room for a burst that comes while the courier starts.
                    fcntl.fcntl(writing, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
            # In a session of its own, it outlives a Ctrl-C for long enough to deliver what it holds.
            self.courier = subprocess.Popen(
                [sys.executable, "-P", "-m", "run_ledger.integrations.airflow.sender_process"],
                stdin=reading,
                stdout=subprocess.DEVNULL,
                start_new_session=True,
            )
        finally:
            os.close(reading)
        return writing

    def _forget(self) -> None:
        """A forked child must not hold the pipe open, or the courier would not see its parent end."""
        self._lock = threading.Lock()
        self._close()

    def _close(self) -> None:
        if self._pipe is not None:
            os.close(self._pipe)
            self._pipe = None
