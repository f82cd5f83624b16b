"""Python's own settings, for a process that holds millions of objects with no cycles."""

import gc
import sys


def tune_interpreter() -> None:
    # With the defaults the collector walks every queued run again and again, and calls wait while it does.
    # With these it looks at a new object once, and at old ones hardly ever.
    gc.set_threshold(100_000, -1, 300)
    # Threads that wait for gRPC or a database need the interpreter often, and briefly.
    sys.setswitchinterval(0.00005)
