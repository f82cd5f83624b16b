"""Has Linux kill a process group when the worker dies, with no help from any process."""

import fcntl
import os
import signal
import sys


class ParentDeathSignal:
    """A pipe that only the worker has open, set up to send a process group SIGKILL in place of SIGIO.

    Closing either end signals the owner of the other, and the kernel closes both when the worker dies.
    PR_SET_PDEATHSIG would reach one process, and not its children.
    """

    def __init__(self, group: int) -> None:
        self._ends: tuple[int, ...] = ()
        if sys.platform != "linux":
            return
        try:
            self._ends = os.pipe()
            for end in self._ends:
                fcntl.fcntl(end, fcntl.F_SETOWN, -group)
                fcntl.fcntl(end, fcntl.F_SETSIG, signal.SIGKILL)
                fcntl.fcntl(end, fcntl.F_SETFL, os.O_ASYNC)
        except OSError:  # The group has ended, no descriptor is free, or a sandbox lacks these calls.
            self.release()

    def release(self) -> None:
        """Close the pipe without killing the group."""
        for end in self._ends:
            fcntl.fcntl(end, fcntl.F_SETFL, 0)
        for end in self._ends:
            os.close(end)
        self._ends = ()
