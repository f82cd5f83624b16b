"""How the listener passes a report from Airflow's scheduler to the sender process: one non-blocking write.

The scheduler forks, and a process that has used gRPC cannot fork safely, so it never calls the ledger itself.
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


class SenderPipe:
    def __init__(self) -> None:
        self.sender: subprocess.Popen[bytes] | None = None
        self._pipe: int | None = None
        self._lock = threading.Lock()
        os.register_at_fork(after_in_child=self._close_after_fork)

    def send(self, batch: Batch) -> None:
        """Raises if the sender cannot take it at once."""
        line = batch.to_line()
        if len(line) > select.PIPE_BUF:
            raise ValueError("the report is too long to be written whole")
        with self._lock:
            if self._pipe is not None:
                with suppress(BrokenPipeError):
                    os.write(self._pipe, line)
                    return
            os.write(self._start_sender(), line)

    def _start_sender(self) -> int:
        self._close()
        reading, writing = os.pipe()
        self._pipe = writing
        try:
            os.set_blocking(writing, False)
            if sys.platform == "linux":
                with suppress(OSError):  # More room for a burst that comes while the sender starts.
                    fcntl.fcntl(writing, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
            # In a session of its own, it outlives a Ctrl-C for long enough to deliver its queue.
            self.sender = subprocess.Popen(
                [sys.executable, "-P", "-m", "run_ledger.integrations.airflow.sender_process"],
                stdin=reading,
                stdout=subprocess.DEVNULL,
                start_new_session=True,
            )
        finally:
            os.close(reading)
        return writing

    def _close_after_fork(self) -> None:
        """A forked child must not keep the pipe open, or the sender would not see its parent end."""
        self._lock = threading.Lock()
        self._close()

    def _close(self) -> None:
        if self._pipe is not None:
            os.close(self._pipe)
            self._pipe = None
