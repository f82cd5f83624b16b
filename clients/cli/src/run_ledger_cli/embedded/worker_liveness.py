"""How a `run` proves that an earlier one's jobs are dead, so that it need not wait for their leases.

Each `run` locks a file that is named after its worker, and marks the environment of every process that it
starts. With no such file, as on another machine, nothing is known.
"""

import fcntl
import os
import secrets
import tempfile
import time
from pathlib import Path

import psutil

_MARK = "STARTED_BY_RUN_LEDGER"  # A worker keeps most RUN_LEDGER_ variables from its jobs.
_SECONDS_FOR_WATCHDOG = 2


class LivenessFile:
    def __init__(self) -> None:
        """Create it before the worker starts any process."""
        self._mark = os.environ[_MARK] = secrets.token_hex(16)
        self._path: Path | None = None

    def lock(self, worker: str) -> None:
        """The lock lasts as long as this process."""
        self._path = _path_of(worker)
        descriptor = os.open(self._path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        os.write(descriptor, self._mark.encode())

    def remove(self) -> None:
        """Call it once the worker holds no lease."""
        if self._path:
            self._path.unlink(missing_ok=True)


def is_dead(worker: str) -> bool:
    """Whether this worker and all that it started are known to have ended."""
    try:
        with _path_of(worker).open() as file:
            if os.fstat(file.fileno()).st_uid != os.geteuid():
                return False
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
            mark = file.read()
    except OSError:
        return False
    deadline = time.monotonic() + _SECONDS_FOR_WATCHDOG
    while any((each.info["environ"] or {}).get(_MARK) == mark for each in psutil.process_iter(["environ"])):
        if time.monotonic() > deadline:
            return False
        time.sleep(0.05)
    return True


def _path_of(worker: str) -> Path:
    return Path(tempfile.gettempdir(), f"run-ledger-{worker}.lock")
