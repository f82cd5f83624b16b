"""Marks a step's processes in a way that survives `setsid`, a double fork and an emptied environment.

The mark is the soft limit on file locks, which every descendant inherits and Linux has not enforced since 2.4.
Other systems have no marks.
"""

import hashlib
import os
import resource
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_RLIMIT_LOCKS = 10
# The limit belongs to the whole process, and an async function's threads spawn processes too.
_spawning = threading.RLock()


def mark_for(output_path: str) -> int:
    """The mark of the step with this OUTPUT path."""
    return int.from_bytes(hashlib.blake2b(os.fsencode(output_path), digest_size=7).digest())


def read_mark(pid: int) -> int | None:
    if sys.platform == "linux":
        with suppress(OSError):
            return resource.prlimit(pid, _RLIMIT_LOCKS)[0]
    return None


def set_mark(mark: int | None) -> None:
    """Mark this process, and all that it starts from now on."""
    if sys.platform == "linux" and mark is not None:
        with suppress(OSError, ValueError):
            resource.setrlimit(_RLIMIT_LOCKS, (mark, resource.RLIM_INFINITY))


@contextmanager
def marking(output_path: str) -> Iterator[None]:
    """Mark the process that is spawned within. Marking it afterwards would miss its first children."""
    with _spawning:
        before = read_mark(0)
        set_mark(mark_for(output_path) if output_path else None)
        try:
            yield
        finally:
            set_mark(before)
