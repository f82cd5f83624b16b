"""The two clocks, behind one object so that tests can move them."""

import time


class Clock:
    def now_us(self) -> int:
        """The wall clock, for due times. It may step either way."""
        return time.time_ns() // 1_000

    def monotonic_us(self) -> int:
        """For leases."""
        return time.monotonic_ns() // 1_000
