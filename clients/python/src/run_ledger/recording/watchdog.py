"""A process that reports a recorded run as failed if the job's own process dies first.

A signal handler could not do this. It misses SIGKILL, and would keep SIGTERM waiting while a query runs.
"""

import logging
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

_log = logging.getLogger("run_ledger")

# The watchdog reads until its input closes, which happens when the job's process dies. It unpickles the
# action only then, so that it imports almost nothing while the job runs.
_PROGRAM = """
import pickle, sys
sys.path[:], action = pickle.loads(sys.stdin.buffer.read())
pickle.loads(action)()
"""


@contextmanager
def on_death(action: Callable[[], None]) -> Iterator[None]:
    """Call the action in another process if this one dies inside the block."""
    watchdog = None
    try:
        watchdog = _start()
        assert watchdog.stdin
        watchdog.stdin.write(pickle.dumps((list(map(str, sys.path)), pickle.dumps(action))))
        watchdog.stdin.flush()
    except OSError as error:
        _log.warning("If this job is killed, its run will stay running: %s", error)
    try:
        yield
    finally:
        if watchdog:
            watchdog.kill()
            watchdog.communicate()


def _start() -> "subprocess.Popen[bytes]":
    # In a frozen or embedded program, `sys.executable` would start the job itself again.
    if not Path(sys.executable or "").name.lower().startswith(("python", "pypy")):
        raise OSError(f"{sys.executable} is not a Python interpreter")
    return subprocess.Popen(
        [sys.executable, "-P", "-c", _PROGRAM],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        start_new_session=True,  # Signals are often sent to the job's whole process group.
    )
