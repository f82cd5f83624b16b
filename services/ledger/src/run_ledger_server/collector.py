"""Python's garbage collector, set for a process that holds millions of objects with no cycles."""

import gc


def collect_rarely() -> None:
    # With the defaults it walks every queued run again and again, and calls wait while it does.
    gc.set_threshold(50_000, 2, 200)
